"""The suite passes sound systems, and names the fault of each faulty one."""

import json
from datetime import date, datetime
from pathlib import Path

import pytest

from memtrial import InputError, check_system, list_systems
from tests.support.model_server import ModelServer
from tests.support.systems import assert_conforms

EXAMPLE = Path(__file__).parents[2] / "examples" / "word_memory.py"


class Sound:
    def __init__(self):
        self.store = {}

    def reset(self, user):
        self.store[user] = []

    def add(self, user, session):
        self.store[user].append(session)

    def search(self, user, query, time, context, k):
        return [self.item(session) for session in self.visible(user)][:k]

    def visible(self, user):
        return self.store[user]

    def item(self, session):
        return {"text": session["turns"][0]["text"], "sessions": [session["id"]]}


class OneDatabase(Sound):
    """Its instances share a store, as the clients of a server do."""

    database = {}

    def __init__(self):
        self.store = self.database


class IgnoresTheUser(OneDatabase):
    def visible(self, user):
        return [session for sessions in self.store.values() for session in sessions]

    def item(self, session):
        return {"text": session["turns"][0]["text"]}


class ResetsEveryone(OneDatabase):
    def reset(self, user):
        self.store.update({each: [] for each in [*self.store, user]})


class NeverForgets(Sound):
    def reset(self, user):
        self.store.setdefault(user, [])

    def item(self, session):
        return {"text": session["turns"][0]["text"]}


class IndexesLate(Sound):
    def visible(self, user):
        return self.store[user][:-1]


class StampsToday(Sound):
    def item(self, session):
        return super().item(session) | {"text": f"[{date.today()}] a note"}


class HidesTheRealFuture(Sound):
    def visible(self, user):
        return [each for each in self.store[user] if each["time"] < datetime.now().isoformat()]


class IgnoresK(Sound):
    def search(self, user, query, time, context, k):
        return super().search(user, query, time, context, 10)


class InventsIds(Sound):
    def item(self, session):
        return super().item(session) | {"sessions": ["row-7"]}


class NamesTheNewestSession(Sound):
    def search(self, user, query, time, context, k):
        newest = {"sessions": [self.store[user][-1]["id"]]}
        return [item | newest for item in super().search(user, query, time, context, k)]


class FillsBlanks(Sound):
    def search(self, user, query, time, context, k, max_tokens):
        return super().search(user, query, time, context, k)

    def fill_blanks(self, user, query, time, blanks):
        return ["unknown"] * len(blanks)


class FillsOneBlank(Sound):
    def fill_blanks(self, user, query, time, blanks):
        return ["unknown"]


class FillsFromAnyone(OneDatabase):
    def fill_blanks(self, user, query, time, blanks):
        return [str(self.store)] * len(blanks)


class NeedsABudget(Sound):
    def search(self, user, query, time, context, k, max_tokens):
        return super().search(user, query, time, context, min(k, max_tokens // 8))


class Raises(Sound):
    def add(self, user, session):
        raise KeyError("turn")


@pytest.fixture(autouse=True)
def empty_database():
    OneDatabase.database.clear()


def failed(system):
    return [check.name for check in check_system(system).checks if check.outcome == "failed"]


@pytest.mark.parametrize(
    ("system", "faults"),
    [
        (Sound, []),
        (OneDatabase, []),
        (ResetsEveryone(), []),
        (IgnoresTheUser, ["isolation"]),
        (ResetsEveryone, ["isolation"]),
        (NeverForgets, ["order"]),
        (IndexesLate, ["order"]),
        (StampsToday, ["time"]),
        (HidesTheRealFuture, ["time"]),
        (IgnoresK, ["k"]),
        (InventsIds, ["sources"]),
        (NamesTheNewestSession, ["sources"]),
        (FillsBlanks, []),
        (FillsOneBlank, ["replies"]),
        (FillsFromAnyone, ["isolation"]),
        (NeedsABudget, ["replies"]),
        (Raises, ["replies"]),
        ("none", ["finds"]),
    ],
)
def test_each_fault_fails_its_own_check(system, faults):
    assert failed(system) == faults


@pytest.mark.parametrize(
    "name", [each.name for each in list_systems() if each.kind == "reference point" and each.name != "none"]
)
def test_the_reference_points_conform(name):
    with ModelServer() as server:
        assert_conforms(name, server)


def test_the_command_checks_a_users_file_and_leaves_nothing_behind(run_cli, tmp_path):
    code, out, _ = run_cli("systems", "check", f"{EXAMPLE}:WordMemory", "--json")
    assert code == 0
    assert {check["outcome"] for check in json.loads(out)["checks"]} == {"passed"}
    assert not list(tmp_path.iterdir())


def test_the_command_exits_with_1_and_names_the_failed_check(run_cli):
    code, out, _ = run_cli("systems", "check", "none")
    assert (code, out.splitlines()[-1]) == (1, "none fails: finds.")


def test_two_systems_at_once_are_refused():
    with pytest.raises(InputError, match="one system at a time"):
        check_system("bm25,recent")
