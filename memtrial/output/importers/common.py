"""What the importers share: their result, and lenient types for the fields of public files."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainValidator

from memtrial.files.reading import quoted
from memtrial.output.dataset import PersonaData
from memtrial.records import Finding, GoldPoint, Timeline

# LoCoMo and LongMemEval have no projects, so all their questions share one scenario.
NO_SCENARIO = "general"
PARQUET = ".parquet"

_WEEKDAY = re.compile(r" ?\([A-Za-z]+\)")


class SourceTurn(NamedTuple):
    """A turn that has an id in its source file."""

    session_id: str
    text: str


@dataclass(frozen=True)
class Imported:
    """A timeline, with what its file says that the timeline has no place for.

    `findings` are the defects met while reading. `query_names` and `session_names` give, by our id, the
    name that the source's results files use, and `turns` are those that such files name. `chat` is where
    BEAM keeps it, such as ("100K", "7"). `id_shape` matches ids that should not show in dialogue.
    `persona` holds the records behind a timeline of our own.
    """

    timeline: Timeline
    findings: tuple[Finding, ...] = ()
    query_names: Mapping[str, str] = field(default_factory=dict)
    session_names: Mapping[str, str] = field(default_factory=dict)
    id_shape: re.Pattern[str] | None = None
    persona: PersonaData | None = None
    turns: Mapping[str, SourceTurn] = field(default_factory=dict)
    chat: tuple[str, ...] = ()


class SourceRecord(BaseModel):
    """Part of a public file. Ids and answers may be written as numbers."""

    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)


class Findings(list[Finding]):
    def add(self, subject: str, check: str, reason: str) -> None:
        self.append(Finding(subject=subject, check=check, reason=reason))


class UniqueIds:
    """Hands out ids. One that was given before gets "#2", "#3" and so on, and is reported."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def claim(self, wanted: str, findings: Findings | None = None) -> str:
        given = wanted
        while given in self._uses:
            self._uses[wanted] += 1
            given = f"{wanted}#{self._uses[wanted]}"
        self._uses[given] = 1
        if given != wanted and findings is not None:
            findings.add(given, "duplicate_id", f"{quoted(wanted)} is used again")
        return given


def gold_from_turns(
    turn_ids: Iterable[str], turns: Mapping[str, SourceTurn], report_missing: Callable[[str], None]
) -> tuple[GoldPoint, ...]:
    """One gold point for each session that holds some of these turns, with their texts."""
    by_session: dict[str, list[str]] = {}
    for turn_id in dict.fromkeys(turn_ids):
        if turn := turns.get(turn_id):
            by_session.setdefault(turn.session_id, []).append(turn.text)
        else:
            report_missing(turn_id)
    return tuple(GoldPoint(text="\n".join(texts), sessions=(key,)) for key, texts in by_session.items())


def _parse_time(value: object) -> datetime:
    """Read a time in an unambiguous format. A lenient parser would fill any gaps from today's date."""
    if isinstance(value, str):
        text = _WEEKDAY.sub("", value).strip()
        try:
            if " on " in text:
                return datetime.strptime(text.replace(",", ""), "%I:%M %p on %d %B %Y")
            return datetime.fromisoformat(text.replace("/", "-")).replace(tzinfo=None)
        except ValueError:
            pass
    raise ValueError(f"{quoted(value)} is not a date such as 2023-05-08 13:56 or 1:56 pm on 8 May, 2023")


def as_text(value: object) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _as_answers(value: object) -> tuple[str, ...]:
    texts = map(as_text, value if isinstance(value, list) else [value])
    return tuple(dict.fromkeys(text for text in texts if text.strip())) or ("",)


def folded(label: str) -> str:
    """A label without its case and spacing."""
    return " ".join(label.casefold().split())


def _folded_if_text(value: object) -> object:
    return folded(value) if isinstance(value, str) else value


Time = Annotated[datetime, PlainValidator(_parse_time)]
LooseText = Annotated[str, PlainValidator(as_text)]
Answers = Annotated[tuple[str, ...], PlainValidator(_as_answers)]
"""One right answer, or a list of which any is right. It is never empty: no answer is read as a blank one."""
AnyCase = BeforeValidator(_folded_if_text)
