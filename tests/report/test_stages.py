import json
import shutil
from pathlib import Path

import pytest

from memtrial import ScoreSettings, read_run, score, write_report
from tests.report.conftest import Patchy
from tests.support.datasets import Files
from tests.support.model_server import Fault, ModelServer
from tests.support.scoring import (
    Notebook,
    careful_model,
    fields_of,
    write_dataset,
    write_lines,
    write_longmemeval,
)
from tests.support.tour import write_tour

RETRIEVAL_ONLY = ScoreSettings(retrieval_only=True)
WRONG = {"reason": "Wrong.", "score": 0, "verdict": "incorrect"}
# How the report words the evidence for a gold point's status. It gives none if it quotes the value.
BASES = {
    "The rewritten text": "estimate",
    "The judge": "judge",
    "This is based on session ids": "sessions",
    "The system's items": "none",
    "Its value": "value",
}


def records_of(run, system="Patchy"):
    return [record for record in run.records() if (record.system, record.timeline_id) == (system, "p0")]


@pytest.fixture
def found(blocks):
    """Reads each query's cause from a run's report, with the status and basis of each gold point.

    Only the first system and persona are read.
    """

    def basis(reason):
        return next(name for start, name in BASES.items() if (reason or "Its value").startswith(start))

    def read(run):
        report = write_report(run.folder, Path("found.html"))
        (index,) = blocks(report, "index")
        outcomes = blocks(report, index["boards"][0]["systems"][0]["block"])[0]["outcomes"]
        return [
            (each["cause"], tuple((point[0], basis(point[2])) for point in each["points"]))
            for each in outcomes
        ]

    return read


def ruling(**verdict):
    """A careful model, except that it gives every answer this verdict."""

    def respond(call):
        fields = fields_of(call)
        if not {"score", "verdict"}.intersection(fields):
            return careful_model(call)
        return json.dumps({name: verdict[name] for name in fields})

    return respond


def judged(data, respond, systems=(), *, results=None, **settings):
    with ModelServer(respond) as server:
        models = {"model": "openai/answer", "judge": "openai/judge", "base_url": server.url()}
        return score(data, systems, ScoreSettings(**models | settings), results=results)


def test_each_way_of_missing_is_told_apart(judged_run):
    causes = [record.stage for record in records_of(judged_run)]
    assert causes == ["stale", "not_retrieved", "not_retrieved", "not_used", "failed", "right", "invented"]


def test_without_a_judge_no_answer_is_blamed_or_praised(retrieval_run):
    causes = [record.stage for record in records_of(retrieval_run)]
    assert causes == [
        "stale",
        "not_retrieved",
        "not_retrieved",
        "retrieved",
        "failed",
        "retrieved",
        "unjudged",
    ]


@pytest.mark.parametrize("stage", ["answer", "judge"])
def test_our_own_failed_call_is_not_the_systems_miss(lockers, stage):
    def respond(call):
        return Fault.refusal() if call.model == stage and "in locker2?" in call.user else careful_model(call)

    record = records_of(judged(lockers, respond, Patchy))[1]
    assert (record.stage, stage in record.model_errors) == ("unjudged", True)


def test_a_right_answer_is_no_miss_though_the_gold_was_not_retrieved(lockers, found):
    run = judged(lockers, ruling(reason="Lucky.", score=3, verdict="correct"), Patchy)
    assert found(run)[1] == ("right", (("not_retrieved", "judge"),))


def test_the_judge_can_see_a_paraphrase_but_cannot_excuse_a_stale_value(lockers, found):
    def sees_it_all(call):
        if "support" not in fields_of(call):
            return careful_model(call)
        return json.dumps(dict.fromkeys(fields_of(call), True) | {"reason": "It is there.", "support": 2})

    stale, _, paraphrased = found(judged(lockers, sees_it_all, Patchy))[:3]
    assert paraphrased == ("not_used", (("shown", "judge"),))
    assert stale == ("stale", (("stale", "value"),))


def test_a_stale_value_outweighs_another_points_absence(lockers, found):
    files = Files(lockers)
    files.queries[0]["gold"].insert(0, "p0-m2")
    run = score(files.save_as(Path("both")), Patchy, RETRIEVAL_ONLY)
    assert found(run)[0] == ("stale", (("not_retrieved", "value"), ("stale", "value")))


def test_a_system_that_only_answers_has_no_known_cause(lockers, tmp_path, found):
    results = write_lines(tmp_path / "own.jsonl", [{"query_id": "p0-q1", "items": [], "answer": "$1"}])
    answered, unanswered = found(judged(lockers, careful_model, results=results))[:2]
    assert answered == ("unknown", (("unknown", "none"),))
    assert unanswered[0] == "failed"


@pytest.mark.parametrize("context", ["memory", "session"])
@pytest.mark.parametrize("text", ["Some words that fill the room.", ""])
@pytest.mark.parametrize(
    ("sessions", "fate"),
    [(["answer_1"], "shown"), (["filler_1"], "not_retrieved"), (["filler_1", "answer_1"], "not_shown")],
)
def test_gold_without_values_is_followed_by_session(tmp_path, found, context, text, sessions, fate):
    data = write_longmemeval(tmp_path / "lme.json", [("q", "multi-session", "7 May")])
    items = [{"text": text, "sessions": [each]} for each in sessions]
    results = tmp_path / "mine.jsonl"
    results.write_text(json.dumps({"query_id": "q", "items": items}), encoding="utf-8")
    shown = {"max_context_tokens": 2, "context": context}
    [(_, points)] = found(judged(data, careful_model, results=results, **shown))
    assert points == ((fate, "sessions"),)
    (record,) = score(data, results=results, settings=ScoreSettings(retrieval_only=True, **shown)).records()
    # With no answer, a miss goes by recall, as the ranking does.
    assert (record.stage == "retrieved") == (record.metrics["recall@10"] == 1)


@pytest.mark.parametrize(
    ("sessions", "cause"), [(["s1", "s2"], "retrieved"), (["s1"], "stale"), (["s2"], "not_retrieved")]
)
def test_a_chain_is_retrieved_only_whole(tmp_path, sessions, cause):
    results = write_lines(
        tmp_path / "mine.jsonl", [{"query_id": "q", "items": [{"text": "", "sessions": sessions}]}]
    )
    run = score(write_tour(tmp_path / "tour"), results=results, settings=RETRIEVAL_ONLY)
    (record,) = run.records()
    assert record.stage == cause
    # A stored record with no stage is given one on reading. With only this metric, that goes by its sessions.
    stored = record.model_dump(mode="json") | {
        "stage": None,
        "metrics": {"recall@5": record.metrics["recall@5"]},
    }
    write_lines(run.folder / "records.jsonl", [stored])
    (by_session,) = read_run(run.folder).records()
    assert (by_session.stage == "retrieved") == (cause == "retrieved")


def test_a_run_of_format_1_is_given_its_stages_on_reading():
    run = read_run(Path(__file__).parents[1] / "formats/1/run")
    assert '"stage"' not in (run.folder / "records.jsonl").read_text(encoding="utf-8")
    assert [record.stage for record in run.records()] == ["not_used"] * 4 + ["not_retrieved"] * 4


def test_a_record_with_a_stage_but_no_verdicts_reads_as_it_did(retrieval_run, tmp_path, found):
    """As the release wrote them."""
    path = shutil.copytree(retrieval_run.folder, tmp_path / "run") / "records.jsonl"
    lacking = {"gold": {"__all__": {"verdict", "session_shown"}}}
    write_lines(path, [each.model_dump(mode="json", exclude=lacking) for each in retrieval_run.records()])
    assert found(read_run(path.parent)) == found(retrieval_run)


def test_full_context_was_shown_everything(tmp_path, found):
    data = write_longmemeval(tmp_path / "lme.json", [("q", "multi-session", "7 May")])
    run = judged(data, ruling(**WRONG), "full-context")
    assert found(run) == [("not_used", (("shown", "sessions"),))]


def test_what_a_summary_lost_is_not_blamed_on_the_answering_model(tmp_path, found):
    data = write_longmemeval(tmp_path / "lme.json", [("q", "multi-session", "7 May")])
    [instance] = json.loads(data.read_text(encoding="utf-8"))
    instance["haystack_sessions"][-1][0]["content"] += " And so on." * 50
    data.write_text(json.dumps([instance]), encoding="utf-8")

    def respond(call):
        return "They chatted." if call.model == "memory" else ruling(**WRONG)(call)

    # The memory judge is off, or its ruling on the context would decide the point's status.
    run = judged(
        data, respond, "summary[context_tokens=100]", system_model="openai/memory", memory_judge=False
    )
    (record,) = run.records()
    assert record.items[0].text == "They chatted."
    assert found(run) == [("unknown", (("unknown", "none"),))]


class Listing(Notebook):
    """Loses locker 2 at the door and locker 3 in its search, and puts locker 1's old value first."""

    def add(self, user, session):
        if "locker2" not in session["turns"][0]["text"]:
            super().add(user, session)

    def search(self, user, query, time, context, k):
        return [] if "locker3" in query else super().search(user, query, time, context, k)[::-1]

    def list_stored(self, user):
        return [{"text": session["turns"][0]["text"]} for session in self.sessions]


class BadAtListing(Listing):
    def list_stored(self, user):
        raise OSError("the disk is gone")


@pytest.mark.slow
def test_a_store_that_can_be_listed_tells_never_stored_from_not_found(tmp_path, blocks):
    data = write_dataset(tmp_path / "data", types=["static_retrieval"] * 4, blanks=True)
    hosted = f"{__name__}:Listing"
    with ModelServer(careful_model) as server:
        settings = ScoreSettings(model="openai/careful", judge="none", base_url=server.url("openai"))
        run = score(data, [Listing, hosted, BadAtListing, "none"], settings, out=tmp_path / "run")
    stages = {name: [each.stage for each in records_of(run, name)] for name in run.summary.systems}
    assert stages["Listing"] == stages[hosted] == ["beside_stale", "never_stored", "not_found", "right"]
    assert stages["BadAtListing"] == ["beside_stale", "not_retrieved", "not_retrieved", "right"]
    assert run.summary.ok and "the disk is gone" in run.summary.systems["BadAtListing"].warnings[0]
    (index,) = blocks(write_report(run.folder, tmp_path / "r.html"), "index")
    assert index["boards"][0]["systems"][-1]["causes"] == {"never_stored": 4}
    assert run.summary.systems["none"].stages == {"never_stored": 4}
