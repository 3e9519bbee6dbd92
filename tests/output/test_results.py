import pytest

from memtrial.errors import InputError
from memtrial.output.benchmark import open_benchmark
from memtrial.output.results import Prediction, ResultItem, Results, read_results
from tests.output.samples import longmemeval, our_results, realmem, realmem_results, write_json, write_lines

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
    assert "question is not that of the query" in results.warnings[0]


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
        ([{"id": 1}], "not a known results file"),
        ([{"id": 1}, {"id": 2}], "not a known results file"),
        ([], "the file is empty"),
    ],
)
def test_malformed_results_are_errors(benchmark_of, out, lines, message):
    with pytest.raises(InputError, match=rf"results\.json.*{message}"):
        read_results(write_lines(out, lines), benchmark_of(realmem()))
