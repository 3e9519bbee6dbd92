import asyncio
import json

import pytest

from memtrial import Item, ModelError, Reply, Tokens, Turn
from memtrial.systems.transports.in_process import in_process
from tests.support.replaying import case, ranking, run, timeline

TEXTS = [f"text {letter}" for letter in "abcdefghij"]


class Recorder:
    """Logs its calls, and finds every session that it holds. It outlives restarts, as a server does."""

    def __init__(self):
        self.calls = []
        self.held = {}

    def reset(self, user):
        self.calls.append(["reset", user])
        self.held[user] = []

    def add(self, user, session):
        self.calls.append(["add", user, session])
        self.held[user].append(session["id"])

    def search(self, user, query, time, context, k):
        self.calls.append(["search", user, query, time, context, k])
        return [Item("found", [session]) for session in self.held[user]]

    @property
    def spec(self):
        return in_process("recorder", lambda: self)

    def count(self, op):
        return sum(call[0] == op for call in self.calls)


def replying(reply, **options):
    system = Recorder()
    system.search = lambda **request: reply
    return run(system.spec, timeline(TEXTS, case("q", 2)), **options)[0]


def test_a_system_sees_earlier_sessions_only():
    system = Recorder()
    found = run(system.spec, timeline(TEXTS, case("late", 6), case("first", 0), case("early", 2)))
    assert [ranking(each) for each in found] == [[], [0, 1], [0, 1, 2, 3, 4, 5]]
    assert [each.ingestion.sessions for each in found] == [0, 2, 4]
    assert system.count("add") == 6


def test_a_system_gets_simulated_times_and_the_session_so_far():
    system = Recorder()
    run(system.spec, timeline(["yesterday"], case("q", 1, context=[Turn(role="user", text="hi")])), k=7)
    _, add, search = system.calls
    assert add[2]["time"] == "2023-05-08T09:30:00"
    assert add[2]["turns"] == [{"role": "user", "text": "yesterday"}]
    assert search[2:] == ["q", "2023-05-09T09:30:00", [{"role": "user", "text": "hi"}], 7]


def test_neither_labels_nor_order_reach_a_system():
    system, relabelled = Recorder(), Recorder()
    run(system.spec, timeline(TEXTS, case("q", 10, gold=[[3]])))
    run(relabelled.spec, timeline(TEXTS, case("q", 10, gold=[[5]], unanswerable=True)))
    seen = json.dumps(system.calls)
    assert "secret" not in seen and "answer_" not in seen
    assert system.calls == relabelled.calls
    [ids] = system.held.values()
    assert ids not in (sorted(ids), sorted(ids, reverse=True))


def test_each_persona_is_a_different_user():
    system = Recorder()
    for name in ("one", "two"):
        run(system.spec, timeline(TEXTS, case("q", 1), name=name))
    assert len(system.held) == 2


def test_items_are_cut_to_k():
    assert len(replying([Item("x")] * 30, k=10).items) == 10


def test_unknown_ids_keep_their_rank_and_a_guessed_real_id_earns_nothing():
    found = replying([Item("x", ["made-up", "answer_0"])])
    assert found.items[0].sessions == found.unknown_ids == ("unknown:made-up", "unknown:answer_0")


def test_a_later_session_remembered_from_another_run_is_unknown():
    earlier_run = Recorder()
    run(earlier_run.spec, timeline(TEXTS, case("q", 10)))
    [ids] = earlier_run.held.values()
    assert replying([Item("x", [ids[1], ids[2]])]).items[0].sessions == ("answer_1", f"unknown:{ids[2]}")


def test_an_item_that_returns_is_held_once_and_its_session_counts_only_once_it_is_past():
    system = Recorder()
    run(system.spec, timeline(TEXTS, case("q", 10)))
    [ids] = system.held.values()
    system.search = lambda **request: [{"text": "x", "sessions": [ids[2]]}]
    found = run(system.spec, timeline(TEXTS, case("a", 2), case("b", 3), case("c", 4)))
    early, later, last = (each.items[0] for each in found)
    assert (early.sessions, later.sessions) == ((f"unknown:{ids[2]}",), ("answer_2",))
    assert last is later


@pytest.mark.parametrize(
    "reply", [{"items": [{"text": "x"}]}, [{"text": "x", "sessions": None}], [Item("x")], Reply([Item("x")])]
)
def test_every_form_of_reply_reads_alike(reply):
    assert replying(reply).items == (Item("x"),)


def test_a_system_may_answer_for_itself():
    found = replying({"answer": "half a pair: \ud83d"})
    assert (found.items, found.answer, found.error) == ((), "half a pair: \ufffd", None)


@pytest.mark.parametrize(
    ("reply", "named"),
    [
        (None, "the reply must be"),
        ("text", "the reply must be"),
        ({"results": []}, '"items"'),
        ({"items": "abc"}, "items must be a list"),
        (["abc"], "items[0] must be"),
        ([{"text": 3}], "items[0].text"),
        ([Item("x", "one-id")], "items[0].sessions must be a list"),
        ([Item("x", [7])], "each of items[0].sessions"),
        ({"items": [], "answer": ["x"]}, "answer must be"),
        ({"answer": "x" * 200_000}, "longer than"),
        ({"items": [], "usage": {"input_tokens": -1}}, "usage must be"),
        ({"items": [], "usage": {"tokens": 5}}, "usage must be"),
        ({"error": "index\n\x1b[31mgone" + "!" * 999}, "index [31mgone"),
    ],
)
def test_nonsense_is_a_named_error(reply, named):
    found = replying(reply)
    assert named in found.error and len(found.error) < 400
    assert (found.items, found.answer, found.seconds) == ((), None, None)


def test_tokens_are_summed_when_reported_and_otherwise_unknown():
    system = Recorder()
    reports = iter([{"usage": {"input_tokens": 400, "output_tokens": 100}}] * 3 + [None])
    system.add = lambda user, session: next(reports)
    first, second = run(system.spec, timeline(TEXTS, case("a", 2), case("b", 4)))
    assert (first.ingestion.usage, second.ingestion.usage, first.usage) == (Tokens(800, 200), None, None)
    assert replying(Reply(usage=Tokens(5, 1))).usage == Tokens(5, 1)


def test_what_a_failed_call_spent_is_unknown_and_not_zero():
    system = Recorder()
    system.add = lambda user, session: {"error": "down"}
    [found] = run(system.spec, timeline(TEXTS, case("q", 2)))
    assert (found.ingestion.has_unseen_tokens, found.usage) == (True, Tokens())
    assert replying({"error": "down"}).usage is None


def test_a_failed_add_stores_no_session_twice():
    class FailsOnce(Recorder):
        def add(self, user, session):
            super().add(user, session)
            if self.count("add") == 3:
                raise OSError("disk hiccup")

    [found] = run(FailsOnce().spec, timeline(TEXTS, case("q", 5)))
    assert ranking(found) == [0, 1, 2, 3, 4]
    assert found.recoveries == ("add of session 3 failed: OSError: disk hiccup",)
    assert found.ingestion.sessions == 7


def test_each_warning_is_passed_on_once_though_the_store_is_filled_again():
    class Grumbles(Recorder):
        def add(self, user, session):
            super().add(user, session)
            if self.count("add") == 3:
                raise OSError("disk hiccup")
            return {"warning": f"skipped\n{session['turns'][0]['text']}"}

        def search(self, **request):
            return Reply(warning="no index")

    first, second = run(Grumbles().spec, timeline(TEXTS, case("q", 2), case("q", 3)))
    assert first.warnings == ("skipped text a", "skipped text b", "no index")
    assert (second.warnings, second.error) == (("skipped text c", "no index"), None)


def test_a_store_that_cannot_be_filled_is_never_searched():
    class Chokes(Recorder):
        def add(self, user, session):
            if session["turns"][0]["text"] == TEXTS[3]:
                raise ValueError("too long")
            super().add(user, session)

    system = Chokes()
    before, *after = run(system.spec, timeline(TEXTS, *(case("q", n) for n in (2, 5, 6, 7))))
    assert ranking(before) == [0, 1]
    assert len(after) == 3 and all("session 4 failed: ValueError: too long" in each.error for each in after)
    assert (system.count("search"), system.count("reset")) == (1, 3)


def test_a_failed_search_costs_its_own_case_only():
    class Fussy(Recorder):
        def search(self, user, query, **rest):
            return super().search(user, query, **rest) if query == "good" else 1 / 0

    system = Fussy()
    *bad, good = run(system.spec, timeline(TEXTS, *[case("bad", 1)] * 5, case("good", 2)))
    assert {each.error for each in bad} == {"search failed: ZeroDivisionError: division by zero"}
    assert (ranking(good), system.count("reset")) == ([0, 1], 1)


class Hangs(Recorder):
    async def search(self, user, query, **rest):
        found = super().search(user, query, **rest)
        if query == "hang":
            await asyncio.Event().wait()
        return found


def test_after_a_timeout_the_store_is_filled_again_under_a_new_user():
    system = Hangs()
    hung, after = run(system.spec, timeline(TEXTS, case("hang", 2), case("q", 3)), timeout=0.01)
    assert "timed out" in hung.error
    assert (ranking(after), len(system.held)) == ([0, 1, 2], 2)


def test_a_system_that_always_hangs_is_given_up_on_every_timeline():
    system = Hangs()
    spec = system.spec
    found = [
        each for _ in range(9) for each in run(spec, timeline(TEXTS, *[case("hang", 1)] * 9), timeout=0.01)
    ]
    assert len(found) == 81 and all("timed out" in each.error for each in found)
    assert system.count("search") == 9


def test_restarts_are_bounded_even_with_successes_between():
    system = Hangs()
    found = run(system.spec, timeline(TEXTS, *[case("hang", 1), case("q", 1)] * 30), timeout=0.005)
    assert (len(found), system.count("reset")) == (60, 20)


def test_a_failing_close_loses_no_result():
    system = Recorder()
    system.close = lambda: 1 / 0
    with pytest.warns(UserWarning, match="ZeroDivisionError"):
        assert ranking(run(system.spec, timeline(TEXTS, case("q", 1)))[0]) == [0]


def test_our_own_failure_is_not_charged_to_the_system():
    class NeedsProvider(Recorder):
        def add(self, user, session):
            raise ModelError("the key was refused")

    with pytest.raises(ModelError):
        run(NeedsProvider().spec, timeline(TEXTS, case("q", 1)))
