// What the metrics and the causes mean, in the reader's words.

const HEADLINE_METRICS = ["qa_score", "accuracy", "f1", "recall@10", "value_recall"];

const METRICS = {
  qa_score: { top: 3, means: "The judge's grade of the answer, from 0 to 3" },
  qa_score_normalized: { means: "The judge's grade of the answer, divided by 3" },
  qa_share_0: { lowerIsBetter: true, means: "The share of answers that conflict with memory" },
  qa_share_3: { means: "The share of answers that use all the gold" },
  accuracy: { means: "The share of answers that the judge calls right" },
  f1: { means: "The overlap of words between the answer and the reference" },
  recall: { means: "The share of gold points stated in the first K sessions retrieved" },
  recall_all: { means: "The share of queries with all their gold in the first K sessions retrieved" },
  recall_any: { means: "The share of queries with some gold in the first K sessions retrieved" },
  ndcg: { means: "How early the gold comes in the first K sessions retrieved" },
  ndcg_realmem: {
    means: "How early the gold comes in the first K sessions retrieved, by RealMem's and LongMemEval's discount",
  },
  value_recall: { means: "The share of gold values in the retrieved text that fits under the cap" },
  stale_rate: {
    lowerIsBetter: true,
    means: "How often a superseded value is retrieved without the current one",
  },
  mem_recall: { means: "The share of gold points that the judge finds in the retrieved text" },
  mem_helpful: { top: 2, means: "How well the retrieved text supports an answer, from 0 to 2" },
};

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

function metricNamed(name) {
  const [family, cutoff] = name.split("@");
  const known = METRICS[family] ?? { means: name };
  return { name, top: 1, ...known, means: known.means.replace(" K ", ` ${cutoff} `) };
}

function isMiss(cause) {
  return "fix" in CAUSES[cause];
}

function causeTag(cause, text = CAUSES[cause].label) {
  return el(`span.tag.cause-${cause}`, text);
}
