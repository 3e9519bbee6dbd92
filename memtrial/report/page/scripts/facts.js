// How each fact changed: its values in the order in which they were said. Cells are left to worksheets.

function factsView(persona) {
  const replaced = new Set(persona.memories.flatMap((memory) => memory.supersedes));
  const isListed = ({ evidence, sheet }) => evidence.length > 0 && !isPresent(sheet);
  const places = [...persona.memories.keys()].filter((place) => isListed(persona.memories[place]));
  const sections = groupBy(places, (place) => sectionOf(persona.memories[place]));
  const list = [...sections].map(([title, own]) =>
    card(
      title,
      null,
      el(
        "dl.history",
        [...groupBy(own, (place) => persona.memories[place].attribute)].map(([attribute, values]) =>
          el(
            "div",
            el("dt", attribute),
            withArrowKeys(
              el(
                "dd",
                values.map((place) => valueChip(persona, place, replaced)),
              ),
            ),
          ),
        ),
      ),
    ),
  );
  return withChosenMemory(
    persona,
    list,
    "Choose a value to see where it was said. Those struck out were superseded.",
  );
}

function sectionOf({ kind, project }) {
  if (kind === "schedule") return "Appointments";
  return kind === "project" && project ? project : "About the person";
}

function valueChip(persona, place, replaced) {
  const { value, status, subject, evidence } = persona.memories[place];
  const isFact = ["stated", "accepted"].includes(status);
  const remarks = [
    showDate(persona.sessions[evidence[0].session].time),
    !isFact && status,
    subject !== "user" && subject,
  ];
  return memoryLink(
    `a.value.${isFact ? "fact" : "aside"}`,
    place,
    place,
    el(replaced.has(place) ? "s" : "span", value),
    el("small", remarks.filter(Boolean).join(" · ")),
  );
}

function memoryLink(selector, place, key, ...content) {
  const isCurrent = chosen("memory") === String(place);
  return el(
    selector,
    { href: address({ memory: place }), "data-key": `memory ${key}`, "aria-current": isCurrent && "true" },
    content,
  );
}

/** A view in which choosing a memory shows its quotes, and those of what it replaced. */
function withChosenMemory(persona, content, hint) {
  const memory = chosenFrom(persona.memories, "memory", null);
  const marks = memory
    ? [
        ...marksOf(persona, [persona.memories.indexOf(memory)], "said"),
        ...marksOf(persona, memory.supersedes, "stale"),
      ]
    : [];
  const aside = memory ? card(memory.text, null, excerpts(persona, marks)) : el("p.empty", hint);
  return {
    marks,
    content: el("div.with-aside", el("div.detail", content), el(`aside.${memory ? "open" : ""}`, aside)),
  };
}
