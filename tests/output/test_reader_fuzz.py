"""Whatever is done to one place in a good file, reading it gives data or a one-line error."""

from contextlib import contextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memtrial import MemtrialError, open_benchmark
from memtrial.output.results import read_results
from tests.output import samples

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

REMOVED = object()
ODD_VALUES = [REMOVED, None, True, -1, 0, 10**30, 1.5, "", "a\nb", "\ud83d", "uuid3", "ana-900", [], [[]], {}]


def places(data):
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def damage(draws, data):
    choices = list(places(data))
    parent, key = choices[draws.draw(st.integers(0, len(choices) - 1))]
    value = draws.draw(st.sampled_from(ODD_VALUES))
    if value is REMOVED:
        del parent[key]
    else:
        parent[key] = value


@contextmanager
def any_error_names(path):
    try:
        yield
    except MemtrialError as error:
        assert str(error).startswith(str(path))
        assert str(error).isprintable()


def check_timelines(benchmark):
    for timeline in benchmark.timelines():
        assert timeline.model_dump_json()
        for case in timeline.cases:
            earlier = {session.id for session in timeline.sessions[: case.after]}
            assert all(earlier.issuperset(point.sessions) for point in case.gold)


@pytest.mark.parametrize("sample", [samples.realmem, samples.locomo, samples.longmemeval, samples.beam_rows])
@seeded
@given(st.data())
def test_public_formats(tmp_path_factory, sample, draws):
    data = sample()
    damage(draws, data)
    path = samples.write_json(tmp_path_factory.getbasetemp() / "fuzzed.json", data)
    with any_error_names(path):
        check_timelines(open_benchmark(path))
        open_benchmark(path).defects()


@seeded
@given(st.data())
def test_dataset_folders(tmp_path_factory, draws):
    files = samples.dataset(["ana"])
    damage(draws, files[draws.draw(st.sampled_from(list(files)))])
    folder = samples.write_dataset(tmp_path_factory.getbasetemp() / "fuzzed-dataset", files)
    with any_error_names(folder):
        check_timelines(open_benchmark(folder))


@pytest.mark.parametrize(
    ("sample", "write"),
    [
        (samples.our_results, samples.write_lines),
        (samples.realmem_results, samples.write_json),
        (samples.mem0_results, samples.write_json),
    ],
)
@seeded
@given(st.data())
def test_results(tmp_path_factory, sample, write, draws):
    folder = tmp_path_factory.getbasetemp()
    benchmark = open_benchmark(samples.write_json(folder / "fuzzed.json", samples.realmem()))
    data = sample()
    damage(draws, data)
    path = write(folder / "fuzzed-results.json", data)
    with any_error_names(path):
        results = read_results(path, benchmark)
        assert list(results.predictions) == ["Ana_Ruiz/Q-0001"] or results.warnings
