import json
import shutil
from pathlib import Path

import pytest

from memtrial import ScoreSettings, read_run, score, write_report
from memtrial.judges.memory import MemoryGrade
from memtrial.judges.qa import Grade
from memtrial.scoring.stages import StageFinder
from tests.support.model_server import ModelServer
from tests.support.scoring import Notebook, careful_model, write_dataset, write_lines, write_longmemeval
from tests.support.systems import score_system
from tests.support.tour import write_tour

RETRIEVAL_ONLY = ScoreSettings(retrieval_only=True)
WRONG = Grade(score=0, reason="Wrong.")


def records_of(run, system="Patchy"):
    return [record for record in run.records() if (record.system, record.timeline_id) == (system, "p0")]


def found(record, run):
    """The stage of a record that the test has altered, and the status of each of its gold points."""
    finder = StageFinder.for_run(run.manifest, run.summary.systems[record.system])
    return finder.stage(record), finder.points(record)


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
def test_our_own_failed_call_is_not_the_systems_miss(judged_run, stage):
    record = records_of(judged_run)[1].model_copy(update={"grade": None, "model_errors": {stage: "refused"}})
    assert found(record, judged_run)[0] == "unjudged"


def test_a_right_answer_is_no_miss_though_the_gold_was_not_retrieved(judged_run):
    record = records_of(judged_run)[1].model_copy(update={"grade": Grade(score=3, reason="Lucky.")})
    assert found(record, judged_run) == ("right", (("not_retrieved", "judge"),))


def test_the_judge_can_see_a_paraphrase_but_cannot_excuse_a_stale_value(judged_run):
    covered = {"memory_grade": MemoryGrade(covered=(True,), support=2, reason="It is there.")}
    stale, _, paraphrased = (each.model_copy(update=covered) for each in records_of(judged_run)[:3])
    assert found(paraphrased, judged_run) == ("not_used", (("shown", "judge"),))
    assert found(stale, judged_run) == ("stale", (("stale", "value"),))


def test_a_stale_value_outweighs_another_points_absence(retrieval_run):
    stale, absent = records_of(retrieval_run)[:2]
    both = stale.model_copy(update={"gold": absent.gold + stale.gold})
    assert found(both, retrieval_run) == ("stale", (("not_retrieved", "value"), ("stale", "value")))


def test_a_system_that_only_answers_has_no_known_cause(lockers, tmp_path):
    results = write_lines(tmp_path / "own.jsonl", [{"query_id": "p0-q1", "items": [], "answer": "$1"}])
    run = score(lockers, results=results, settings=RETRIEVAL_ONLY)
    answered, unanswered = records_of(run, "own")[:2]
    assert found(answered.model_copy(update={"grade": WRONG}), run) == ("unknown", (("unknown", "none"),))
    assert unanswered.stage == "failed"


@pytest.mark.parametrize("context", ["memory", "session"])
@pytest.mark.parametrize("text", ["Some words that fill the room.", ""])
@pytest.mark.parametrize(
    ("sessions", "fate"),
    [(["answer_1"], "shown"), (["filler_1"], "not_retrieved"), (["filler_1", "answer_1"], "not_shown")],
)
def test_gold_without_values_is_followed_by_session(tmp_path, context, text, sessions, fate):
    data = write_longmemeval(tmp_path / "lme.json", [("q", "multi-session", "7 May")])
    items = [{"text": text, "sessions": [each]} for each in sessions]
    results = tmp_path / "mine.jsonl"
    results.write_text(json.dumps({"query_id": "q", "items": items}), encoding="utf-8")
    settings = ScoreSettings(retrieval_only=True, max_context_tokens=2, context=context)
    run = score(data, results=results, settings=settings)
    (record,) = run.records()
    assert found(record.model_copy(update={"answer": "In May."}), run)[1] == ((fate, "sessions"),)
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
    by_session = record.model_copy(update={"metrics": {"recall@5": record.metrics["recall@5"]}})
    assert (found(by_session, run)[0] == "retrieved") == (cause == "retrieved")


def test_a_run_of_format_1_is_given_its_stages_on_reading():
    run = read_run(Path(__file__).parents[1] / "formats/1/run")
    assert '"stage"' not in (run.folder / "records.jsonl").read_text(encoding="utf-8")
    assert [record.stage for record in run.records()] == ["not_used"] * 4 + ["not_retrieved"] * 4


def test_a_record_with_a_stage_but_no_verdicts_reads_as_it_did(retrieval_run, tmp_path):
    """As the release wrote them."""
    path = shutil.copytree(retrieval_run.folder, tmp_path / "run") / "records.jsonl"
    lacking = {"gold": {"__all__": {"verdict", "session_shown"}}}
    write_lines(path, [each.model_dump(mode="json", exclude=lacking) for each in retrieval_run.records()])
    run = read_run(path.parent)
    assert [found(each, run) for each in records_of(run)] == [
        found(each, retrieval_run) for each in records_of(retrieval_run)
    ]


def test_full_context_was_shown_everything(tmp_path):
    data = write_longmemeval(tmp_path / "lme.json", [("q", "multi-session", "7 May")])
    run = score(data, "full-context", RETRIEVAL_ONLY)
    (record,) = run.records()
    assert found(record.model_copy(update={"grade": WRONG}), run)[0] == "not_used"


def test_what_a_summary_lost_is_not_blamed_on_the_answering_model(tmp_path):
    data = write_longmemeval(tmp_path / "lme.json", [("q", "multi-session", "7 May")])
    [instance] = json.loads(data.read_text(encoding="utf-8"))
    instance["haystack_sessions"][-1][0]["content"] += " And so on." * 50
    data.write_text(json.dumps([instance]), encoding="utf-8")
    with ModelServer(lambda call: "They chatted.") as server:
        run = score_system("summary[context_tokens=100]", server, data)
    (record,) = run.records()
    assert record.items[0].text == "They chatted."
    assert found(record.model_copy(update={"grade": WRONG}), run)[0] == "unknown"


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
