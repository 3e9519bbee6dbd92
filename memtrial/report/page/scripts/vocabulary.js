// What the causes mean, in the reader's words.

// In the order in which they are stacked. A cause with a `fix` is a miss.
const CAUSES = {
  right: { label: "Right", means: "Every blank is right or, without blanks, the judge gave its top grade." },
  retrieved: { label: "Gold retrieved", means: "Every gold point was retrieved. No answer was judged." },
  never_stored: {
    label: "Never stored",
    means: "A gold point is not among what the system stores: it was left out, or has since been dropped.",
    fix: "Look at what you extract from a session, the assistant's turns too, and at what you evict.",
  },
  not_found: {
    label: "Stored, not found",
    means: "A gold point is in the system's store, and its search did not return it.",
    fix: "Search with the session so far as well as the query.",
  },
  not_retrieved: {
    label: "Not retrieved",
    means: "A gold point is not in the context, and no item names its session, or that of one of its steps.",
    fix: "Give the system a list_stored operation, to learn whether it was stored.",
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
  beside_stale: {
    label: "Beside a stale value",
    means: "Every gold point was retrieved, but so was a value that it replaced, and the answer fell short.",
    fix: "Drop or mark a value when it is replaced, and name each item's sessions so that it has a date.",
  },
  forgotten: {
    label: "Forgotten value came back",
    means: "The system returned a value that the user had told the assistant to forget.",
    fix: "Delete a fact on request, from summaries and raw transcripts too.",
  },
  not_used: {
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
  never_stored: "Never stored",
  not_found: "Stored, not found",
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
