import pytest

from tests.support.methods import Driver

BUDGETS = [f"the boat budget is {amount}" for amount in (500, 700, 900)]
EPISODE = "the boat budget is rising"


def recmem(options=None, **replies):
    defaults = {
        "recmem_episodes": {"episodes": [EPISODE]},
        "recmem_facts": {"facts": [{"text": "Boat budget: 900", "exchange": 3}]},
    }
    return Driver("recmem", {"recurrence": 3} | (options or {}), **defaults | replies)


def test_no_model_is_called_until_a_topic_recurs():
    memory = recmem()
    memory.add_each(BUDGETS[0], "my knee hurts today", BUDGETS[1], "piano lessons start soon")
    assert len(memory.search("boat budget")) == 4
    assert memory.calls == []

    memory.add(BUDGETS[2])
    assert memory.calls == ["recmem_episodes", "recmem_facts"]
    assert memory.search("boat budget") == {
        "Boat budget: 900": "s4",
        EPISODE: "s4 s2 s0",
        "user: piano lessons start soon": "s3",
        "user: my knee hurts today": "s1",
    }


def test_a_topic_is_shown_in_the_order_said_with_its_simulated_dates():
    memory = recmem()
    for text in BUDGETS:
        memory.add(text, days_later=1)
    assert memory.shown("recmem_episodes")[0].splitlines()[1:-1] == [
        "Exchange 1 [Tuesday 09 May 2023, 09:30] user: the boat budget is 500",
        "Exchange 2 [Wednesday 10 May 2023, 09:30] user: the boat budget is 700",
        "Exchange 3 [Thursday 11 May 2023, 09:30] user: the boat budget is 900",
    ]


def test_a_stricter_relevance_keeps_the_topic_raw():
    memory = recmem({"relevance": 0.9})
    memory.add_each(*BUDGETS)
    assert memory.calls == []


def test_a_later_exchange_is_merged_into_its_episode_and_refined_against_known_facts():
    memory = recmem(recmem_merge={"same_topic": True, "episode": "the boat budget rose and fell"})
    memory.add_each(*BUDGETS)
    later = {"facts": [{"text": "Boat budget: 400", "exchange": 1}]}
    memory.replies["recmem_facts"] = [memory.replies["recmem_facts"], later]
    memory.add("the boat budget is 400")
    assert "Boat budget: 900" in memory.shown("recmem_facts")[1]
    assert memory.search("boat budget") == {
        "the boat budget rose and fell": "s3 s2 s1 s0",
        "Boat budget: 400": "s3",
        "Boat budget: 900": "s2",
    }


@pytest.mark.parametrize(("same_topic", "episode"), [(False, "retold anyway"), (True, " ")])
def test_an_exchange_that_is_not_merged_stays_raw(same_topic, episode):
    memory = recmem(recmem_merge={"same_topic": same_topic, "episode": episode})
    memory.add_each(*BUDGETS, "the boat budget is a secret")
    assert memory.calls[-1] == "recmem_merge"
    found = memory.search("budget")
    assert (found[EPISODE], found["user: the boat budget is a secret"]) == ("s2 s1 s0", "s3")


def test_nothing_is_lost_to_a_blank_episode():
    memory = recmem(recmem_episodes={"episodes": [""]})
    memory.add_each(*BUDGETS)
    assert sorted(memory.search("boat").values()) == ["s0", "s1", "s2"]


@pytest.mark.parametrize("cited", [0, -1, 4])
def test_a_fact_that_cites_no_real_exchange_is_linked_to_the_whole_topic(cited):
    memory = recmem(recmem_facts={"facts": [{"text": "A boat", "exchange": cited}]})
    memory.add_each(*BUDGETS)
    assert memory.search("boat")["A boat"] == "s2 s1 s0"


def test_a_fact_given_twice_is_kept_once_with_both_sources():
    memory = recmem(recmem_facts={"facts": [{"text": "A boat", "exchange": cited} for cited in (1, 3)]})
    memory.add_each(*BUDGETS)
    assert memory.search("a boat", k=2) == {"A boat": "s2 s0", EPISODE: "s2 s1 s0"}
