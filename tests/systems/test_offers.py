"""What a system gets only if it asks: the token budget, and the questions of the blanks."""

import json
import shlex
import sys

import pytest

from memtrial import Tokens
from memtrial.records import Blank
from memtrial.systems.transports.in_process import instance_system
from tests.support.replaying import case, run, timeline

BLANKS = [
    Blank(ask="How much?", value="$417", aliases=["417 dollars"], type="amount"),
    Blank(ask="Which?", value="tea", type="choice", choices=["milk", "tea"]),
]
LINE = timeline(["Hello"], case("first", 1, blanks=BLANKS), case("no blanks", 1))

PROGRAM = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    replies = {"search": {"answer": line}, "fill_blanks": {"blanks": [line, ""]}}
    replies["reset"] = json.loads(sys.argv[1])
    print(json.dumps(replies.get(request["op"], {})))
"""

CLASS = """
class Memory:
    def reset(self, who): pass
    def add(self, who, session): pass
    def search(self, who, text, now, turns, count, max_tokens, instructions=None):
        return [{"text": str(max_tokens)}]
    async def fill_blanks(self, who, text, now, asked):
        return [blank["type"] for blank in asked]
"""


class Filler:
    def __init__(self, reply):
        self.reply, self.calls = reply, []

    def reset(self, user):
        pass

    def add(self, user, session):
        pass

    def search(self, user, query, time, context, k):
        self.calls.append("search")
        return {"items": [{"text": "x"}], "blanks": ["old", "old"], "usage": Tokens(1, 2)}

    def fill_blanks(self, user, query, time, blanks):
        self.calls.append("fill_blanks")
        return self.reply


def program(offer):
    return "cmd:" + shlex.join([sys.executable, "-c", PROGRAM, json.dumps(offer)])


def test_a_program_that_offers_nothing_gets_nothing_new():
    first, _ = run(program({}), LINE, max_tokens=500)
    assert list(json.loads(first.answer)) == ["op", "user", "query", "time", "context", "k"]
    assert first.blanks is None


@pytest.mark.parametrize("budget", [500, None])
def test_a_program_gets_what_it_asks_for_and_never_a_value(budget):
    first, second = run(program({"takes_max_tokens": True, "can_fill_blanks": True}), LINE, max_tokens=budget)
    search = json.loads(first.answer)
    assert search["max_tokens"] == budget and "How much" not in first.answer
    assert json.loads(first.blanks[0]) == {
        "op": "fill_blanks",
        **{name: search[name] for name in ("user", "query", "time")},
        "blanks": [
            {"ask": "How much?", "type": "amount", "choices": []},
            {"ask": "Which?", "type": "choice", "choices": ["milk", "tea"]},
        ],
    }
    assert second.blanks is None


def test_a_class_asks_by_its_methods_and_parameters(tmp_path):
    (tmp_path / "mine.py").write_text(CLASS, encoding="utf-8")
    first, _ = run(f"{tmp_path}/mine.py:Memory", LINE, max_tokens=500)
    assert (first.items[0].text, first.blanks) == ("500", ("amount", "choice"))


def test_fillings_follow_the_search_and_their_usage_is_added():
    system = Filler({"blanks": ["a", "b"], "usage": Tokens(10, 20), "warning": "guessed"})
    first, _ = run(instance_system("mine", system), LINE)
    assert system.calls == ["search", "fill_blanks", "search"]
    assert (first.blanks, first.usage, first.warnings) == (("a", "b"), Tokens(11, 22), ("guessed",))
    assert run(instance_system("mine", Filler(["a", "b"])), LINE)[0].usage is None


@pytest.mark.parametrize(
    ("reply", "named"),
    [({"error": "no model"}, "no model"), (["a"], "it gave 1"), ([1, 2], "a string"), (None, '"blanks"')],
)
def test_a_failure_to_fill_makes_that_query_an_error(reply, named):
    first, second = run(instance_system("mine", Filler(reply)), LINE)
    assert first.error.startswith("fill_blanks failed: ") and named in first.error
    assert (first.items, first.blanks, second.error) == ((), None, None)
