from tests.support.methods import Driver


def summary(reply):
    return Driver("summary", {"context_tokens": 100}, summary=reply)


def fifth(number):
    """An exchange that fills a fifth of the context."""
    return f"topic{number} ".ljust(80 - len("user: "), "x")


def test_it_compacts_only_when_full():
    memory = summary("Five topics.")
    memory.add_each(*map(fifth, range(5)))
    assert memory.calls == []
    assert list(memory.search("anything").values()) == ["s0", "s1", "s2", "s3", "s4"]

    memory.add(fifth(5))
    assert memory.search("anything") == {"Five topics.": "s4 s3 s2 s1 s0", f"user: {fifth(5)}": "s5"}
    [shown] = memory.shown("summary")
    assert [number for number in range(6) if f"topic{number}" in shown] == [0, 1, 2, 3, 4]


def test_a_summary_is_carried_into_the_next_with_its_sessions():
    memory = summary(["First summary.", "Second summary."])
    memory.add_each(*map(fifth, range(10)))
    assert "First summary." in memory.shown("summary")[1]
    assert memory.search("anything")["Second summary."] == "s8 s7 s6 s5 s4 s3 s2 s1 s0"


def test_a_summary_that_runs_long_is_cut_between_words_and_leaves_room():
    memory = summary("$5000 " * 200)
    memory.add_each(*map(fifth, range(7)))
    assert memory.calls == ["summary"]
    assert set(next(iter(memory.search("anything"))).split()) == {"$5000"}


def test_a_session_longer_than_the_context_is_compacted_in_parts():
    memory = summary("So far.")
    memory.add(*(fifth(number) for number in range(40)))
    assert len(memory.calls) > 5
    assert sum(map(len, memory.search("anything"))) <= 400
