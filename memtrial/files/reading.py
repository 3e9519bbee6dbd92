"""Reads users' text, JSON and JSON Lines, and checks records. Whatever is malformed is an `InputError`.

Text is UTF-8 or UTF-16, with or without a BOM, with any line ending. Repeated keys and deep nesting are
refused.
"""

import difflib
import hashlib
import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TextIO, TypeVar, cast, get_args

import jsonlines
from pydantic import BaseModel, ValidationError

from memtrial.errors import InputError
from memtrial.limits import MAXIMUMS

MAX_DEPTH = MAXIMUMS["levels of nesting"]
_LINES_BETWEEN_POSITIONS = 8
_CONTAINERS = dict, list
# A file that is read whole, or one line or list item of a streamed file.
MAX_RECORD_CHARS = MAXIMUMS["characters of JSON"]
MAX_YAML_CHARS = MAXIMUMS["characters of YAML"]  # With aliases written out.

TOO_DEEP = f"nested more than {MAX_DEPTH} levels deep"

_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")

Model = TypeVar("Model", bound=BaseModel)
Readable = str | Path | zipfile.Path


def too_long(limit: int) -> str:
    return f"longer than the limit of {limit:,} characters"


@contextmanager
def open_text(path: Readable, errors: str = "strict") -> Iterator[TextIO]:
    """Open a UTF-8 or UTF-16 file for reading, past its BOM, with every line ending read as "\\n"."""
    source = Path(path) if isinstance(path, str) else path
    try:
        raw = cast(io.BufferedReader, source.open("rb"))  # It is closed below, outside this handler.
    except OSError as error:
        cause = "it is a folder, not a file" if source.is_dir() else error.strerror
        raise InputError(f"{path}: cannot be read: {cause}") from error
    with raw:
        encoding = json.detect_encoding(raw.peek(4)[:4])
        try:
            with io.TextIOWrapper(raw, encoding=encoding, errors=errors) as file:
                yield file
        except UnicodeDecodeError as error:
            raise encoding_error(path, encoding) from error


def encoding_error(path: Readable, encoding: str) -> InputError:
    return InputError(f"{path}: not {encoding.upper().removesuffix('-SIG')} text; save it as UTF-8")


def repair_surrogates(text: str) -> str:
    """Replace lone surrogates, such as half an emoji, which cannot be printed, saved or sent."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def read_text(path: Readable, *, max_chars: int = MAX_RECORD_CHARS) -> str:
    """The whole file, decoded as `open_text` does."""
    with open_text(path) as file:
        text = file.read(max_chars + 1)
    if len(text) > max_chars:
        raise InputError(f"{path}: {too_long(max_chars)}")
    return text


def json_files(path: str | Path) -> list[Path]:
    """The file itself, or a folder's JSON and JSON Lines files in order of name.

    If a folder has none, those of the folders directly in it are returned.
    """
    path = Path(path)
    try:
        if not path.exists():
            raise InputError(f"{path}: there is no such file or folder")
        if path.is_file():
            return [path]
        if not path.is_dir():
            raise InputError(f"{path}: a pipe or device cannot be read twice; save it to a file first")
        files = _json_files_among(path.iterdir()) or _json_files_among(path.glob("[!.]*/*"))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if not files:
        raise InputError(f"{path}: the folder holds no .json or .jsonl file")
    return files


def _json_files_among(paths: Iterable[Path]) -> list[Path]:
    # Sorted by their parts, since Windows would order paths without regard to case.
    return sorted(filter(_looks_like_json, paths), key=lambda file: file.parts)


def _looks_like_json(file: Path) -> bool:
    if file.name.startswith(".") or file.is_dir():
        return False
    if file.suffix or not file.is_file():
        return file.suffix.lower() in (".json", ".jsonl", ".ndjson")
    # LongMemEval was first released with no file endings, and a LICENSE has none either.
    with open_text(file, errors="replace") as text:
        return text.read(256).lstrip().startswith(("[", "{"))


def fingerprint_of(paths: Iterable[Path], *, binary: str | None = None) -> str:
    """A hash of the files' text, whatever their location, encoding and line endings.

    Files whose suffix is `binary` are hashed as bytes.
    """
    digest = hashlib.sha256()
    for path in paths:
        if path.suffix == binary:
            with path.open("rb") as raw:
                digest.update(hashlib.file_digest(raw, "sha256").digest())
        else:
            with open_text(path) as file:
                while block := file.read(1 << 20):
                    digest.update(block.encode("utf-8"))
        digest.update(b"\0")
    return digest.hexdigest()


def read_json(path: Readable) -> object:
    """The one JSON value that a file holds."""
    text = read_text(path)
    if not text or text.isspace():
        raise InputError(f"{path}: the file is empty")
    try:
        return loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: {json_cause(error)}") from error
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error


def json_object(text: str, where: str) -> dict[str, Any]:
    """The object that a field holds as text."""
    try:
        value = loads(text)
    except ValueError as error:
        raise InputError(f"{where}: {json_cause(error)}") from error
    if not isinstance(value, dict):
        raise InputError(f"{where}: expected a JSON object")
    return value


def json_cause(error: BaseException | None) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return str(error)


def loads(text: str | bytes) -> object:
    """Like `json.loads`, but it refuses repeated keys and deep nesting, and repairs lone surrogates."""
    try:
        value = json.loads(text, object_pairs_hook=without_repeats)
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    if not isinstance(text, str) or text.count("[") + text.count("{") > MAX_DEPTH:
        _check_depth(value)
    if isinstance(text, str) and _SURROGATE_ESCAPE.search(text):
        return json.loads(repair_surrogates(json.dumps(value, ensure_ascii=False)))
    return value


def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {quoted(key)} appears twice")
    return mapping


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        containers = [item for item in level if isinstance(item, _CONTAINERS)]
        if not containers:
            return
        level = []
        for item in containers:
            level += item.values() if isinstance(item, dict) else item
    raise ValueError(TOO_DEEP)


class Bookmark(NamedTuple):
    """A line to resume reading at, with the number and position of a line at or shortly before it."""

    line: int
    from_line: int
    position: int


def read_json_lines(path: Readable) -> Iterator[tuple[int, object]]:
    """Each value of a JSON Lines file with its line number, as a stream. Blank lines are passed over."""
    with open_text(path) as file:
        for number, line in _lines(file, path):
            yield number, _value(line, path, number)


def bookmark_json_lines(path: str | Path) -> Iterator[tuple[Bookmark, object]]:
    """As `read_json_lines`, with a bookmark from which each value is the next to be read."""
    with open_text(path) as file:
        from_line, position = 1, file.tell()
        for number, line in _lines(file, path):
            yield Bookmark(number, from_line, position), _value(line, path, number)
            # `tell` on a text file takes as long as parsing a line.
            if number - from_line >= _LINES_BETWEEN_POSITIONS:
                from_line, position = number + 1, file.tell()


def reread_records(path: str | Path, start: Bookmark, model: type[Model]) -> Iterator[Model]:
    """The records from `start` on, for lines that `bookmark_json_lines` has already checked.

    Pydantic's own parser is quicker than ours, but would let a repeated key pass.
    """
    with open_text(path) as file:
        file.seek(start.position)
        for number, line in _lines(file, path, start.from_line):
            if number < start.line:
                continue
            try:
                record = model.model_validate_json(line)
            except ValidationError:
                # Our own parser repairs the line, or gives a clearer error.
                record = parse_record(model, _value(line, path, number), f"{path}, line {number}")
            yield record


def _lines(file: TextIO, path: Readable, first: int = 1) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_RECORD_CHARS + 1), ""), first):
        if len(line) > MAX_RECORD_CHARS:
            raise InputError(f"{path}, line {number}: {too_long(MAX_RECORD_CHARS)}")
        if not line.isspace():
            yield number, line


def _value(line: str, path: Readable, number: int) -> object:
    try:
        return jsonlines.Reader([line.rstrip("\n")], loads=loads).read(allow_none=True)
    except jsonlines.InvalidLineError as error:
        raise InputError(f"{path}, line {number}: {json_cause(error.__cause__)}") from error


def quoted(value: object) -> str:
    """A user's value for a message: on one line, short, with control characters escaped."""
    text = repr(value)
    return text if len(text) <= 80 else f"{text[:76]}...{text[-1]}"


def parse_record(model: type[Model], data: object, where: str) -> Model:
    """Validate `data` as a `model`. `where` begins the error's message, as in "FILE, line 3"."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = error.errors(include_url=False)
        # A misspelt key is also reported as a missing one, but the spelling is the cause.
        problem = next((each for each in problems if each["type"] == "extra_forbidden"), problems[0])
        field = f"field {_field_path(problem['loc'])}: " if problem["loc"] else ""
        raise InputError(f"{where}: {field}{_validation_cause(model, problem)}") from error


def _field_path(location: tuple[int | str, ...]) -> str:
    parts = (f".{part}" if str(part).isidentifier() else f"[{quoted(part)}]" for part in location)
    return "".join(parts).removeprefix(".")


def _validation_cause(model: type[BaseModel], problem: Any) -> str:
    match problem["type"]:
        case "missing":
            return "is missing"
        case "extra_forbidden":
            *parents, key = problem["loc"]
            nearest = difflib.get_close_matches(str(key), _field_names(model, parents), n=1)
            return f"unknown key; did you mean {nearest[0]!r}?" if nearest else "unknown key"
        case "value_error" | "assertion_error":
            return " ".join(str(problem["ctx"]["error"]).splitlines())
        case "model_type" | "dict_type":
            expected = "should be an object of keys and values"
        case "tuple_type" | "list_type":
            expected = "should be a list"
        case _:
            expected = " ".join(problem["msg"].removeprefix("Input ").splitlines())
    return f"{expected} (found {quoted(problem['input'])})"


def _field_names(model: type[BaseModel], location: list[int | str]) -> list[str]:
    """The keys allowed at a location. Parts that name no field are list indexes or mapping keys."""
    models = [model]
    for part in location:
        fields = [
            field
            for each in models
            for name, field in each.model_fields.items()
            if part in (name, field.alias)
        ]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return [field.alias or name for each in models for name, field in each.model_fields.items()]


def _models_in(annotation: object) -> list[type[BaseModel]]:
    if arguments := get_args(annotation):
        return [model for argument in arguments for model in _models_in(argument)]
    return [annotation] if isinstance(annotation, type) and issubclass(annotation, BaseModel) else []
