from datetime import datetime
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memtrial import list_scenarios
from memtrial.blueprints.plan import Event
from memtrial.blueprints.planning.sessions import date_sessions, interleave
from memtrial.memory.calendar import date_in
from memtrial.text.values import holds_any
from tests.support.plans import planned

SCENARIOS = [scenario.name for scenario in list_scenarios()]


def build(projects, **settings):
    [blueprint] = planned(projects, **settings)
    return blueprint


def values_of(attribute):
    inherited = (value for values in attribute.get("values_for", {}).values() for value in values)
    return [*attribute.get("values", ()), *attribute.get("decoys", ()), *inherited]


def day_of(session):
    return datetime.fromisoformat(session["time"]).date()


@given(st.lists(st.integers(1, 12), min_size=1, max_size=11), st.integers(1, 120), st.integers())
def test_interleaving_fills_each_place_once_and_starts_every_scenario(lengths, sessions, seed):
    def events(name, room):
        return tuple(Event(id=f"e{n}", milestone=0, kind="talk") for n in range(lengths[int(name)]))

    names = [str(n) for n in range(len(lengths))]
    threads = interleave(names, events, sessions=sessions, must_start=len(names), rng=Random(seed))

    assert sorted(place for thread in threads for place in thread.places) == list(range(sessions))
    assert all(thread.places == sorted(thread.places) and thread.events_left >= 0 for thread in threads)
    assert len({thread.scenario for thread in threads}) == min(sessions, len(names))
    # Once every scenario has had its turn, a project starts only where fewer than three are under way.
    for number, thread in list(enumerate(threads))[len(names) :]:
        start = thread.places[0]
        begun = [t for t in threads[:number] if t.events_left or t.places[-1] > start]
        assert sum(max(p for p in t.places if p < start) not in t.paused_after for t in begun) < 3


@given(st.lists(st.sampled_from("abc"), min_size=1, max_size=200), st.integers())
def test_the_clock_runs_forwards_in_waking_hours(projects, seed):
    times = date_sessions(projects, len(projects), Random(seed))
    assert len(times) == len(projects)
    assert all(earlier < later for earlier, later in pairwise(times))
    assert all(7 <= time.hour < 22 for time in times)


@pytest.mark.parametrize(("sessions", "years"), [(200, 1), (1_500, 3), (15_000, 5), (25_000, 5)])
def test_a_longer_history_is_a_busier_life(sessions, years):
    times = date_sessions(Random(0).choices("abc", k=sessions), sessions, Random(1))
    assert years / 2 < (times[-1] - times[0]).days / 365 < years
    assert all(earlier < later and 7 <= later.hour < 22 for earlier, later in pairwise(times))


def test_projects_lie_dormant_and_come_back_and_their_dates_keep_the_year():
    blueprint = build("travel", sessions=600)
    spans, longest_pauses = [], []
    for project in blueprint["projects"]:
        own = [
            (at, session)
            for at, session in enumerate(blueprint["queue"])
            if session["project_id"] == project["id"]
        ]
        kinds = [{beat["kind"] for beat in session.get("beats", ())} for _, session in own]
        assert [("pause" in each) for each in kinds[:-1]] == [("resume" in each) for each in kinds[1:]]
        spans.append(own[-1][0] - own[0][0])
        longest_pauses.append(max((b - a for (a, _), (b, _) in pairwise(own)), default=0))
        [departures] = [each["values"] for each in project["attributes"] if each["name"] == "departure date"]
        assert all(date_in(value, day_of(own[0][1])) > day_of(own[-1][1]) for value in departures)
    assert max(spans) > 450
    assert max(longest_pauses) > 300
    assert min(longest_pauses) < 25


@settings(max_examples=20)
@given(
    st.lists(st.sampled_from(SCENARIOS), min_size=1, max_size=4),
    st.integers(1, 90),
    st.integers(-(2**128), 2**128),
    st.sampled_from(["easy", "normal", "hard"]),
)
@pytest.mark.slow
def test_events_follow_their_causes_and_summaries_give_nothing_away(projects, sessions, seed, difficulty):
    blueprint = build(projects, sessions=sessions, seed=seed, difficulty=difficulty)
    assert len(blueprint["queue"]) == sessions
    for project in blueprint["projects"]:
        queue = [session for session in blueprint["queue"] if session["project_id"] == project["id"]]
        causes = {event["id"]: event.get("after", ()) for event in project["events"]}
        assert len(causes) < 2 or any(causes.values())
        values = [value for attribute in project["attributes"] for value in values_of(attribute)]
        for place, session in enumerate(queue):
            assert set(causes[session["event"]]) <= {earlier["event"] for earlier in queue[:place]}
            assert not holds_any(session["summary"], values)


def test_projects_interleave_in_bursts():
    owners = [session["project_id"] for session in build("travel,fitness", sessions=40)["queue"]]
    switches = sum(first != second for first, second in pairwise(owners))
    assert 10 < switches < 35


def test_the_projects_of_a_single_scenario_overlap_and_end():
    blueprint = build("travel", sessions=120)
    owners = [session["project_id"] for session in blueprint["queue"]]
    assert sum(first != second for first, second in pairwise(owners)) > 5 * len(blueprint["projects"])
    assert any(len(project["events"]) == owners.count(project["id"]) for project in blueprint["projects"])


def test_personas_differ_and_together_cover_every_scenario():
    blueprints = planned("all", sessions=12, personas=5)
    assert len({blueprint["persona"]["name"] for blueprint in blueprints}) == 5
    assert {project["scenario"] for blueprint in blueprints for project in blueprint["projects"]} == set(
        SCENARIOS
    )


def test_trips_keep_their_own_handles_when_the_variants_run_out():
    blueprint = build("travel", sessions=400)
    handles = [project["handle"] for project in blueprint["projects"]]
    assert len(set(handles)) == len(handles) > 8
    assert handles[8] == f"second {blueprint['projects'][0]['title']}"


def test_a_departure_is_still_ahead_in_the_trips_last_session():
    blueprint = build("travel,fitness", sessions=90)
    trip = next(project for project in blueprint["projects"] if project["scenario"] == "travel")
    days = [day_of(session) for session in blueprint["queue"] if session["project_id"] == trip["id"]]
    departures = next(
        attribute["values"] for attribute in trip["attributes"] if attribute["name"] == "departure date"
    )
    assert all(date_in(value, days[0]) > days[-1] for value in departures)
