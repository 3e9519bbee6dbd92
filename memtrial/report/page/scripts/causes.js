// What the causes mean. Their words come with the data, so that the page and the terminal agree.

/** In the order in which they are stacked. */
function allCauses() {
  return Object.keys(index().causes);
}

function causeOf(name) {
  return index().causes[name];
}

function isMiss(cause) {
  return causeOf(cause).fix !== null;
}

function causeTag(cause) {
  return el(`span.tag.cause-${cause}`, causeOf(cause).label);
}
