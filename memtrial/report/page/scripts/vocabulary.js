// What the causes mean, in the reader's words.

// In the order in which they are stacked. A cause with a `fix` is a miss.
const CAUSES = {
  right: { label: "Right", means: "The judge gave the answer its top grade." },
  retrieved: { label: "Gold retrieved", means: "Every gold point was retrieved. No answer was judged." },
  not_retrieved: {
    label: "Not retrieved",
    means: "A gold point is not in the context, and no item names its session, or that of one of its steps.",
    fix: "Check that it is stored, and search with the session so far as well as the query.",
  },
  not_shown: {
    label: "Found, then lost",
    means: "The system named the right session, but the point fell past the cap, or its item left it out.",
    fix: "Rerank, return shorter items, or keep values when you summarise.",
  },
  stale: {
    label: "Stale value",
    means: "A superseded value was retrieved in place of the current one.",
    fix: "Replace a fact when it changes, or favour the newer of two.",
  },
  ignored: {
    label: "Retrieved, not used",
    means: "Every gold point was retrieved, yet the answer fell short.",
    fix: "Return less noise and fewer rival values, or try a stronger answering model.",
  },
  invented: {
    label: "Did not abstain",
    means: "The query has no answer in the history, and the answer did not say so.",
    fix: "Return nothing when nothing matches well.",
  },
  failed: {
    label: "System failed",
    means: "The system raised an error, timed out, or has no prediction.",
    fix: "Read the error on the query.",
  },
  unknown: {
    label: "Cause unknown",
    means: "The answer fell short, and the run cannot show whether the gold was retrieved.",
    fix: "Return items that name their sessions, along with any answer.",
  },
  unjudged: { label: "Not judged", means: "There is no verdict, or nothing to check the retrieval against." },
};

const FATES = {
  shown: "Retrieved",
  stale: "Stale value in its place",
  not_retrieved: "Not retrieved",
  not_shown: "Found, then lost",
  unknown: "Not known",
};

const BASES = {
  value: "by its value",
  judge: "by the judge",
  sessions: "by session only, not by text",
  none: "the system's items do not show it",
};

function isMiss(cause) {
  return "fix" in CAUSES[cause];
}

function causeTag(cause, text = CAUSES[cause].label) {
  return el(`span.tag.cause-${cause}`, text);
}
