import pytest

from memtrial import InputError, open_benchmark
from memtrial.output.result_files import Prediction, ResultItem
from memtrial.output.results import Results, read_results
from tests.output.samples import (
    locomo,
    locomo_refined,
    longmemeval,
    our_results,
    realmem,
    realmem_results,
    write_json,
    write_lines,
)

ANA, BO = "Ana_Ruiz/Q-0001", "Bo_Lund/Q-0001"
QUESTION = "Which bed gets the beans?"


@pytest.fixture
def benchmark_of(tmp_path):
    def _open(*files):
        for number, data in enumerate(files):
            write_json(tmp_path / "data" / f"{number}.json", data)
        return open_benchmark(tmp_path / "data")

    return _open


@pytest.fixture
def out(tmp_path):
    return tmp_path / "results.json"


@pytest.mark.parametrize("write", [write_lines, write_json])
def test_our_format(benchmark_of, out, write):
    items = (ResultItem("Beans go north.", ("uuid1", "uuid2")), ResultItem("A hunch.", ()))
    results = read_results(write(out, our_results()), benchmark_of(realmem()))
    assert results == Results({ANA: Prediction(items, "North.")}, [])


@pytest.mark.parametrize("key", ["Q-0001", QUESTION, ANA])
def test_realmem_chunks_rank_sessions_by_identifier(benchmark_of, out, key):
    items = (ResultItem("It rained.", ("uuid2",)), ResultItem("beans", ()))
    results = read_results(write_json(out, realmem_results(key)), benchmark_of(realmem()))
    assert results == Results({ANA: Prediction(items, "North.")}, [])


def test_longmemeval_hypotheses_are_answers_alone(benchmark_of, out):
    lines = [{"question_id": "hens", "hypothesis": 4}, {"question_id": "hens_abs", "hypothesis": ""}]
    results = read_results(write_lines(out, lines), benchmark_of(longmemeval()))
    assert results == Results({"hens": Prediction((), "4"), "hens_abs": Prediction((), "")}, [])


@pytest.mark.parametrize(
    "corpus_ids",
    [("trip_1", "answer_a"), ("trip_1", "noans_a"), ("trip_1_1", "answer_a_1"), ("trip_1_3", "noans_a_3")],
)
def test_longmemevals_retrieval_log_is_read_by_session_or_by_turn(benchmark_of, out, corpus_ids):
    instance = longmemeval()[0] | {
        "haystack_session_ids": ["answer_a", "trip", "trip_1"],
        "haystack_dates": ["2023/05/08 (Mon) 10:00"] * 3,
        "haystack_sessions": [[{"role": "user", "content": "Hi"}]] * 3,
        "answer_session_ids": ["answer_a"],
    }
    ranked = [{"corpus_id": each, "text": "Hi", "timestamp": ""} for each in corpus_ids]
    line = instance | {"retrieval_results": {"query": "?", "ranked_items": ranked, "metrics": {}}}
    results = read_results(write_lines(out, [line]), benchmark_of([instance]))
    items = (ResultItem("Hi", ("trip_1",)), ResultItem("Hi", ("answer_a",)))
    assert results == Results({"hens": Prediction(items, answer=None)}, [])


@pytest.mark.parametrize("key", ["Q-0001", QUESTION])
def test_a_key_that_fits_two_queries_leaves_both_missing(benchmark_of, out, key):
    results = read_results(write_json(out, realmem_results(key)), benchmark_of(realmem(), realmem("Bo_Lund")))
    assert results.predictions == {}
    [warning] = results.warnings
    assert "ambiguous" in warning and key in warning


def test_the_question_tells_personas_apart(benchmark_of, out):
    benchmark = benchmark_of(realmem(), realmem("Bo_Lund", "And the peas?"))
    results = read_results(write_json(out, realmem_results(question="And the peas?")), benchmark)
    assert list(results.predictions) == [BO]


@pytest.mark.parametrize("layout", ["{}_results.json", "{}/results.json"])
def test_file_names_tell_personas_apart(benchmark_of, tmp_path, layout):
    folder = tmp_path / "results"
    folder.mkdir()
    for name in ("Ana_Ruiz", "Bo Lund"):
        write_json(folder / layout.format(name), {"Q-0001": {"generated_answer": name}})
    results = read_results(folder, benchmark_of(realmem(), realmem("Bo_Lund")))
    assert results.predictions == {ANA: Prediction((), "Ana_Ruiz"), BO: Prediction((), "Bo Lund")}


def test_another_personas_result_is_not_scored_under_the_same_id(benchmark_of, out):
    results = read_results(
        write_json(out, realmem_results(question="And the peas?")), benchmark_of(realmem())
    )
    assert results.predictions == {}
    assert "question does not match their query" in results.warnings[0]


def test_unknown_keys_are_warned_about_and_unknown_sessions_keep_their_rank(benchmark_of, out):
    ranking = [f"x{number}" for number in range(50)] + ["uuid1"]
    lines = [
        {"query_id": ANA, "items": [{"text": "", "sessions": [each]} for each in ranking]},
        {"query_id": "Q-9", "items": [{"text": "", "session": "uuid1"}]},
    ]
    results = read_results(write_lines(out, lines), benchmark_of(realmem()))
    assert [item.sessions[0] for item in results.predictions[ANA].items] == ranking
    examples = [warning.partition(": ")[2] for warning in results.warnings]
    assert examples == ["'session'", "'Q-9'"]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([*our_results(), {"query_id": "Q-0001", "items": []}], "line 2: a second result .*line 1"),
        ([{"query_id": ANA, "items": [{"sessions": "uuid1"}]}], r"line 1: field items\[0\].sessions: .*list"),
        ([{"query_id": ANA}], "line 1: field items: is missing"),
        ([{"items": []}], "line 1: field query_id: is missing"),
        ([{"question_id": ANA}], "line 1: field hypothesis: is missing"),
        ([{"Q-0001": {"ranked_items": [{"res_type": "chunk"}]}}], "key 'Q-0001': .*needs a chunk_id"),
        ([{"0": [{"question": QUESTION, "answer": "North."}]}], "not a known results file"),
        (
            [{"question": QUESTION, "a_prediction": "N", "b_prediction": "S"}],
            "'a_prediction', 'b_prediction'",
        ),
        ([{"0": [{"question": QUESTION, "response": "N"}] * 2}], r"\['0'\]\[1\]: a second result"),
        ([{"id": 1}], "not a known results file"),
        ([{"id": 1}, {"id": 2}], "not a known results file"),
        ([], "the file is empty"),
    ],
)
def test_malformed_results_are_errors(benchmark_of, out, lines, message):
    with pytest.raises(InputError, match=rf"results\.json.*{message}"):
        read_results(write_lines(out, lines), benchmark_of(realmem()))


MOVED = "When did Ida move?"


def answers(results):
    return {case_id: prediction.answer for case_id, prediction in results.predictions.items()}


def conversations(**asked):
    """Each question is a text, or a text and its category."""

    def question(text, category=4):
        return {"question": text, "answer": "Yes", "category": category, "evidence": ["D2:1"]}

    return [
        locomo()[0] | {"sample_id": name, "qa": [question(*each) for each in questions]}
        for name, questions in asked.items()
    ]


HARNESSES = {
    "mem0": lambda q, a: {"1": [{"question": q, "answer": "2021", "category": "2", "response": a}]},
    "zep": lambda q, a: {"locomo_experiment_user_1": [{"question": q, "answer": a, "golden_answer": 2021}]},
    "memos": lambda q, a: {"lme_exper_user_v1_1": {"question": q, "answer": a, "golden_answer": 2021}},
    "locomo": lambda q, a: [{"sample_id": "b", "qa": [{"question": q, "answer": 2021, "m_prediction": a}]}],
    "a-mem": lambda q, a: {
        "aggregate_metrics": {"overall": {"std": float("nan")}},
        "individual_results": [{"sample_id": 1, "question": q, "prediction": a, "reference": 2021}],
    },
    "hindsight": lambda q, a: {
        "item_results": [
            {
                "item_id": "b",
                "metrics": {
                    "detailed_results": [{"question": q, "correct_answer": 2021, "predicted_answer": a}]
                },
            }
        ]
    },
}


@pytest.mark.parametrize("harness", HARNESSES)
def test_a_harness_gives_its_answer_to_the_conversation_that_it_names(benchmark_of, out, harness):
    benchmark = benchmark_of(conversations(a=[(MOVED, 2)], b=[(MOVED, 2)]))
    results = read_results(write_json(out, HARNESSES[harness](MOVED, "In May")), benchmark)
    assert results == Results({"b/0": Prediction((), "In May")}, [])


def test_a_harness_may_have_run_on_more_conversations_than_are_scored(benchmark_of, out):
    def rows(answer, *questions):
        return [{"question": each, "response": answer} for each in questions]

    write_json(out, {"0": rows("first", "Who?", "Why?"), "1": rows("second", "Who?", "How?")})
    results = read_results(out, benchmark_of(conversations(b=[("Who?",), ("How?",)])))
    assert answers(results) == {"b/0": "second", "b/1": "second"}
    assert "does not have" in results.warnings[0]


def test_a_repeated_question_goes_by_its_category_and_then_in_order(benchmark_of, out):
    benchmark = benchmark_of(conversations(a=[("Who?", 4), ("Who?", 4), ("Who?", 5)]))
    rows = [{"question": "Who?", "category": c, "response": a} for c, a in ((5, "z"), (4, "x"), (4, "y"))]
    assert answers(read_results(write_json(out, {"0": rows}), benchmark)) == {
        "a/0": "x",
        "a/1": "y",
        "a/2": "z",
    }


@pytest.mark.parametrize("answer", [None, "ERROR: Failed to generate answer"])
def test_a_harnesss_failure_is_no_answer(benchmark_of, out, answer):
    results = read_results(write_json(out, HARNESSES["hindsight"](MOVED, answer)), benchmark_of(locomo()))
    assert results == Results({}, ["queries that the harness failed on count as missing: 'conv-1/0'"])


def test_locomos_retrieved_turns_rank_their_sessions(benchmark_of, out):
    row = {"question": MOVED, "m_prediction": "2021", "m_prediction_context": ["D2:1", "S10", "D9:9"]}
    results = read_results(write_json(out, [{"sample_id": "conv-1", "qa": [row]}]), benchmark_of(locomo()))
    assert results.predictions["conv-1/0"].items == (
        ResultItem("Ida: I moved in 2021.", ("session_2",)),
        ResultItem("", ("session_10",)),
        ResultItem("", ("D9:9",)),
    )


def test_locomo_refineds_ids_fit_its_own_questions_only(benchmark_of, out):
    write_lines(out, [{"qa_id": "conv-1#q0001", "predicted_answer": "A kite"}])
    assert answers(read_results(out, benchmark_of(locomo_refined()))) == {"conv-1/1": "A kite"}
    assert answers(read_results(out, benchmark_of(locomo()))) == {}


def test_two_harnesses_files_are_not_mixed(benchmark_of, tmp_path):
    write_json(tmp_path / "both/mem0.json", {"0": [{"question": MOVED, "response": "May"}]})
    write_json(tmp_path / "both/zep.json", HARNESSES["zep"](MOVED, "June"))
    with pytest.raises(InputError, match="a second result"):
        read_results(tmp_path / "both", benchmark_of(locomo()))


@pytest.mark.parametrize(
    ("said", "visible"),
    [
        ("<think>\nSouth?\n</think>\n\nNorth.", "North."),
        ("South?</think>North.", "North."),
        ("<think>North, or", ""),
        ("Close it with `</think>`.", "Close it with `</think>`."),
    ],
)
def test_thinking_is_no_part_of_an_answer(benchmark_of, out, said, visible):
    benchmark = benchmark_of(realmem())
    for data in ([{"question_id": ANA, "hypothesis": said}], HARNESSES["mem0"](QUESTION, said)):
        assert answers(read_results(write_json(out, data), benchmark)) == {ANA: visible}
    results = read_results(write_lines(out, [{"query_id": ANA, "blanks": [said]}]), benchmark)
    assert results.predictions == {ANA: Prediction(blanks=(visible,))}
    assert ["unclosed thinking" in warning for warning in results.warnings] == [True] * (not visible)
