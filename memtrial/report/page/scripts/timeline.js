// A persona's sessions in replay order, with a lane for each project.

// A month's name needs about this share of the width, or it runs into the next.
const MONTH_LABEL_SHARE = 1 / 16;
// More than this take seconds to draw.
const MOST_TICKS = 2000;

function timelineCard(persona, marks, current, sessionAddress) {
  const places = placesDrawn(persona, marks, current);
  const sessions = places.map((place) => persona.sessions[place]);
  const lanes = unique(sessions.map(({ project }) => project));
  const ticks = places.map((place, column) => {
    const session = sessions[column];
    const kind = marks.find((mark) => mark.session === place)?.kind;
    const label = [showDate(session.time), session.project, kind].filter(Boolean).join(", ");
    return el(`a.tick.${kind ?? ""}`, {
      href: sessionAddress(place),
      title: label,
      "aria-label": label,
      "aria-current": place === current && "true",
      "data-key": `tick ${place}`,
      vars: { row: lanes.indexOf(session.project) + 2, column: column + 2 },
    });
  });
  const times = sessions.map(({ time }) => time).sort();
  const period = `${showDate(times[0])} to ${showDate(times.at(-1))}`;
  return card(
    [persona.name, persona.occupation && el("small", persona.occupation)],
    [
      places.length < persona.sessions.length && `Of ${counted(persona.sessions.length, "session")}, the nearest and the marked: `,
      `${counted(sessions.length, "session")} in order, ${period}`,
      unique(marks.map(({ kind }) => kind)).map((kind) => el(`span.key.${kind}`, kind)),
      persona.sessions[current] && el("span.key.asked", "this session"),
    ],
    withArrowKeys(
      el(
        "div.timeline",
        {
          "data-scroll": "timeline",
          role: "group",
          "aria-label": "Timeline",
          vars: { sessions: sessions.length },
        },
        monthLabels(sessions),
        lanes.map((lane, place) => [
          el("span.lane", { title: lane, vars: { row: place + 2 } }, spaced(lane)),
          el("span.rail", { vars: { row: place + 2 } }),
        ]),
        ticks,
      ),
    ),
  );
}

function placesDrawn({ sessions }, marks, current = sessions.length) {
  const start = Math.max(0, Math.min(current - MOST_TICKS / 2, sessions.length - MOST_TICKS));
  const near = [...sessions.keys()].slice(start, start + MOST_TICKS);
  return unique([...near, ...marks.map(({ session }) => session)]).sort((a, b) => a - b);
}

function monthLabels(sessions) {
  const room = Math.max(1, sessions.length * MONTH_LABEL_SHARE);
  let last = { place: -Infinity };
  return sessions.map(({ time }, place) => {
    const month = time.slice(0, 7);
    if (month === last.month || place - last.place < room) return null;
    last = { month, place };
    return el("span.month", { vars: { column: place + 2 } }, showDate(time, "shortMonth"));
  });
}
