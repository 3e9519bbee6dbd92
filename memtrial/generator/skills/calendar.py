"""The user proposes a time that clashes or has come free, or asks how far apart two dates are."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import combinations

from memtrial.generator.beats.calendar import Schedule
from memtrial.generator.shared.context import SessionContext
from memtrial.generator.shared.direction import Fault
from memtrial.generator.shared.script import Script, joined, listed, paragraphs
from memtrial.generator.skills.query import QueryDirection, QueryScope, Skill, Streams
from memtrial.judges.proofs import phrasing
from memtrial.judges.proofs.solution import AskedQuery, Problem, Solution, Unsolvable, typed_blank
from memtrial.memory.calendar import Booking, Calendar, occurrence_on, resolve_date
from memtrial.memory.claims import Claim
from memtrial.memory.store import Moment
from memtrial.records import CANCELLED, NO, YES, Appointment, Blank, CalendarClaim, Memory, Slot, Turn
from memtrial.text.tokens import DATE, NUMBER, tokens
from memtrial.text.values import holds, measures, slots
from memtrial.text.wording import Wording, names_day, relative_days

_DAYS_AHEAD = range(1, 30)
_HALF_HOUR = timedelta(minutes=30)
_LENGTHS = (timedelta(hours=1), timedelta(minutes=90))
_MOST_LEAD = 2
_FRESH_FOR_SESSIONS = 45
_LONGEST_GAP_DAYS = 45
_DURATION_RATE = 0.22
_WEEKLY_RATE = 0.3


def solve(problem: Problem) -> Solution:
    claim = problem.query_field("calendar", CalendarClaim)
    if claim and claim.kind == "duration":
        return Solution(
            (typed_blank("How many days after the earlier date is the later one?", f"{claim.days} days"),)
        )
    if not (claim and len(problem.gold) == 1 and (booked := problem.gold[0].appointment)):
        raise Unsolvable("it needs a claim about the calendar, which turns on one appointment")
    start = CANCELLED if booked.cancelled else problem.wording.time(booked.start.time())
    return Solution(
        (
            typed_blank("Is the proposed time free: yes or no?", YES if claim.kind == "free" else NO),
            Blank(
                ask="Which appointment is or was booked then?", value=problem.gold[0].attribute, type="name"
            ),
            Blank(
                ask='At what time of day does it now start? If it is off, say "cancelled".',
                value=start,
                type="time",
            ),
        )
    )


@dataclass(frozen=True)
class AskCalendar(QueryDirection):
    has_facts = False
    may_book = False
    type = "temporal_reasoning"
    skill = "calendar"
    solve = solve
    claim: CalendarClaim

    @property
    def record_fields(self) -> dict[str, object]:
        return {"calendar": self.claim}

    @property
    def reserved_days(self) -> tuple[date, ...]:
        return (self.claim.proposed.start.date(),) if self.claim.proposed else ()

    def signature(self, context: SessionContext) -> tuple[str, ...]:
        return (self.claim.kind, *(point.id for point in self.gold))

    def user_faults(self, context: SessionContext, turns: Sequence[Turn], text: str) -> Iterator[Fault]:
        if not phrasing.is_question(text):
            yield Fault("query_type", "It must be a question.")
        yield from super().user_faults(context, turns, text)


@dataclass(frozen=True)
class ProposeTime(AskCalendar):
    """The user asks whether a time is free. `day`, `time` and `length` are their words for it."""

    day: str
    time: str
    length: str

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return (Claim(self.day), Claim(self.time))

    @property
    def may_say(self) -> tuple[str, ...]:
        slot = self.claim.proposed
        assert slot
        return (self.length, f"{slot.start:%Y-%m-%d} {slot.end:%H:%M}")

    def missing_from(self, text: str, context: SessionContext) -> Iterator[str]:
        assert self.claim.proposed
        if not names_day(text, self.claim.proposed.start.date(), context.today):
            yield f'"{self.day}"'
        if not context.wording.gives_length(text, self.claim.proposed):
            yield f'"{self.length}"'
        if not holds(text, self.time):
            yield f'"{self.time}"'

    def user_task(self, wording: Wording) -> Iterator[str]:
        on = "on " if self.day[0].isdigit() else ""
        when = f'{on}"{self.day}" at "{self.time}"'
        yield f"asks the question whether they have {self.length} free {when}, to work on the project"
        # This is asked whether or not the time is free, so it is no hint, and the answer needs the booking.
        yield "half remembers a booking around then, which may have changed, and asks what and when it is"

    def reply_task(self, wording: Wording) -> Iterator[str]:
        if self.claim.kind == "clash":
            for point in self.gold:
                yield f'say first that the time "clashes" with their {point.attribute} on "{point.value}"'
            yield from (
                f'say that the user could do "{wording.start(slot)}" instead' for slot in self.claim.offered
            )
            return
        (point,) = self.gold
        yield "say first that yes, that time is free"
        if point.appointment and point.appointment.cancelled:
            yield f'explain that their "{point.value}"'
        else:
            yield f'explain that their {point.attribute}, which was then, has moved to "{point.value}"'

    def user_script(self, script: Script) -> str:
        on = "on " if self.day[0].isdigit() or self.day[0].isupper() else ""
        question = script.say("propose_time", day=on + self.day, time=self.time, length=self.length)
        return joined(question, script.say("propose_time.close"))

    def reply_script(self, script: Script) -> str:
        wording = Wording()
        booked = {point.attribute: point.appointment for point in self.gold if point.appointment}
        if self.claim.kind == "clash":
            bookings = listed([f"your {title} on {wording.span(slot)}" for title, slot in booked.items()])
            return paragraphs(
                joined(script.say("reply.clash", bookings=bookings), script.say("reply.offer")),
                "\n".join(f"- {wording.start(slot)}" for slot in self.claim.offered),
                script.say("reply.clash.tip"),
            )
        ((title, slot),) = booked.items()
        why = script.say(
            f"reply.free.{'cancelled' if slot.cancelled else 'moved'}", name=title, when=wording.span(slot)
        )
        return paragraphs(joined(script.say("reply.free"), why), script.say("reply.free.tip"))


@dataclass(frozen=True)
class AskDuration(AskCalendar):
    """The user asks how many days lie between two dates.

    The gold is in date order. `subjects` names the same two things, in the order in which they are asked
    about.
    """

    subjects: tuple[str, str]

    @property
    def must_say(self) -> tuple[Claim, ...]:
        return tuple(Claim(point.attribute) for point in self.gold if point.appointment)

    def user_task(self, wording: Wording) -> Iterator[str]:
        one, other = self.subjects
        yield f'asks for the dates of "{one}" and "{other}", and by how many days one follows the other'

    def reply_task(self, wording: Wording) -> Iterator[str]:
        yield f'say first that the later is "{self.claim.days} days" after the earlier'
        yield from (
            f'say that their {point.attribute} is on "{_day_of(point, wording)}"' for point in self.gold
        )

    def user_script(self, script: Script) -> str:
        return script.say("duration", one=self.subjects[0], other=self.subjects[1])

    def reply_script(self, script: Script) -> str:
        first, second = self.gold
        names = {"one": first.attribute, "other": second.attribute}
        return script.say(
            "reply.duration",
            days=str(self.claim.days),
            first=_day_of(first, Wording()),
            second=_day_of(second, Wording()),
            **names,
        )


def _day_of(point: Memory, wording: Wording) -> str:
    return wording.day(point.appointment.start.date()) if point.appointment else point.value


def calendar_queries(scope: QueryScope) -> Streams:
    return _TemporalQueries(scope).streams()


class _TemporalQueries:
    def __init__(self, scope: QueryScope) -> None:
        context = self._context = scope.context
        self._touched, self._asked = scope.touched, scope.asked_kinds
        booked = (d.appointment.start.date() for d in scope.others if isinstance(d, Schedule))
        avoided_days = {*context.reserved_days, *booked}
        days = (context.today + timedelta(offset) for offset in _DAYS_AHEAD)
        self._days = [day for day in days if day not in avoided_days and day not in context.days_away]
        context.rng.shuffle(self._days)
        # Weekly appointments are always in range, and would otherwise crowd out the rest.
        self._allows_weekly = context.rng.random() < _WEEKLY_RATE

    def streams(self) -> list[Iterator[AskCalendar]]:
        """The candidates of each kind, starting with the kind that has been asked less."""
        # A date would lead keyword search straight to the booking, where "Friday of next week" does not.
        near = [day for day in self._days if self._relative_names(day)]
        # A system must not be able to score by always objecting, so neither kind runs far ahead.
        lead = self._asked["clash"] - self._asked["free"]
        kinds = [self._freed, self._clashes] if lead >= 0 else [self._clashes, self._freed]
        kinds = kinds[:1] if abs(lead) >= _MOST_LEAD else kinds
        streams = [find(self._certain(days)) for find in kinds for days in (near, self._days)]
        durations = list(self._durations()) if self._context.rng.random() < _DURATION_RATE else []
        return [iter(durations)] if durations else streams

    def _relative_names(self, day: date) -> list[str]:
        context = self._context
        return (
            relative_days(day, self._context.today)
            if context.difficulty.indirect and context.wording.english
            else []
        )

    def _usable(self, point: Memory) -> bool:
        if point.appointment and point.appointment.recurrence and not self._allows_weekly:
            return False
        return point.attribute not in self._touched and self._context.is_certain(point)

    def _certain(self, days: Iterable[date]) -> Iterator[date]:
        history, start = self._context.history, self._context.start
        return (day for day in days if not history.doubt_about_day(day, self._context.today, start))

    def _bookings(self, days: Iterable[date]) -> Iterator[Booking]:
        for day in days:
            yield from (booking for booking in self._context.calendar.on(day) if self._usable(booking.point))

    def _clashes(self, days: Iterable[date]) -> Iterator[AskCalendar]:
        calendar = self._context.calendar
        for booking in self._bookings(days):
            # Never the booking's own start, which is its value and would give the gold away.
            slot = self._slot_at(booking.slot.start + self._context.rng.choice((-1, 1)) * _HALF_HOUR)
            gold = tuple(found.point for found in calendar.clashes(slot))
            offered = self._alternatives(slot)
            if len(gold) == 1 and offered and all(map(self._usable, gold)):
                yield self._propose(gold, CalendarClaim(kind="clash", proposed=slot, offered=offered))

    def _freed(self, days: Iterable[date]) -> Iterator[AskCalendar]:
        """Proposals for a time that a move or a cancellation has freed."""
        store = self._context.store
        lately = Moment(self._context.start.session - _FRESH_FOR_SESSIONS)
        weekly = list(self._given_up(store.recurring_appointments(lately)))
        for day in days:
            for was, change in (*self._given_up(store.single_appointments_on(day)), *weekly):
                if occurrence := occurrence_on(was, day):
                    slot = self._slot_at(occurrence.start + self._context.rng.choice((0, 1)) * _HALF_HOUR)
                    if slot.overlaps(occurrence) and not self._context.calendar.clashes(slot):
                        yield self._propose((change,), CalendarClaim(kind="free", proposed=slot))

    def _given_up(self, points: Iterable[Memory]) -> Iterator[tuple[Appointment, Memory]]:
        """Each appointment that was moved or cancelled, with the point that did it, if that still stands."""
        store, start = self._context.store, self._context.start
        for older in points:
            change = store.successor(older, start)
            if not (older.appointment and change and change.appointment and store.is_current(change, start)):
                continue
            # What is over, or was given up months ago, is on nobody's mind.
            is_over = (
                not change.appointment.recurrence and change.appointment.start < self._context.planned.time
            )
            is_recent = start.session - store.began(change).session < _FRESH_FOR_SESSIONS
            if is_recent and not is_over and self._usable(change):
                yield older.appointment, change

    def _durations(self) -> Iterator[AskCalendar]:
        context = self._context
        points = [booking.point for booking in context.calendar.upcoming(self._context.today + timedelta(1))]
        points += [fact for name in context.attributes if (fact := context.known(name))]
        dated = sorted(
            (
                (day, point)
                for point in points
                if (day := context.calendar.date_of(point)) and self._usable(point)
            ),
            key=lambda entry: entry[0],
        )
        # People count days towards something that matters to the project at hand.
        pairs = [
            (first, second)
            for first, second in combinations(dated, 2)
            if 1 < (second[0] - first[0]).days <= _LONGEST_GAP_DAYS
            and (self._is_ours(first[1]) or self._is_ours(second[1]))
        ]
        for (first_day, first), (second_day, second) in context.rng.sample(pairs, len(pairs)):
            one, other = (f"my {point.attribute}" for point in context.rng.sample((first, second), 2))
            claim = CalendarClaim(kind="duration", days=(second_day - first_day).days)
            yield AskDuration((first, second), claim, (one, other))

    def _is_ours(self, point: Memory) -> bool:
        project = self._context.project
        return point.project_id == project.id or point.attribute in project.appointments

    def _slot_at(self, start: datetime) -> Slot:
        return Slot(start=start, end=start + self._context.rng.choice(_LENGTHS))

    def _alternatives(self, slot: Slot) -> tuple[Slot, ...]:
        """The nearest free slot before the proposed time, and the nearest after it."""
        free = self._context.calendar.free_slots(slot.start.date(), slot.end - slot.start)
        before = [other for other in free if other.start < slot.start]
        return (*before[-1:], *free[len(before) :][:1])

    def _propose(self, gold: tuple[Memory, ...], claim: CalendarClaim) -> ProposeTime:
        assert claim.proposed
        context, start = self._context, claim.proposed.start
        relative = self._relative_names(start.date())
        day = context.rng.choice(relative) if relative else context.wording.day(start.date())
        return ProposeTime(
            gold, claim, day, context.wording.time(start.time()), context.wording.length(claim.proposed)
        )


def _proof(asked: AskedQuery) -> Iterator[str]:
    """Work out again what a query claims about the calendar, and check the reference answer against it."""
    claim = asked.query.calendar
    calendar = Calendar(asked.history.store, asked.moment)
    if not claim:
        if asked.query.type == "temporal_reasoning" and not asked.skill_supplies_gold:
            yield "a temporal query must store its clash, free slot or duration"
    elif asked.query.type != "temporal_reasoning":
        yield "only a temporal query can make a claim about the calendar"
    elif claim.kind == "duration":
        yield from _duration(asked, claim, calendar)
    elif not claim.proposed:
        yield f"a {claim.kind} claim must store the proposed time"
    else:
        yield from _proposal_faults(asked, claim, claim.proposed)
        yield from (_clash if claim.kind == "clash" else _free)(asked, claim, claim.proposed, calendar)
        yield from _no_busy_time_offered(asked, claim.proposed, calendar)


def _proposal_faults(asked: AskedQuery, claim: CalendarClaim, proposed: Slot) -> Iterator[str]:
    today = asked.session.time.date()
    if not (
        names_day(asked.text, proposed.start.date(), today) and holds(asked.text, f"{proposed.start:%H:%M}")
    ):
        yield f"the query does not propose {asked.wording.start(proposed)}"
    if not asked.wording.gives_length(asked.text, proposed):
        yield f"the query does not ask for {asked.wording.length(proposed)}"
    for slot in (proposed, *claim.offered):
        if slot.start <= asked.session.time:
            yield f"{asked.wording.start(slot)} is already past"
        if doubt := asked.history.doubt_about_day(slot.start.date(), today, asked.moment):
            yield f"the calendar may be missing an appointment on that day: {doubt.sentence!r}"


def _clash(asked: AskedQuery, claim: CalendarClaim, proposed: Slot, calendar: Calendar) -> Iterator[str]:
    clashing = sorted({booking.point.id for booking in calendar.clashes(proposed)})
    if not clashing:
        yield f"{asked.wording.start(proposed)} is free, but is stored as a clash"
    elif clashing != sorted(point.id for point in asked.gold):
        yield f"the proposed time clashes with {', '.join(clashing)}, which is not the gold"
    if not claim.offered:
        yield "no free slot is offered"
    for slot in claim.offered:
        if calendar.clashes(slot):
            yield f"the offered slot {asked.wording.start(slot)} is not free"
        if not holds(asked.query.reference, asked.wording.start(slot)):
            yield f"the reference does not offer {asked.wording.start(slot)}"
    if asked.wording.english and not phrasing.says_clash(asked.query.reference):
        yield "the reference does not say that the time clashes"


def _free(asked: AskedQuery, claim: CalendarClaim, proposed: Slot, calendar: Calendar) -> Iterator[str]:
    for booking in calendar.clashes(proposed):
        yield f"{asked.wording.start(proposed)} is stored as free, but clashes with {booking.point.id}"
    for point in asked.gold:
        if not calendar.explains_free(point, proposed):
            yield f"the free time does not hinge on {point.id}"
    if asked.wording.english and not phrasing.confirms_time(asked.query.reference):
        yield "the reference does not confirm the time"


def _no_busy_time_offered(asked: AskedQuery, proposed: Slot, calendar: Calendar) -> Iterator[str]:
    """Check any time that the reference suggests besides the stored slots, since a model may invent one."""
    described = [proposed, *(point.appointment for point in (*asked.gold, *asked.stale) if point.appointment)]
    expected = {edge.time() for slot in described for edge in (slot.start, slot.end)}
    for day_token, time_token in sorted(slots(asked.query.reference)):
        day = resolve_date(day_token, asked.session.time.date()) if day_token[0] == DATE else None
        clock = time.fromisoformat(time_token[1:])
        if day and clock not in expected:
            start = datetime.combine(day, clock)
            slot = Slot(start=start, end=start + timedelta(minutes=1))
            # Naming the start of another booking is describing it, not offering it.
            if any(booking.slot.start < start for booking in calendar.clashes(slot)):
                yield f"the reference suggests {asked.wording.start(slot)}, which is taken"


def _duration(asked: AskedQuery, claim: CalendarClaim, calendar: Calendar) -> Iterator[str]:
    dates = [day for point in asked.gold if (day := calendar.date_of(point))]
    if len(dates) != 2 or len(asked.gold) != 2:
        yield "a duration needs two gold points, each with one date"
        return
    days = abs((dates[1] - dates[0]).days)
    if claim.days != days:
        yield f"the dates are {days} days apart, not {claim.days}"
    # Once it has answered, a reply may go on to plan those days in smaller stretches.
    stated: set[tuple[str, str]] = set()
    for paragraph in phrasing.paragraphs(asked.query.reference):
        stated |= measures(paragraph)
        if any(amount == f"{NUMBER}{days}" for _, amount in stated):
            break
    day_unit, week_unit = tokens("day week")
    if not any(
        amount == f"{NUMBER}{days}" and (unit == day_unit or not asked.wording.english)
        for unit, amount in stated
    ):
        yield f"the reference does not say {days} days"
    for unit, amount in sorted(stated):
        wrong_days = unit == day_unit and float(amount[1:]) not in (days, days % 7)
        if wrong_days or (unit == week_unit and abs(float(amount[1:]) * 7 - days) >= 7):
            yield f"the reference calls {days} days {amount[1:]} {unit}s"


SKILL = Skill(AskCalendar, share=3, candidates=calendar_queries, proofs={"calendar": _proof})
