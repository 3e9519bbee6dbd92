// Numbers, dates and names as a reader sees them.

// Times are the persona's wall clock, so they are read and shown in one zone, whatever the reader's is.
const DATE_FORMATS = Object.fromEntries(
  Object.entries({
    day: { day: "numeric", month: "short", year: "numeric" },
    weekday: { weekday: "short", day: "numeric", month: "short", year: "numeric" },
    month: { month: "long", year: "numeric" },
    shortMonth: { month: "short" },
  }).map(([name, parts]) => [name, new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...parts })]),
);

const SOURCE_NAMES = {
  memtrial: "memtrial",
  realmem: "RealMem",
  beam: "BEAM",
  locomo: "LoCoMo",
  longmemeval: "LongMemEval",
};

function dateOf(time) {
  return new Date(`${time.slice(0, 10)}T00:00Z`);
}

function showDate(time, format = "day") {
  return DATE_FORMATS[format].format(dateOf(time));
}

function showClock(time) {
  return time.slice(11, 16);
}

function showNumber(number) {
  return number.toLocaleString(
    "en",
    Math.abs(number) < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
  );
}

function showScore(score) {
  return score.toFixed(2);
}

function showSigned(score) {
  return `${score <= -0.0005 ? "−" : "+"}${Math.abs(score).toFixed(3)}`;
}

function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

function listed(systems) {
  return systems.map(({ name }) => name).join(", ");
}

function spaced(name) {
  return name.replaceAll("_", " ");
}

function percent(share) {
  return `${100 * share}%`;
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
