// The Data page: one persona's timeline, and under it the queries, sessions, worksheets, facts or calendar.

const DATA_CHOICES = ["query", "session", "sheet", "memory", "month", "type", "text", "said"];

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
  const followed = viewName !== "queries" && chosenQuery(persona);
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
    followed &&
      note(
        viewName === "sessions" ? "With the marks of query " : "As of query ",
        el("a", { href: viewAddress("queries") }, followed.id),
        `, asked on ${showDate(timeOf(persona, followed))}. `,
        el("a", { href: viewAddress(viewName, { query: null }) }, "Show the whole history"),
      ),
    content,
  ];
}

/** The query and the filters stay chosen from one view to the next. */
function viewAddress(view, choices = {}) {
  return address({ session: null, sheet: null, memory: null, month: null, view, ...choices });
}

function chosenQuery(persona) {
  return persona.queries.find(({ id }) => id === chosen("query"));
}

function timeOf(persona, query) {
  return (persona.sessions[query.after] ?? persona.sessions.at(-1)).time;
}

/** Whether a memory had been said when the query was asked. With no query, everything has. */
function isKnownAt(query, { evidence: [first] }) {
  if (!query || !first) return true;
  return first.session < query.after || (first.session === query.after && first.turn < query.turn);
}

/** For each memory that was replaced, the one that replaced it. */
function successorsIn(persona) {
  return new Map(persona.memories.flatMap((memory) => memory.supersedes.map((older) => [older, memory])));
}

function dayOf(persona, memory) {
  return showDate(persona.sessions[memory.evidence[0].session].time);
}

function transcriptAddress(session) {
  return viewAddress("sessions", { session, said: null });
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
    ({ id, type, text }) => type === (chosen("type") ?? type) && mentions(`${id} ${text}`, chosen("text")),
  );
  const query = chosenQuery(persona) ?? queries[0];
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
    content: [controls, withMatches(el("div.split", list, detail), chosen("text"))],
    marks: queryMarks(persona, query),
    sessionAddress: (session) => viewAddress("sessions", { session, said: null, query: query.id }),
    current: query.after,
  };
}

function sessionsView(persona) {
  const wanted = chosen("said");
  const matchIn = ({ turns }) => turns.find(([, text]) => mentions(text, wanted))?.[1];
  const sessions = persona.sessions.filter((each) => mentions(each.id, wanted) || isPresent(matchIn(each)));
  const controls = el("div.controls", searchBox("Search transcripts", "said", ["session"]));
  const query = chosenQuery(persona);
  const marks = query ? queryMarks(persona, query) : [];
  const first = (!wanted && persona.sessions[query?.after]) || (sessions[0] ?? null);
  const session = chosenFrom(persona.sessions, "session", first);
  if (!session) return { content: [controls, el("p.empty", "No session matches.")] };
  const current = persona.sessions.indexOf(session);
  const asked = persona.queries.filter(({ after }) => after === current);
  const list = pickList(
    counted(sessions.length, "session"),
    sessions,
    session,
    (each) => address({ session: persona.sessions.indexOf(each) }),
    (each) => [
      el("span.clipped", fromMatch(matchIn(each) ?? each.turns[0]?.[1] ?? "", wanted)),
      el("small", `${showDate(each.time)} · ${each.project} · ${each.id}`),
    ],
  );
  const detail = el(
    "section.card.detail",
    sessionHeading(session),
    el(
      "div",
      transcript(session, [
        ...marks.filter((mark) => mark.session === current),
        ...asked.map(({ turn, text }) => ({ turn, quote: text, kind: "asked" })),
      ]),
    ),
    asked.map(({ id }) =>
      el("a", { href: viewAddress("queries", { query: id }) }, `Show the gold of query ${id}`),
    ),
    worksheetLinks(persona, current),
  );
  return { content: [controls, withMatches(el("div.split", list, detail), wanted)], marks, current };
}

/** A list shows two lines of a turn, so they start shortly before what was searched for. */
function fromMatch(text, wanted) {
  const start = wanted ? text.toLowerCase().indexOf(wanted.trim().toLowerCase()) - 20 : 0;
  return start > 0 ? `…${text.slice(start)}` : text;
}
