// A persona's appointments, a month at a time, as they stood at the chosen query.

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function calendarView(persona) {
  const query = chosenQuery(persona);
  const months = groupBy(bookingsAsOf(persona, query), ({ start }) => start.slice(0, 7));
  if (months.size === 0) {
    return { content: el("p.empty", `No appointment ${query ? "had yet been" : "was"} spoken of.`) };
  }
  const today = query && timeOf(persona, query);
  const gold = [...months.values()].flat().find(({ isGold, start }) => isGold && start >= today);
  const likely = [chosen("month"), gold?.start.slice(0, 7), today?.slice(0, 7)];
  const month = likely.find((each) => months.has(each)) ?? [...months.keys()].at(query ? -1 : 0);
  const options = [...months].map(([each, bookings]) => [
    each,
    `${showDate(`${each}-01`, "month")} (${bookings.length})`,
  ]);
  const content = el(
    "section.card",
    el("div.controls", menu("Month", "month", options, month, ["memory"])),
    withArrowKeys(
      el(
        "div.calendar",
        WEEKDAYS.map((day) => el("span.weekday", day)),
        daysOf(persona, month, months.get(month), today),
      ),
    ),
  );
  return withChosenMemory(
    persona,
    content,
    "Choose an appointment to see where it was made. Those struck out were moved or cancelled.",
  );
}

/** A change that came after the query is told, and strikes nothing out. */
function bookingsAsOf(persona, query) {
  const successors = successorsIn(persona);
  return persona.bookings
    .filter(({ memory }) => isKnownAt(query, persona.memories[memory]))
    .map((booking) => {
      const successor = booking.change && successors.get(booking.memory);
      const isOff = Boolean(successor) && isKnownAt(query, successor);
      const remark = successor && `${isOff ? "" : "later "}${booking.change} (said ${dayOf(persona, successor)})`;
      return { ...booking, isOff, remark, isGold: query?.gold.includes(booking.memory) };
    })
    .filter(({ repeats, isOff }) => !(repeats && isOff));
}

function daysOf(persona, month, bookings, today) {
  const first = dateOf(`${month}-01`);
  const length = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0)).getUTCDate();
  const byDay = groupBy(bookings, ({ start }) => dateOf(start).getUTCDate());
  return Array.from({ length }, (_, offset) => {
    const weekday = (first.getUTCDay() + 6 + offset) % 7;
    const isToday = today?.startsWith(month) && dateOf(today).getUTCDate() === offset + 1;
    return el(
      "div.day",
      { vars: { column: weekday + 1 } },
      el("small", el("span", `${WEEKDAYS[weekday]} `), offset + 1, isToday && el("b.key.asked", "asked")),
      byDay.get(offset + 1)?.map((booking) => bookingLink(persona, booking)),
    );
  });
}

function bookingLink(persona, { memory, start, end, repeats, isOff, isGold, remark }) {
  const state = isOff ? "off" : repeats ? "repeats" : "booked";
  const times = `${showClock(start)}–${end.slice(0, 10) > start.slice(0, 10) ? `${showDate(end)}, ` : ""}${showClock(end)}`;
  return memoryLink(
    `a.booking.${state}.${isGold ? "gold" : ""}`,
    memory,
    `${memory} ${start}`,
    el(isOff ? "s" : "span", `${times} ${persona.memories[memory].attribute}`),
    remark && el("small", remark),
  );
}
