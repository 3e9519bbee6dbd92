from pathlib import Path

import pytest

from tests.output.samples import write_json
from tests.support.methods import Driver, score_method

PROFILE = "Profile of the user: Sails."


def memoryos(*topics, **options):
    """The pages get these topics in turn, or else all the same one. Short-term memory is off unless set."""
    replies = [{"summary": topic, "keywords": topic.split()} for topic in topics]
    return Driver(
        "memoryos",
        {"short_term": 0} | options,
        memoryos_topic=replies or {"summary": "boat", "keywords": ["boat"]},
        memoryos_chain={"continues": False, "summary": "unused"},
        memoryos_profile={"profile": "Sails."},
        memoryos_facts={
            "user_facts": [{"text": "Owns a boat", "exchange": 2}],
            "assistant_facts": [{"text": "Advised a boat cover", "exchange": 99}],
        },
    )


def promotions(memory):
    return memory.calls.count("memoryos_profile")


def test_only_what_overflows_short_term_memory_costs_a_call():
    memory = memoryos(short_term=2)
    memory.add_each("boat one", "boat two")
    assert memory.calls == []
    memory.add("boat three")
    assert ["boat one" in shown for shown in memory.shown("memoryos_topic")] == [True]
    assert sorted(memory.search("boat").values()) == ["s0", "s1", "s2"]


def test_a_hot_segment_is_promoted_and_starts_again():
    memory = memoryos()
    memory.add_each("boat a", "boat b", "boat c")
    assert promotions(memory) == 0
    memory.add("boat d")  # Four pages and a recency of 1.
    assert promotions(memory) == 1

    memory.add_each("boat e", "boat f", "boat g")
    assert promotions(memory) == 1
    memory.add("boat h")
    second = memory.shown("memoryos_profile")[1]
    assert "Sails." in second and "boat e" in second and "boat d" not in second
    found = memory.search("boat")
    assert (next(iter(found)), found[PROFILE], found["Owns a boat"]) == (PROFILE, "", "s5 s1")
    assert found["Advised a boat cover"] == "s7 s6 s5 s4 s3 s2 s1 s0"


def test_scattered_topics_stay_cold():
    topics = ["boat", "knee", "piano", "taxes", "garden"]
    memory = memoryos(*topics)
    memory.add_each(*topics)
    assert promotions(memory) == 0


@pytest.mark.parametrize(("days_later", "promoted"), [(0, 1), (3, 0)])
def test_searches_heat_a_segment_and_simulated_time_cools_it(days_later, promoted):
    memory = memoryos("boat", "knee", heat=4.5)
    memory.add("boat")
    for _ in range(3):
        memory.search("boat")
    memory.add("knee", days_later=days_later)
    assert promotions(memory) == promoted


@pytest.mark.parametrize(("day", "promoted"), [("2024-03-01", 2), ("2024-03-04", 1), ("1999-03-01", 2)])
def test_a_clock_that_runs_backwards_cools_nothing(day, promoted):
    """A search heats two segments. One is promoted at once, and the other next if it has not cooled.

    The file is RealMem's, since our own datasets must run forwards.
    """
    first = "2024-03-01"
    said = [(first, "boat"), (first, "knee"), (first, "boat knee?"), (day, "taxes"), (day, "And now?")]
    dialogues = [
        {
            "session_identifier": f"Life_1:S1_0{n}",
            "session_uuid": f"s{n}",
            "current_time": f"{date} (Friday)",
            "dialogue_turns": [
                {"speaker": "User", "content": text, "is_query": "?" in text, "query_id": f"Q-{n}"},
                {"speaker": "Assistant", "content": "Yes."},
            ],
        }
        for n, (date, text) in enumerate(said)
    ]
    data = write_json(Path("ana.json"), {"_metadata": {"person_name": "Ana"}, "dialogues": dialogues})
    memory = memoryos("boat", "knee", "piano", "taxes", heat=2.5)
    _, requests = score_method(memory.system, data, memory.replies)
    assert [name for name, _ in requests].count("memoryos_profile") == promoted


@pytest.mark.parametrize(("join", "promoted"), [(0.8, 1), (0.9, 0)])
def test_a_page_joins_a_segment_by_cosine_plus_keyword_overlap(join, promoted):
    memory = memoryos("boat budget", "boat mooring", join=join, heat=3)  # 1/2 and 1/3.
    memory.add_each("first", "second")
    assert promotions(memory) == promoted


def test_a_page_that_continues_a_chain_carries_its_summary():
    memory = memoryos()
    memory.replies["memoryos_chain"] = {"continues": True, "summary": "Buying a boat."}
    memory.add_each("boat one", "boat two", "boat three")
    assert "Buying a boat." in memory.shown("memoryos_chain")[1]
    assert memory.search("boat two", k=1) == {"user: boat two\nThread: Buying a boat.": "s1"}


def test_the_least_visited_segment_is_dropped():
    memory = memoryos("boat", "knee", "piano", max_segments=2)
    memory.add_each("boat", "knee")
    memory.search("boat")
    memory.add("piano")
    assert sorted(memory.search("boat knee piano")) == ["user: boat", "user: piano"]


def test_the_oldest_facts_are_dropped():
    memory = memoryos(heat=1, max_facts=2, page_hits=0)
    facts = [{"text": f"fact {number}", "exchange": 1} for number in range(3)]
    memory.replies["memoryos_facts"] = {"user_facts": facts, "assistant_facts": []}
    memory.add("boat")
    assert sorted(memory.search("fact")) == [PROFILE, "fact 1", "fact 2"]
