"""Memory as of a moment, and the calendar, against slow and obvious models of each."""

from datetime import date, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from memtrial import Memory, Session, Turn
from memtrial.memory.calendar import Calendar, date_in
from memtrial.memory.store import MemoryStore, Moment, Topic
from memtrial.records import Appointment, Evidence, Slot
from memtrial.text.wording import names_day, relative_days

START = datetime(2027, 12, 20)
HALF_HOUR = timedelta(minutes=30)


def add_point(store, attribute, value, *, kind="project", appointment=None):
    """One session that says one thing, superseding what was current."""
    number = len(store.sessions)
    turns = (Turn(role="user", text=value), Turn(role="assistant", text="Noted."))
    store.add_session(Session(id=f"s{number}", persona_id="p", project_id="x", time=START, turns=turns))
    project_id = "x" if kind == "project" else None
    older = store.current(Topic(kind, project_id, attribute), store.now)
    point = Memory(
        id=f"m{number}",
        persona_id="p",
        kind=kind,
        project_id=project_id,
        attribute=attribute,
        text=value,
        value=value,
        evidence=(Evidence(session_id=f"s{number}", turn=0, quote=value),),
        supersedes=(older.id,) if older else (),
        appointment=appointment,
    )
    store.add(point)
    return point


def store_of(statements):
    store = MemoryStore()
    for attribute, value in statements:
        add_point(store, attribute, value)
    return store


statements = st.lists(
    st.tuples(st.sampled_from("abc"), st.sampled_from(["$500", "$900", "$70"])), max_size=14
)


@given(statements)
def test_memory_at_any_moment_is_the_last_thing_said_before_it(said):
    store = store_of(said)
    for place in range(len(said) + 1):
        assert {p.attribute: p.value for p in store.facts_for("x", Moment(place))} == dict(said[:place])


@given(statements)
def test_a_draft_leaves_no_trace_until_it_is_kept(said):
    store = store_of([("a", "$1"), *said])

    def state(of):
        return list(of.points.items()), of.size, of.now, of.facts_for("x", of.now), of.quoted_at(last)

    last = Moment(len(store.sessions), 1)
    before, draft = state(store), store.draft()
    add_point(draft, "a", "$2")
    draft.restate("m0", Evidence(session_id=draft.sessions[-1].id, turn=1, quote="$1"))
    drafted = state(draft)
    assert state(store) == before != drafted
    store.keep(draft)
    assert state(store) == drafted


def test_after_500_900_and_500_again_only_900_is_stale():
    store = store_of([("a", "$500"), ("a", "$900"), ("a", "500 dollars")])
    assert [point.value for point in store.stale_for(store.points["m2"])] == ["$900"]


@st.composite
def appointments(draw):
    start = START + draw(st.integers(0, 48 * 20)) * HALF_HOUR
    return Appointment(
        start=start,
        end=start + draw(st.integers(1, 6)) * HALF_HOUR,
        recurrence=draw(st.sampled_from([None, None, "daily", "weekly", "fortnightly"])),
        cancelled=draw(st.integers(0, 5)) == 0,
    )


def half_hours(appointment):
    """Every half hour that an appointment takes up in the first weeks."""
    period = {None: 1000, "daily": 1, "weekly": 7, "fortnightly": 14}[appointment.recurrence]
    steps = range(0 if appointment.cancelled else (appointment.end - appointment.start) // HALF_HOUR)
    return {appointment.start + timedelta(day) + n * HALF_HOUR for day in range(0, 32, period) for n in steps}


@given(
    st.lists(st.tuples(st.sampled_from("abcd"), appointments()), max_size=8),
    st.integers(0, 48 * 28),
    st.data(),
)
def test_clashes_and_free_slots_agree_with_marking_half_hours(changes, offset, data):
    store = MemoryStore()
    for title, appointment in changes:
        add_point(store, title, "x", kind="schedule", appointment=appointment)
    place = data.draw(st.integers(0, len(changes)))
    calendar = Calendar(store, Moment(place))
    taken = {title: half_hours(appointment) for title, appointment in changes[:place]}
    start = START + offset * HALF_HOUR

    clashes = calendar.clashes(Slot(start=start, end=start + 2 * HALF_HOUR))
    assert {b.point.attribute for b in clashes} == {
        t for t, busy in taken.items() if busy & {start, start + HALF_HOUR}
    }

    busy = set().union(*taken.values())
    starts = [start.replace(hour=8, minute=0) + n * HALF_HOUR for n in range(26)]
    free = [at for at in starts if not busy & {at, at + HALF_HOUR}]
    assert [slot.start for slot in calendar.free_slots(start.date(), 2 * HALF_HOUR)] == free


def test_a_date_without_a_year_is_the_next_one():
    assert date_in("19 January", date(2026, 12, 1)) == date(2027, 1, 19)
    assert (date_in("10 April", date(2026, 1, 1)) - date_in("19 January", date(2026, 1, 1))).days == 81
    assert date_in("30 February", date(2026, 1, 1)) is None


@given(st.dates(date(2026, 1, 1), date(2029, 1, 1)), st.integers(1, 20))
def test_a_relative_day_means_one_day_only(today, ahead):
    day = today + timedelta(ahead)
    for phrase in relative_days(day, today):
        assert [n for n in range(21) if names_day(phrase, today + timedelta(n), today)] == [ahead]


def test_weeks_from_today_are_counted():
    today = date(2027, 3, 1)
    assert [n for n in range(30) if names_day("three weeks from today", today + timedelta(n), today)] == [21]
    assert [n for n in range(30) if names_day("a week from tomorrow", today + timedelta(n), today)] == [8]
