"""Faults that other memory benchmarks have shipped. Those of the formulas alone are in tests/judges."""

import json
import re
from dataclasses import replace

import pytest

from memtrial import InputError, Reply, ScoreSettings, export, open_benchmark, score
from memtrial.scoring.comparability import why_not_comparable
from tests.output.samples import locomo, locomo_refined, write_json
from tests.support.model_server import Fault
from tests.support.scoring import (
    Notebook,
    between,
    careful_model,
    fields_of,
    write_dataset,
    write_lines,
    write_longmemeval,
)


def only(run):
    (system,) = run.summary.systems.values()
    return system


def items(*sessions):
    return [{"text": "something", "sessions": [session]} for session in sessions]


def score_rows(data, rows, settings=None):
    return score(data, settings=settings, results=write_lines(data.parent / "mine.jsonl", rows))


@pytest.fixture
def one_query(tmp_path):
    return write_dataset(tmp_path / "one", types=["static_retrieval"])


def test_unknown_ids_keep_their_rank(one_query):
    ranking = items(*(f"nowhere-{number}" for number in range(50)), "p0-s1")
    system = only(score_rows(one_query, [{"query_id": "p0-q1", "items": ranking}], ScoreSettings(k=100)))
    assert system.metrics["recall@20"] == 0
    [warning] = [each for each in system.warnings if "unknown" in each]
    assert "such as 'nowhere-0'" in warning


def test_missing_predictions_stay_in_the_denominator(tmp_path):
    data = write_dataset(tmp_path / "many", types=["static_retrieval"] * 128)
    run = score_rows(data, [{"query_id": "p0-q1", "items": items("p0-s1")}])
    system = only(run)
    assert system.metrics["recall@10"] == 1 / 128
    assert (system.queries, system.missing, system.errors, run.summary.ok) == (128, 127, 127, False)


def test_queries_with_the_same_words_are_scored_apart(tmp_path):
    data = write_dataset(tmp_path / "twins", personas=2, types=["static_retrieval"])
    run = score_rows(data, [{"query_id": f"p{number}-q1", "items": items("p0-s1")} for number in (0, 1)])
    assert len({record.query for record in run.records()}) == 1
    assert [record.metrics["recall@5"] for record in run.records()] == [1, 0]


def test_a_result_keyed_by_words_that_two_queries_share_is_missing(tmp_path):
    data = write_dataset(tmp_path / "twins", personas=2, types=["static_retrieval"])
    question = "What is in locker1?"
    ranked = [{"res_type": "chunk", "chunk_id": "p0-s1", "content": "x"}]
    results = tmp_path / "by_text.json"
    results.write_text(json.dumps({question: {"question": question, "ranked_items": ranked}}), "utf-8")
    system = only(score(data, results=results))
    assert (system.missing, system.metrics["recall@5"]) == (2, 0)
    assert any(question in warning for warning in system.warnings)


def test_items_beyond_k_are_cut(one_query):
    class Generous(Notebook):
        def search(self, *args, **kwargs):
            return items(self.sessions[3]["id"]) * 29 + items(self.sessions[1]["id"])

    rows = [{"query_id": "p0-q1", "items": items(*["p0-s3"] * 29, "p0-s1")}]
    for run in (
        score(one_query, Generous, ScoreSettings(k=10)),
        score_rows(one_query, rows, ScoreSettings(k=10)),
    ):
        (record,) = run.records()
        assert (record.items_returned, record.metrics["recall@5"]) == (10, 0)
        assert any("--k" in warning for warning in only(run).warnings)


def test_a_history_shorter_than_k_is_warned_of(tmp_path):
    short = score(write_dataset(tmp_path / "short", sessions=6), "recent", ScoreSettings(k=10))
    long = score(write_dataset(tmp_path / "long", sessions=30), "recent", ScoreSettings(k=10))
    assert "are uninformative" in short.summary.warnings[0]
    assert long.summary.warnings == ()


class Recorder(Notebook):
    def __init__(self):
        super().__init__()
        self.seen = []

    def reset(self, user):
        self.seen.append(user)

    def add(self, user, session):
        self.seen.append(session)

    def search(self, user, query, time, context, k):
        self.seen.append([query, time, context, k])
        return []


def test_no_label_reaches_the_system(data, tmp_path):
    recorder = Recorder()
    score(data, recorder)
    score(write_longmemeval(tmp_path / "lme.json", [("race_abs", "knowledge-update", "never")]), recorder)
    assert "locker1" in str(recorder.seen) and "7 May" in str(recorder.seen)
    labels = r"p0|gold|static_retrieval|moving|It holds|answer|filler|_abs|knowledge|never"
    assert not re.findall(labels, str(recorder.seen))


def test_the_system_sees_earlier_sessions_only_with_their_own_times(one_query):
    recorder = Recorder()
    score(one_query, recorder)
    _, *added, searched = recorder.seen
    assert [session["time"] for session in added] == [f"2023-05-{day:02}T09:30:00" for day in range(8, 14)]
    assert "yesterday" in added[0]["turns"][0]["text"]
    assert searched[:3] == ["What is in locker1?", "2023-05-14T09:30:00", []]


def test_a_bad_date_is_an_error(tmp_path):
    path = write_longmemeval(tmp_path / "lme.json", [("race", "multi-session", "7 May")])
    path.write_text(path.read_text("utf-8").replace("2023/06/01 (Thu) 10:00", "soon"), "utf-8")
    with pytest.raises(InputError, match=r"lme\.json.*question_date.*soon"):
        score(path, "bm25")


@pytest.mark.parametrize(
    ("reply", "accuracy"), [("INCORRECT", None), ('{"reason": "Not correct.", "verdict": "incorrect"}', 0)]
)
def test_a_verdict_is_not_found_by_substring(tmp_path, server, judged, reply, accuracy):
    server.respond = lambda call: reply
    data = write_longmemeval(tmp_path / "lme.json", [("race", "multi-session", "7 May")])
    run = score_rows(data, [{"question_id": "race", "hypothesis": "9 May"}], judged())
    assert only(run).metrics.get("accuracy") == accuracy


@pytest.mark.parametrize("broken", [Fault.empty(), Fault.cut_off(), '{"reason": "Great.", "score": 30}'])
def test_a_broken_verdict_is_retried_then_absent_and_counted(data, server, judged, broken):
    server.respond = lambda call: broken if "locker2" in call.user else careful_model(call)
    rows = [{"query_id": "p0-q1", "answer": "$100"}, {"query_id": "p0-q2", "answer": "$200"}]
    run = score_rows(data, rows, judged())
    system = only(run)
    assert sum("locker2" in call.user for call in server.calls) > 1
    assert (system.metrics["qa_score"], system.counts["qa_score"]) == (3, 1)
    assert (system.unjudged, system.errors, run.summary.ok) == (1, 0, False)


@pytest.mark.parametrize(("answer", "accuracy", "calls"), [(" ", 0, 0), ("I don't know", 1, 1)])
def test_abstention_needs_words_and_has_its_own_rule(tmp_path, server, judged, answer, accuracy, calls):
    data = write_longmemeval(tmp_path / "lme.json", [("race_abs", "temporal-reasoning", "7 May")])
    system = only(score_rows(data, [{"question_id": "race_abs", "hypothesis": answer}], judged()))
    assert system.metrics == {"accuracy": accuracy}
    assert ["never said" in call.user and "off by one" not in call.user for call in server.calls] == [
        True
    ] * calls


def test_a_type_that_is_left_out_leaves_the_numerator_too(tmp_path, judged):
    data = write_dataset(tmp_path / "four", types=["static_retrieval"] * 2 + ["abstention"] * 2)
    answers = ["$100", "$999", "I don't know", "I don't know"]
    rows = [{"query_id": f"p0-q{number}", "answer": answer} for number, answer in enumerate(answers, 1)]
    assert only(score_rows(data, rows, judged())).metrics["qa_share_3"] == 0.75
    assert only(score_rows(data, rows, judged(skip_types=("abstention",)))).metrics["qa_share_3"] == 0.5


def test_both_rubrics_tell_the_judge_to_deny_a_vague_answer(tmp_path, one_query, server, judged):
    """Whether a real judge obeys is what check-judge measures."""
    vague = "some time that spring"
    theirs = write_longmemeval(tmp_path / "lme.json", [("race", "multi-session", "7 May")])
    yes_no = only(score_rows(theirs, [{"question_id": "race", "hypothesis": vague}], judged()))
    ours = only(score_rows(one_query, [{"query_id": "p0-q1", "answer": vague}], judged()))
    first, second = server.calls
    assert "incorrect if it gives only part, is vaguer than the reference" in first.user
    assert "1: it is generic or vague" in second.system
    assert between("answer", first.user) == between("answer", second.user) == vague
    assert (yes_no.metrics["accuracy"], ours.metrics["qa_score"], ours.metrics["qa_share_3"]) == (0, 1, 0)


@pytest.mark.parametrize(
    ("answer", "f1"), [("2021", 1), ("two years before", 1), ("two years", 0.8), ("No", 0)]
)
def test_any_one_of_a_list_of_answers_is_right(tmp_path, answer, f1):
    data = write_json(tmp_path / "refined.json", locomo_refined())
    first, _ = score_rows(data, [{"query_id": "conv-1/0", "answer": answer}]).records()
    assert first.metrics["f1"] == pytest.approx(f1)


def test_every_judge_of_a_run_is_shown_each_right_answer(tmp_path, server, judged):
    data = write_longmemeval(tmp_path / "lme.json", [("race", "multi-session", ["7 May", "Sunday"])])
    results = write_lines(tmp_path / "mine.jsonl", [{"question_id": "race", "hypothesis": "Sunday"}])
    score(data, settings=judged(), results=results, out="run")
    score("run", settings=judged(model=None, judge="openai/second"))
    shown = "comes closest to.\nReference: 7 May\nReference: Sunday\n"
    assert [shown in call.user for call in server.calls] == [True, True]


def test_an_export_keeps_each_right_answer(tmp_path):
    export(write_json(tmp_path / "refined.json", locomo_refined()), format="longmemeval", out="out.json")
    (case,) = next(open_benchmark("out.json").timelines()).cases
    assert (case.reference, case.alternatives) == ("2021", ("Two years before",))


@pytest.mark.parametrize(
    ("said", "answer", "f1"),
    [
        ("<think>It is not mentioned, so I guess.</think>\n2021", "2021", 1),
        ("<think>2021, not mentioned", "", 0),
    ],
)
def test_a_systems_thinking_earns_and_costs_nothing(tmp_path, said, answer, f1):
    class Thinker(Notebook):
        def search(self, *args, **kwargs):
            return Reply(answer=said)

    run = score(write_json(tmp_path / "talk.json", locomo()), Thinker, ScoreSettings())
    moved, _, trick = run.records()
    assert (moved.answer, moved.metrics["f1"], trick.metrics["f1"]) == (answer, f1, 0)
    assert any("unclosed thinking block" in warning for warning in only(run).warnings) == (not answer)


def test_a_failed_add_does_not_store_a_session_twice(one_query):
    class Flaky(Notebook):
        failed = False

        def add(self, user, session):
            super().add(user, session)
            if len(self.sessions) == 3 and not self.failed:
                self.failed = True
                raise ConnectionError("stored, but the reply was lost")

    flaky = Flaky()
    system = only(score(one_query, flaky))
    assert len(flaky.sessions) == len({session["id"] for session in flaky.sessions}) == 6
    assert (system.errors, system.metrics["recall@5"]) == (0, 1)
    assert any("replayed" in warning for warning in system.warnings)


def test_cost_includes_ingestion(tmp_path, server, judged):
    class Spender(Notebook):
        def add(self, user, session):
            return {"usage": {"input_tokens": 400, "output_tokens": 100}}

    def metered(call):
        tokens = 10 if fields_of(call) else 100
        message = {"role": "assistant", "content": careful_model(call)}
        usage = {"prompt_tokens": tokens - 1, "completion_tokens": 1, "total_tokens": tokens}
        choice = {"index": 0, "finish_reason": "stop", "message": message}
        return Fault.raw(json.dumps({"model": call.model, "choices": [choice], "usage": usage}))

    server.respond = metered
    data = write_longmemeval(tmp_path / "lme.json", [("race", "multi-session", "7 May")])
    usage = only(score(data, Spender, judged())).usage
    itemised = {
        stage: each["input_tokens"] + each["output_tokens"] for stage, each in usage["by_stage"].items()
    }
    assert itemised == {"ingestion": 1000, "answer": 100, "judge": 10}
    assert (usage["total_tokens"], usage["unreported"], usage["cost"]) == (1110, ["search"], None)


def test_runs_with_different_judges_are_not_comparable(data, tmp_path, judged):
    first = score(data, "none", judged())
    hashes = first.manifest.prompt_hashes | {"qa_judge": "0"}
    reworded = replace(first, manifest=first.manifest.model_copy(update={"prompt_hashes": hashes}))
    other_data = write_dataset(tmp_path / "other", sessions=8)

    def reasons(second):
        return [reason.partition(":")[0] for reason in why_not_comparable(first, second)]

    assert reasons(score(data, "bm25", judged(concurrency=2))) == []
    assert reasons(score(data, "none", judged(judge="openai/other"))) == ["different judge models"]
    assert reasons(reworded) == ["different qa_judge prompts"]
    assert reasons(score(other_data, "none", judged(limit=1))) == [
        "different data",
        "different sample sizes",
    ]


def test_a_sample_keeps_a_rare_type(tmp_path):
    questions = [(f"q{n}" + "_abs" * (n < 30), "multi-session", "7 May") for n in range(499)]
    data = write_longmemeval(tmp_path / "lme.json", [*questions, ("rare", "knowledge-update", "7 May")])
    summary = score(data, "none", ScoreSettings(limit=50)).summary
    assert summary.sample == {"abstention": 3, "knowledge-update": 1, "multi-session": 46}
