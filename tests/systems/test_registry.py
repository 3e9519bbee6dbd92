import json
import re

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from memtrial import InputError, list_systems
from memtrial.cli.systems import systems_command
from memtrial.models import embeddings
from memtrial.systems.definition import installed_versions
from memtrial.systems.registry import CATALOGUE, load_definition, resolve_system, split_systems
from memtrial.systems.selection import read_selection, write_selection
from tests.support.replaying import case, run, timeline


@pytest.mark.parametrize(
    ("text", "specs"),
    [
        ("bm25, oracle,,bm25,", ["bm25", "oracle"]),
        ("cmd:run --tags a,b,bm25", ["cmd:run --tags a,b", "bm25"]),
        ("cmd:run 'x,none,y',cmd:other", ["cmd:run 'x,none,y'", "cmd:other"]),
        ("cmd:run,a.b:C,http://localhost:1", ["cmd:run", "a.b:C", "http://localhost:1"]),
    ],
)
def test_splitting(text, specs):
    assert split_systems(text) == specs


def test_naming_no_system_is_refused():
    with pytest.raises(InputError, match="no system"):
        split_systems(" , ")


@pytest.mark.parametrize(
    ("spec", "named"),
    [
        ("BM52", "Did you mean 'bm25'?"),
        ("zzz", "Give one of oracle, none"),
        ("mine.py", "mine.py:MyMemory"),
        ("absent.py:Memory", "there is no file absent.py"),
        ("absent_module:Memory", "No module named 'absent_module'"),
        ("json:Absent", "has no attribute 'Absent'"),
        ("json:JSONDecoder", "no method reset or add or search"),
        ("cmd:", "needs a command"),
        ("cmd:no-such-program x", "'no-such-program' is not a program"),
        ("cmd:run 'open", "no closing quotation"),
        ("http://", "needs a valid host"),
        ("http://localhost:port", "cannot be read"),
    ],
)
def test_a_system_that_cannot_start_is_refused_with_the_cause(spec, named):
    with pytest.raises(InputError, match=re.escape(named)):
        resolve_system(spec)


def test_a_module_that_exits_on_import_is_refused(tmp_path):
    (tmp_path / "script.py").write_text("import os; os._exit(5)", encoding="utf-8")
    with pytest.raises(InputError, match="code 5"):
        resolve_system(f"{tmp_path / 'script.py'}:Memory")


def test_secrets_in_a_url_stay_out_of_the_name():
    assert resolve_system("https://me:pw@localhost/api?key=1").name == "https://localhost/api#1d9bf9"


def test_a_missing_extra_gives_the_command_unless_a_provider_embeds(monkeypatch):
    monkeypatch.setattr(embeddings, "find_spec", lambda module: None)
    with pytest.raises(InputError, match=re.escape('pip install ".[embeddings]"')):
        resolve_system("hybrid")
    assert resolve_system("hybrid", embedding_model="openai/small").name == "hybrid"
    assert 'pip install ".[embeddings]"' in CliRunner().invoke(systems_command).stdout
    fixes = {system.name: system.fixes for system in list_systems()}
    assert (fixes["hybrid"], fixes["bm25"]) == (('pip install ".[embeddings]"',), ())


def test_an_entry_point_is_listed_and_runs(tmp_path, monkeypatch):
    files = {
        "acme-1.dist-info/METADATA": "Name: acme\nVersion: 1\n",
        "acme-1.dist-info/entry_points.txt": "[memtrial.systems]\nacme = acme_memory:Memory\n",
        "acme_memory.py": "class Memory:\n    reset = add = search = lambda *_, **__: {'answer': 'hello'}\n",
    }
    (tmp_path / "acme-1.dist-info").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    assert ("acme", "acme") in [(system.name, system.source) for system in list_systems()]
    assert run("acme", timeline(["a"], case("q", 1)))[0].answer == "hello"


def test_the_command_lists_as_json():
    listed = json.loads(CliRunner().invoke(systems_command, ["--json"]).stdout)["systems"]
    names = [system["name"] for system in listed if system["kind"] == "reference point"]
    assert names[0] == "oracle" and {"none", "recent", "full-context", "bm25", "dense", "hybrid"} <= set(
        names
    )


def test_every_option_is_described_and_none_is_k():
    options = [(name, option) for system in list_systems() for name, option in system.options.items()]
    assert options
    assert all(name != "k" and option.description for name, option in options)


def test_every_real_package_names_its_version():
    real = [each for each in map(load_definition, CATALOGUE) if each.kind == "real package"]
    assert real
    assert all(definition.packages() for definition in real)
    assert installed_versions("pytest") == {"pytest": pytest.__version__}


SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False)
TEXTS = st.text(" ,=[]{}\"\\'\n1aé") | st.sampled_from(["true", "False", "NaN", "1e999"])
OPTIONS = st.dictionaries(st.sampled_from(["k", "url", "a_b"]), SCALARS | TEXTS | st.lists(TEXTS, max_size=2))


@given(OPTIONS)
def test_any_options_survive_being_written_split_and_read(options):
    first, second = split_systems(f"{write_selection('recmem', options)},bm25")
    assert (read_selection(first), second) == (("recmem", options), "bm25")


@pytest.mark.parametrize(
    ("text", "system", "options"),
    [
        ("a[ top-n = 5 , fast=True, ]", "a", {"top_n": 5, "fast": True}),
        ("a[url=http://[::1]:80/?x=1]", "a", {"url": "http://[::1]:80/?x=1"}),
        ("http://[::1]:80[k=5]", "http://[::1]:80", {"k": 5}),
        ("old[1]/mine.py:Mine[k=5]", "old[1]/mine.py:Mine", {"k": 5}),
        ("cmd:run 'a[x=1]'", "cmd:run 'a[x=1]'", {}),
    ],
)
def test_reading(text, system, options):
    assert read_selection(text) == (system, options)


def test_a_command_ends_where_a_system_with_options_begins():
    assert split_systems("cmd:run a,b[x=1,y=2],bm25[k=5]") == ["cmd:run a,b[x=1,y=2]", "bm25[k=5]"]


def test_a_name_is_tidied_and_defaults_are_filled_in():
    spec = resolve_system("recmem[ recurrence = 4, k=5 ]", embedding_model="openai/small")
    assert (spec.name, spec.k, spec.options["recurrence"]) == ("recmem[k=5,recurrence=4]", 5, 4)
    assert "relevance" in spec.options


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bm25[k=0]", "k must be a whole number of 1 or more, not 0"),
        ("bm25[k=true]", "k must be a whole number"),
        ("bm25[k=5", "options are written as"),
        ("bm25[5]", "options are written as"),
        ("bm25[k=]", "cannot read the option 'k='"),
        ("bm25[k=1,k=2]", "given twice"),
        ("bm25[top=5]", "no option 'top'. It takes k."),
        ("recmem[recurrence=often]", "field recurrence: should be a valid integer"),
        ("http://localhost:1[x=1]", "no option but k"),
    ],
)
def test_bad_options_are_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        resolve_system(text)
