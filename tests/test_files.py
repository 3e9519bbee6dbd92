import inspect
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict

from memtrial import InputError, MemtrialError, Turn
from memtrial.files.json_stream import read_json_items
from memtrial.files.reading import (
    bookmark_json_lines,
    json_files,
    parse_record,
    read_json,
    read_json_lines,
    read_text,
    reread_records,
)
from memtrial.files.writing import atomic_write
from memtrial.files.yaml_reading import read_yaml

CLEAN = '{"name": "Zoë 🙂"}\n'
SAVED_AS = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "blank lines": f"\n \n{CLEAN}\n\n".encode(),
    "no last newline": CLEAN.strip().encode(),
    "utf-16-le": CLEAN.encode("utf-16-le"),
    "utf-16-be": CLEAN.encode("utf-16-be"),
    "utf-16-le bom": f"\ufeff{CLEAN}".encode("utf-16-le"),
    "utf-16-be bom": f"\ufeff{CLEAN}".encode("utf-16-be"),
}


def lines(path):
    return [value for _, value in read_json_lines(path)]


def items(path):
    return list(read_json_items(path))


READERS = [read_json, read_yaml, lines, items]


@pytest.fixture
def write(tmp_path):
    def _write(content):
        path = tmp_path / "input"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return _write


@pytest.mark.parametrize("form", SAVED_AS)
def test_every_way_of_saving_reads_like_the_clean_file(write, form):
    path = write(SAVED_AS[form])
    expected = {"name": "Zoë 🙂"}
    assert [read(path) for read in READERS] == [expected, expected, [expected], [expected]]
    assert read_text(path).strip() == CLEAN.strip()


@pytest.mark.parametrize("read", READERS)
def test_unreadable_files_are_named_with_the_cause(write, tmp_path, read):
    with pytest.raises(InputError, match="absent: cannot be read: No such file"):
        read(tmp_path / "absent")
    with pytest.raises(InputError, match="it is a folder"):
        read(tmp_path)
    with pytest.raises(InputError, match="input: not UTF-8 text"):
        read(write('\n\n["café "]'.encode("cp1252")))


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("depth", [150, 200_000])
def test_absurd_nesting_is_refused(write, read, depth):
    with pytest.raises(InputError, match="nest"):
        read(write('{"a":' + "[" * depth + "]" * depth + "}"))


@pytest.mark.parametrize("read", [read_json, lines, items])
def test_broken_json_is_given_its_line(write, read):
    with pytest.raises(InputError, match="input, line 3: not valid JSON"):
        read(write('\n\n{"a": oops}'))


@pytest.mark.parametrize("read", READERS)
def test_a_repeated_key_is_refused(write, read):
    with pytest.raises(InputError, match="the key 'a' appears twice"):
        read(write('{"b": {"a": 1, "a": 2}}'))


def test_size_limits(write, monkeypatch):
    with pytest.raises(InputError, match="limit of 2,000,000 characters"):
        read_yaml(write("a" * 2_000_001))
    for module in map(inspect.getmodule, (read_json_lines, read_json_items)):
        monkeypatch.setattr(module, "MAX_RECORD_CHARS", 50)
    for read in (lines, items):
        with pytest.raises(InputError, match="limit of 50 characters"):
            read(write(json.dumps({"a": "x" * 60})))


def test_half_an_emoji_becomes_text_that_can_be_saved(write):
    assert read_json(write(r'["cut \ud83d", "\ud83d\ude42"]')) == ["cut \ufffd", "🙂"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_reading_goes_on_from_a_bookmark(write, encoding):
    path = write('"é"\r\n\r\nnull\r\n"a\u2028b"'.encode(encoding))
    expected = [(1, "é"), (3, None), (4, "a\u2028b")]
    assert list(read_json_lines(path)) == expected
    path = write("".join(f'{{"role": "user", "text": "é{n}"}}\r\n\r\n' for n in range(30)).encode(encoding))
    rests = [list(reread_records(path, bookmark, Turn)) for bookmark, _ in bookmark_json_lines(path)]
    assert [[turn.text for turn in rest] for rest in rests] == [
        [f"é{n}" for n in range(first, 30)] for first in range(30)
    ]


def test_a_list_is_read_no_further_than_needed(write):
    stream = read_json_items(write('[{"a": [1]}, "' + "x" * 3_000_000))
    assert next(stream) == {"a": [1]}
    with pytest.raises(InputError, match="not valid JSON"):
        next(stream)


def test_yaml_converts_only_plain_forms(write):
    text = "[no, on, 12:30, 2024-05-08, 007, 1e3, 1_000, =, 12, -1.5, true, null, !!str 3]"
    texts = ["no", "on", "12:30", "2024-05-08", "007", "1e3", "1_000", "="]
    assert read_yaml(write(text)) == [*texts, 12, -1.5, True, None, "3"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("[$1,200, $2,500.50, €900]", ["$1,200", "$2,500.50", "€900"]),
        ("[$1,200,$2,500]", ["$1,200", "$2,500"]),
        ("[900, 1,200, 150,000, 1,250,000]", [900, "1,200", "150,000", "1,250,000"]),
        ("[1,200-1,500 words, ₹1,20,000]", ["1,200-1,500 words", "₹1,20,000"]),
        ("[€1.200,50, €2.500,75]", ["€1.200,50", "€2.500,75"]),
        ("[€1.200,50,€2,75]", ["€1.200,50", "€2,75"]),
        ("[1.200,50, 1.250.000,5 kr, Rs.1,000]", ["1.200,50", "1.250.000,5 kr", "Rs.1,000"]),
        ("{goal: save €1.200,50 by May}", {"goal": "save €1.200,50 by May"}),
        ("[1.125,2.375,3]", [1.125, 2.375, 3]),
        ("[1,5 kg, 2,5 kg]", ["1,5 kg", "2,5 kg"]),
        ("{low: 1,000, goal: save $5,000 by May}", {"low": "1,000", "goal": "save $5,000 by May"}),
        ("{$1,200: a, 3.1: b, 3.10: c}", {"$1,200": "a", "3.1": "b", "3.10": "c"}),
        ('{"a":[1,200,300],"b":2}', {"a": [1, 200, 300], "b": 2}),
        ("[10,20, 2x4,4x4, 18:30,19:00, $5,$100]", [10, 20, "2x4", "4x4", "18:30", "19:00", "$5", "$100"]),
    ],
)
def test_a_comma_within_a_number_splits_nothing(write, text, meant):
    assert read_yaml(write(text)) == meant


def test_a_comma_that_could_be_either_is_refused(write):
    with pytest.raises(InputError, match=r"line 2: .*'120,500' may be one value or several"):
        read_yaml(write("a: 1\nb: [120,500, 900]"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a:\n\t- x", "line 2: .* indented with a tab"),
        ("a:\xa0b\nc: d", "line 1: .* no-break"),
        ("c: d\na:\xa0b\ne: f", "line 2: .* no-break"),
        ("people:\n  - name:\xa0Ann", "line 2: .* no-break"),
        ("a:\n\xa0\xa0b: 1", "line 2: .* no-break"),
        ("a: {low:\u202f1}", r"special space \(U\+202F\)"),
        ("Here it is:\n\n```yaml\na: 1\n```", "line 3: .* Markdown code fence"),
        ("", "is empty"),
        ("# To do\n---\n", "only comments"),
        ("a: Note: this", "holds ': '.* in quotes"),
        ("a: {title} is next\nb: 1", "line 1: .* in quotes"),
        ('a: "C:\\data"', "backslash"),
        ('a: "x\nb: 2', "line 1: .* never closed"),
        ("a: 1\nb:2\nc: 3", "line 2: .* space after the colon"),
        ("a: 1\n---\nb: 2", "second document"),
        ("a: é\nb: \x07", "line 2: .* control character"),
    ],
)
def test_a_slip_in_yaml_is_named(write, text, cause):
    with pytest.raises(InputError, match=cause):
        read_yaml(write(text))


def test_special_spaces_and_fences_inside_a_text_are_the_writers(write):
    text = "a: note:\xa0oui\nb: [x,\xa0y]\nc: |\n  ```\n  k:\xa0v\n  ```\n"
    assert read_yaml(write(text)) == {"a": "note:\xa0oui", "b": ["x", "\xa0y"], "c": "```\nk:\xa0v\n```\n"}


def test_yaml_aliases_and_merges_work(write):
    assert read_yaml(write("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}"))["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)), "aliases"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(200)), "nested"),
        ("a: &a [*a]", r"alias \*a"),
        ("a: 1\nb: !!python/name:os.getcwd ''", "line 2: .*tags"),
        ("a: 1\n\tb: 2", "line 2: not valid YAML"),
        ("a: \x07", "not valid YAML"),
    ],
    ids=["bomb", "deep aliases", "cycle", "tag", "tab", "control character"],
)
def test_bad_yaml_is_refused(write, text, message):
    with pytest.raises(InputError, match=message):
        read_yaml(write(text))


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid")

    title: str
    days: list[int] = []


class Plan(BaseModel):
    steps: dict[str, list[Step]] | None


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ({}, "title: is missing"),
        ({"titel": "a"}, "titel: unknown key; did you mean 'title'?"),
        ({"title": "a", "zzz": 1}, "zzz: unknown key"),
        ({"title": "a", "days": "a\nb"}, "days: should be a list (found 'a\\nb')"),
        ({"title": "a", "days": [1, None]}, "days[1]: should be a valid integer (found None)"),
    ],
)
def test_a_bad_record_gets_its_place_field_and_cause(step, message):
    with pytest.raises(InputError) as caught:
        parse_record(Plan, {"steps": {"may": [step]}}, "plan.yaml, line 4")
    assert str(caught.value) == f"plan.yaml, line 4: field steps.may[0].{message}"


def test_a_folder_stands_for_its_json_files(tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    contents = {"b.json": "", "a": " [", "LICENSE": "MIT", "notes.md": "[x]", "._b.json": ""}
    for name, content in contents.items():
        (folder / name).write_text(content, encoding="utf-8")
    assert json_files(folder) == json_files(tmp_path) == [folder / "a", folder / "b.json"]


def test_a_write_is_all_or_nothing(tmp_path, monkeypatch):
    path = tmp_path / "new" / "out.txt"
    with atomic_write(path) as file:
        file.write("é\n")
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as file:
        file.write("half")
        raise KeyboardInterrupt

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(MemtrialError, match="cannot be written: No space"), atomic_write(path) as file:
        file.write("lost")
    assert path.read_bytes() == "é\n".encode()
    assert list(path.parent.iterdir()) == [path]


PIECES = [
    *'[]{}:,"\n -?&*!|#\\\0',
    "a",
    "1",
    "<<",
    ": ",
    "- ",
    "&a ",
    "*a",
    "!!str ",
    "\\ud83d",
    "\\ude42",
    "é",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.binary(max_size=20) | st.lists(st.sampled_from(PIECES)).map(lambda each: "".join(each).encode()))
def test_any_bytes_give_data_or_a_one_line_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzzed"
    path.write_bytes(content)
    for read in READERS:
        try:
            read(path)
        except InputError as error:
            assert str(error).startswith(str(path))
            assert "\n" not in str(error)
