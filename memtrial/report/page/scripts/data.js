// The Data page: one persona's timeline, and under it the queries, sessions, worksheets, facts or calendar.

const DATA_CHOICES = ["query", "session", "sheet", "memory", "month", "type", "text"];

function dataPage() {
  const { datasets, boards } = index();
  const dataset = chosenFrom(
    datasets,
    "dataset",
    (boards.length > 0 && datasetOf(chosenBoard())) || datasets[0],
  );
  const entry = chosenFrom(dataset.personas, "persona");
  const top = heading(dataset.name, datasetFacts(dataset), dataset, [
    datasets.length > 1 &&
      menu("Dataset", "dataset", namesOf(datasets), datasets.indexOf(dataset), ["persona", ...DATA_CHOICES]),
    dataset.personas.length > 1 &&
      menu("Persona", "persona", namesOf(dataset.personas), dataset.personas.indexOf(entry), DATA_CHOICES),
  ]);
  if (!entry?.sessions) return [top, el("p.empty", "There are no sessions here.")];
  const persona = loadPersona(entry);
  const views = { queries: queriesView, sessions: sessionsView };
  if (persona.worksheets?.length > 0) views.worksheets = worksheetsView;
  if (dataset.source === "memtrial") Object.assign(views, { facts: factsView, calendar: calendarView });
  const viewName = Object.keys(views).find((name) => name === chosen("view")) ?? "queries";
  const { content, marks = [], current, sessionAddress = transcriptAddress } = views[viewName](persona);
  return [
    top,
    dataset.cutShort &&
      note(
        `This data is too large for one page. Only its first ${counted(dataset.personas.length, "persona")} are here.`,
      ),
    timelineCard(persona, marks, current, sessionAddress),
    el(
      "nav.tabs",
      { "aria-label": "Views" },
      Object.keys(views).map((name) => tabLink(name, viewAddress(name), name === viewName)),
    ),
    content,
  ];
}

function viewAddress(view, choices = {}) {
  return address({ ...Object.fromEntries(DATA_CHOICES.map((name) => [name, null])), view, ...choices });
}

function transcriptAddress(session) {
  return viewAddress("sessions", { session });
}

function datasetFacts({ personas, source, models, scripted, cutShort }) {
  const writers = unique(Object.values(models));
  return [
    `${cutShort ? "first " : ""}${counted(personas.length, "persona")}`,
    counted(sum(personas.map(({ sessions }) => sessions)), "session"),
    counted(sum(personas.map(({ queries }) => queries)), "query", "queries"),
    source !== "memtrial" && `read as ${SOURCE_NAMES[source]}, without a history of facts or a calendar`,
    !scripted && writers.length > 0 && `written and labelled by ${writers.join(", ")}`,
  ];
}

function queriesView(persona) {
  const types = unique(persona.queries.map(({ type }) => type))
    .sort()
    .map((type) => [type, spaced(type)]);
  const queries = persona.queries.filter(
    ({ type, text }) => type === (chosen("type") ?? type) && mentions(text, chosen("text")),
  );
  const query = queries.find(({ id }) => id === chosen("query")) ?? queries[0];
  const controls = el(
    "div.controls",
    menu("Type", "type", [["", "Any type"], ...types], chosen("type"), ["query"]),
    searchBox("Search queries", "text", ["query"]),
  );
  if (!query) return { content: [controls, el("p.empty", "No query matches.")] };
  const list = pickList(
    counted(queries.length, "query", "queries"),
    queries,
    query,
    ({ id }) => address({ query: id }),
    ({ text, type }) => [el("span.clipped", text), el("small", spaced(type))],
  );
  const detail = el(
    "div.detail",
    queryCard(
      query,
      [],
      query.gold
        .map((place) => persona.memories[place])
        .map((memory) => [memory.text || "A session, with no text given", chainOf(persona, memory)]),
    ),
    card("Where it was said", null, evidenceOf(persona, query)),
  );
  return {
    content: [controls, el("div.split", list, detail)],
    marks: queryMarks(persona, query),
    current: query.after,
  };
}

function sessionsView(persona) {
  const sessions = persona.sessions.filter(
    ({ turns }) => !chosen("text") || turns.some(([, text]) => mentions(text, chosen("text"))),
  );
  const controls = el("div.controls", searchBox("Search transcripts", "text", ["session"]));
  const session = chosenFrom(persona.sessions, "session", sessions[0]);
  if (!session) return { content: [controls, el("p.empty", "No session matches.")] };
  const current = persona.sessions.indexOf(session);
  const asked = persona.queries.filter(({ after }) => after === current);
  const list = pickList(
    counted(sessions.length, "session"),
    sessions,
    session,
    (each) => address({ session: persona.sessions.indexOf(each) }),
    ({ turns, time, project }) => [
      el("span.clipped", turns[0]?.[1]),
      el("small", `${showDate(time)} · ${project}`),
    ],
  );
  const detail = el(
    "section.card.detail",
    sessionHeading(session),
    el(
      "div",
      transcript(
        session,
        asked.map(({ turn, text }) => ({ turn, quote: text, kind: "asked" })),
      ),
    ),
    asked.map(({ id }) =>
      el("a", { href: viewAddress("queries", { query: id }) }, `Show the gold of query ${id}`),
    ),
    worksheetLinks(persona, current),
  );
  return { content: [controls, el("div.split", list, detail)], current };
}
