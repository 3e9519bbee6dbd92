"""A system whose store outlives the run: what is paid for again, and what a search may see."""

import asyncio
from dataclasses import replace

import pytest

from memtrial import InputError, Item, ModelError, Reply, Tokens
from memtrial.systems.durable import DurableReplay
from memtrial.systems.spec import SystemEnv
from memtrial.systems.transports.in_process import in_process
from tests.support.replaying import case, ranking, timeline

LINE = timeline(list("abcdef"), case("early", 2), case("middle", 4), case("late", 6))
RIGHT = [[0, 1], [0, 1, 2, 3], [0, 1, 2, 3, 4, 5]]
STOP = ModelError("the run is interrupted")


class Server:
    """It finds all that a store holds. `faults` are raised once each, after the session is stored."""

    def __init__(self, **faults):
        self.faults = faults
        self.stores = {}
        self.paid = ""

    def reset(self, user, store):
        self.open = self.stores[store] = []

    def resume(self, user, store, held, unfinished):
        self.open = self.stores.get(store, [])
        if unfinished in self.open:
            self.open.remove(unfinished)
        return {"resumed": len(self.open) == held}

    def discard(self, user, store):
        if self.faults.pop("discard", None):
            return {"error": "not allowed"}
        return self.stores.pop(store, None)

    def add(self, user, session):
        text = session["turns"][0]["text"]
        if not text.strip():
            return None
        self.paid += text
        self.open.append(session["id"])
        self._fail(text)
        return Reply(usage=Tokens(100, 10), warning="odd" if text == "a" else None)

    def search(self, user, query, **rest):
        self._fail(query)
        return [Item("found", [session]) for session in self.open]

    def _fail(self, name):
        if fault := self.faults.pop(name, None):
            raise fault


@pytest.fixture
def run(tmp_path):
    def replay(server, line=LINE, k=10):
        spec = replace(in_process("server", lambda: server), durable=True)
        return asyncio.run(DurableReplay(spec, line, SystemEnv(), tmp_path / "progress.json").retrieve_all(k))

    return replay


def interrupted(run, **faults):
    server = Server(**faults)
    with pytest.raises(ModelError):
        run(server)
    server.paid = ""
    return server


@pytest.mark.parametrize(
    ("at", "left"),
    [("a", "abcdef"), ("b", "bcdef"), ("early", "cdef"), ("c", "cdef"), ("f", "f"), ("late", "")],
)
def test_a_resumed_run_adds_only_what_is_left_and_counts_the_whole(run, at, left):
    server = interrupted(run, **{at: STOP})
    found = run(server)
    assert server.paid == left
    assert list(map(ranking, found)) == RIGHT
    assert [each.ingestion.usage for each in found] == [Tokens(200, 20)] * 3
    assert [each.warnings for each in found] == [("odd",), (), ()]
    assert all(each.seconds > 0 and each.ingestion.seconds > 0 for each in found)
    assert server.stores == {}


def test_a_failed_add_costs_only_its_own_session(run):
    server = Server(e=OSError("hiccup"))
    found = run(server)
    assert (server.paid, list(map(ranking, found))) == ("abcdeef", RIGHT)
    assert found[2].recoveries == ("add of session 5 failed: OSError: hiccup",)


@pytest.mark.parametrize("at", ["c", "f"])
def test_a_search_that_failed_is_never_repeated_on_a_store_that_has_moved_on(run, at):
    server = interrupted(run, early=OSError("hiccup"), **{at: STOP})
    assert list(map(ranking, run(server))) == RIGHT
    assert (server.paid, server.stores) == ("abcdef", {})


def test_a_store_that_is_gone_is_filled_again(run):
    server = interrupted(run, f=STOP)
    server.stores.clear()
    found = run(server)
    assert (server.paid, list(map(ranking, found))) == ("abcdef", RIGHT)
    assert [each.ingestion.usage for each in found] == [Tokens(200, 20)] * 3


def test_a_store_stays_for_a_failed_search_only_if_it_can_still_serve_it(run, tmp_path):
    server = Server(late=OSError("hiccup"))
    assert run(server)[2].error
    assert list(map(ranking, run(server))) == RIGHT
    assert (server.paid, server.stores) == ("abcdef", {})

    (tmp_path / "progress.json").unlink()
    server = Server(middle=OSError("hiccup"))
    assert run(server)[1].error and server.stores == {}


def test_a_blank_session_does_not_make_the_store_look_wrong(run):
    server = Server(e=OSError("hiccup"))
    run(server, timeline(list("a cdef"), *LINE.cases))
    assert server.paid == "acdeef"


def test_failures_with_progress_between_them_do_not_end_the_timeline(run):
    server = Server(**dict.fromkeys("bcde", OSError("hiccup")))
    assert ranking(run(server, timeline(list("abcdef"), case("late", 6)))[0]) == RIGHT[2]


def test_a_store_that_cannot_be_deleted_does_not_block_a_new_one(run):
    found = run(Server(a=OSError("hiccup"), discard=True))
    assert list(map(ranking, found)) == RIGHT
    assert found[2].warnings == ("its store was not deleted: not allowed",)


def test_progress_through_other_sessions_is_not_used_and_its_store_is_deleted(run):
    server = interrupted(run, f=STOP)
    found = run(server, timeline(list("uvwxyz"), *LINE.cases))
    assert (server.paid, server.stores) == ("uvwxyz", {})
    assert sum(each.ingestion.sessions for each in found) == 6


def test_a_finished_timeline_needs_no_server_unless_it_is_asked_something_else(run):
    run(Server())
    assert list(map(ranking, run(object()))) == RIGHT
    server = Server()
    run(server, k=20)
    assert server.paid == "abcdef"


def test_damaged_progress_is_named(run, tmp_path):
    (tmp_path / "progress.json").write_text('{"history": ', encoding="utf-8")
    with pytest.raises(InputError, match=r"progress\.json is damaged"):
        run(Server())
