"""From a score to its cause: the headline, the passage behind a miss, users' metrics, and gates."""

import csv
import json
from pathlib import Path

import pytest

from memtrial import InputError, MemtrialError, ScoreSettings, compare, explain, export, metric, score
from tests.support.scoring import Notebook, write_dataset

FILLER = "We talked about the weather. " * 30


class Wordy(Notebook):
    """Has only the old value of locker 1, deep in an item, and buries locker 2 past the 20th item."""

    def search(self, user, query, time, context, k):
        found = super().search(user, query, time, context, k)
        if "locker1" in query:
            return [each | {"text": FILLER + each["text"]} for each in found[1:]]
        return [{"text": "Hello."}] * 22 + found if "locker2" in query else found


class SmallTalk(Notebook):
    def search(self, user, query, time, context, k):
        return [each | {"text": "Nice day."} for each in super().search(user, query, time, context, k)]


@pytest.fixture
def data(tmp_path):
    types = ("dynamic_updating", *["static_retrieval"] * 5)
    return write_dataset(tmp_path / "data", personas=2, sessions=9, types=types)


def plain(**settings):
    return ScoreSettings(retrieval_only=True, **settings)


def characters(query, retrieved):
    """The length of all that was returned."""
    return sum(len(item.text) for item in retrieved.items)


def test_the_ranking_and_the_misses_are_one_measure(data):
    summary = score(data, ["none", SmallTalk, Wordy, "oracle", Notebook], plain(context="memory")).summary
    assert summary.systems["SmallTalk"].metrics["recall@10"] == 1
    assert summary.headline == "delivered"
    assert [(each.system, each.bound, each.lead_is_real) for each in summary.ranking] == [
        ("oracle", "ceiling", None),
        ("Notebook", None, False),
        ("Wordy", None, False),
        ("SmallTalk", None, None),
        ("none", "floor", None),
    ]
    for system in summary.systems.values():
        misses = sum(map(len, system.misses.values()))
        assert system.metrics["delivered"] == pytest.approx(1 - misses / system.queries)


@pytest.mark.slow
def test_the_terminal_prints_one_screen(data, run_cli):
    own = f"{Path(__file__).parents[2]}/examples/word_memory.py:WordMemory"
    command = ("score", data, "--system", f"bm25,none,oracle,{own}", "--system", "recent[k=1]", "--out", "r")
    out = run_cli(*command).stdout
    assert len(out.splitlines()) <= 24 and own in out and "system 4" not in out
    assert out.count("needs a model") == 1 and "ceiling" in out and "show r p0-q" in out
    details = run_cli(*command, "--details").stdout
    assert "paired difference" in details and "-0.00" not in details and "system 4" not in details


def test_a_miss_shows_the_passage_that_decided_it(data, run_cli):
    run = score(data, [Wordy, SmallTalk, "none"], plain(context="memory"), out="r")
    stale, buried = (" ".join(run_cli("show", "r", query).stdout.split()) for query in ("p0-q1", "p0-q2"))
    assert "Wordy: Stale value" in stale and "holds the earlier value" in stale and "weather" not in stale
    assert 'Item 23 holds "$200", but these words did not fit in the context: > ' in buried
    assert 'does not state this fact\'s value, "$200"' in buried
    assert "no item names p0-s2" in buried
    assert "Wordy missed 4 of 12" in explain(run)
    assert run_cli("show", "r", "p9-q9").code == run_cli("show", "r", "p0-q1", "--system", "x").code == 2
    export(run, "csv", "r.csv")
    with Path("r.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert (rows[1]["cause"], "Item 23" in rows[1]["passages"]) == ("Ranked too low", True)


def test_a_users_metric_works_wherever_ours_do(data, run_cli):
    Path("mine.py").write_text(
        "import memtrial\n@memtrial.metric(lower_is_better=True)\n"
        "def returned(query, retrieved):\n    return len(retrieved.items)\n"
    )
    Path("score.yaml").write_text("metrics: mine.py:returned")
    command = ("score", data, "--config", "score.yaml", "--json", "--system")
    few = run_cli(*command, "recent[k=1]", "--out", "few", "--fail-under", "returned=1")
    many = run_cli(*command, "recent[k=2]", "--out", "many", "--fail-under", "static_retrieval:returned=1")
    assert (few.code, many.code) == (0, 1)
    system = json.loads(many.stdout)["systems"]["recent[k=2]"]
    assert system["metrics"]["returned"] == system["by_type"]["static_retrieval"]["metrics"]["returned"] == 2
    assert compare("few", "many").systems[0].metrics["returned"].verdict == "worse"
    assert not compare("few", "many", max_drop={"returned": 0.5}).ok
    assert '"name":"returned"' in Path("many/report.html").read_text(encoding="utf-8")


def test_it_sees_whole_items_and_a_failure_earns_the_worst(data):
    class Broken(Notebook):
        def search(self, user, query, time, context, k):
            raise ValueError

    cheap = metric(name="size", lower_is_better=True, top=5000)(lambda *given: characters(*given))
    run = score(data, [Wordy, Broken], plain(metrics=[characters, cheap]))
    assert next(run.records()).metrics["characters"] > len(FILLER)
    assert [run.summary.systems["Broken"].metrics[name] for name in ("characters", "size")] == [0, 5000]
    assert run.summary.own_metrics["characters"].meaning == "The length of all that was returned"


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (metric(name="m")(lambda query, retrieved: 1 / 0), "m, on query p0-q1, raised ZeroDivisionError"),
        (metric(name="m")(lambda query, retrieved: "1"), "should return a number"),
        (metric(name="m")(lambda query, retrieved: float("nan")), "should return a number"),
        (metric(name="m", top=1)(lambda query, retrieved: 2), "must run from 0 to 1"),
        (metric(name="exact")(lambda query, retrieved: 1), "already a metric named exact"),
        (lambda query, retrieved: 1, "is not a valid metric name"),
        (len, "must be a function of"),
        ("absent.py:f", "cannot be loaded"),
    ],
)
def test_a_faulty_metric_is_named(data, function, cause):
    with pytest.raises(MemtrialError, match=cause):
        score(data, "bm25", plain(metrics=function))


@pytest.mark.parametrize(
    ("gate", "passes"),
    [
        ("stale_rate=0.5", False),
        ("stale_rate=1", True),
        ("context_tokens=10", False),
        ("context_tokens=1000", True),
        ("static_retrieval:delivered=0.8", True),
        ("Wordy:dynamic_updating:delivered=0.1", False),
        ("search_p95_ms=0", False),
        ("add_mean_ms=1e6", True),
        ("cost=100", False),  # A system that reports no usage has no known cost.
    ],
)
def test_a_gate_holds_any_figure_in_its_own_direction(data, gate, passes):
    assert score(data, Wordy, plain(fail_under=gate)).summary.ok == passes


@pytest.mark.parametrize("gate", ["statik:delivered=1", "static_retrieval:cost=1", "context_tokens=inf"])
def test_a_gate_that_cannot_be_meant_is_refused_before_the_run(data, gate):
    with pytest.raises(InputError, match="--fail-under"):
        score(data, Wordy, plain(fail_under=gate), out="r")
    assert not Path("r").exists()


def test_compare_gates_a_type_and_the_resources(data):
    before, after = (score(data, system, plain()) for system in (Notebook, Wordy))
    limits = {"dynamic_updating:delivered": 0.5, "static_retrieval:delivered": 0.5, "context_tokens": 1}
    failures = compare(before, after, max_drop=limits | {"search_median_ms": 1e6}).failures
    assert [each.split()[1] for each in failures] == ["dynamic_updating:delivered", "context_tokens"]
    with pytest.raises(InputError, match="types, skills and hurdles dynamic_updating"):
        compare(before, after, max_drop={"statik:delivered": 0})
