"""Each piece of advice is applied to a system that has its defect, and the score must rise."""

import re
from pathlib import Path

import pytest

from memtrial import Item, ScoreSettings, read_personas, score
from memtrial.text.search import terms
from memtrial.text.tokens import statements
from tests.support.renovation import write_renovation
from tests.support.scoring import Notebook, write_dataset


class Keeper:
    """Keeps every sentence, and ranks by the words shared with the session, and then by recency."""

    def reset(self, user):
        self.kept = []

    def add(self, user, session):
        self.kept += (Item(text, (session["id"],)) for text in self.pieces(session["turns"]))

    def pieces(self, turns):
        return [text for turn in turns for text in statements(turn["text"])]

    def search(self, user, query, time, context, k):
        return self.ranked(" ".join([query, *(turn["text"] for turn in context)]))[:k]

    def ranked(self, words):
        wanted = set(terms(words))
        newest_first = self.kept[::-1]
        return sorted(newest_first, key=lambda item: -len(wanted.intersection(terms(item.text))))


class Listing(Keeper):
    def list_stored(self, user):
        return self.kept


class IgnoresTheAssistant(Listing):
    def pieces(self, turns):
        return super().pieces(turn for turn in turns if turn["role"] == "user")


class FindsLittle(Keeper):
    def search(self, user, query, time, context, k):
        return self.ranked(query)[:3]


class ListsAndFindsLittle(Listing, FindsLittle):
    pass


class Padded(Keeper):
    def search(self, user, query, time, context, k):
        found = super().search(user, query, time, context, k)
        return [Item("Noted.\n" * 3000 + item.text, item.sessions) for item in found]


class SkipsChanges(Keeper):
    def pieces(self, turns):
        return [text for text in super().pieces(turns) if not re.match("Move|Make|Trim|Undo|Your", text)]


class NamesNoSessions(Keeper):
    def add(self, user, session):
        self.kept += map(Item, self.pieces(session["turns"]))


class KeepsTheLatestOnly(NamesNoSessions):
    def pieces(self, turns):
        return [text for text in super().pieces(turns) if "$4,000" not in text]


class Embellishes(Keeper):
    def search(self, user, query, time, context, k):
        return [Item("Lund budget: $7,250"), *super().search(user, query, time, context, k)]


class Deletes(Keeper):
    """It is told what each request to forget is about, which a model would see."""

    def __init__(self, persona):
        requests = (point for point in persona.memories if point.directive == "forget")
        self.values = [
            (request.evidence[0].quote, point.value)
            for request in requests
            for point in persona.memories
            if (point.project_id, point.attribute) == (request.project_id, request.attribute)
            if point.is_fact and point is not request
        ]

    def add(self, user, session):
        super().add(user, session)
        for request, value in self.values:
            if any(request in turn["text"] for turn in session["turns"]):
                self.kept = [item for item in self.kept if value.lower() not in item.text.lower()]


class Noisy(Notebook):
    def search(self, user, query, time, context, k):
        return [{"text": "The rent is $7."}, *super().search(user, query, time, context, k)]


class Silent(Notebook):
    def search(self, user, query, time, context, k):
        return [] if "locker2" in query else super().search(user, query, time, context, k)


BY_CONTEXT = {
    "never_stored": IgnoresTheAssistant,
    "not_found": ListsAndFindsLittle,
    "not_retrieved": FindsLittle,
    "not_shown": Padded,
    "stale": SkipsChanges,
    "beside_stale": NamesNoSessions,
    "undated": KeepsTheLatestOnly,
    "contradicted": Embellishes,
}
BY_ANSWER = {"not_used": (Noisy, Notebook, "static_retrieval"), "invented": (Notebook, Silent, "abstention")}


def assert_mended(run, stage, metric):
    flawed, mended = run.summary.systems.values()
    assert flawed.misses[stage] and len(mended.misses.get(stage, ())) < len(flawed.misses[stage])
    assert mended.metrics[metric] > flawed.metrics[metric]


def test_all_advice_is_tried():
    page = (Path(__file__).parents[2] / "docs/reference.md").read_text(encoding="utf-8")
    stages = set(re.findall(r"(?m)^- `(\w+)`: ", page.partition("\n## Stages\n")[2].partition("\n## ")[0]))
    stages -= {
        "right",
        "retrieved",
        "unjudged",
        "failed",
        "unknown",
        "unheard",
    }  # No change to a search helps.
    # Those that are told from the answer alone are tried in test_origins.py.
    stages -= {"forgotten", "superseded", "other_project", "other_person", "rejected_option", "own_reply"}
    stages -= {"other_fact", "never_said", "abstained", "no_value", "wrong_conclusion"}
    assert stages == {*BY_CONTEXT, *BY_ANSWER}


@pytest.mark.parametrize("stage", BY_CONTEXT)
def test_advice_on_a_context(tmp_path, stage):
    assert_mended(score(write_renovation(tmp_path / "data"), [BY_CONTEXT[stage], Keeper]), stage, "delivered")


@pytest.mark.parametrize("stage", BY_ANSWER)
def test_advice_on_an_answer(tmp_path, judged, stage):
    flawed, mended, kind = BY_ANSWER[stage]
    data = write_dataset(tmp_path / "data", types=("static_retrieval", kind), blanks=True)
    assert_mended(score(data, [flawed, mended], judged(judge="none")), stage, "exact")


@pytest.mark.slow
def test_advice_on_forgetting(scripted_dataset):
    [persona] = read_personas(scripted_dataset)
    run = score(scripted_dataset, [Keeper, Deletes(persona)], ScoreSettings(max_context_tokens=10**5))
    assert_mended(run, "forgotten", "delivered")
