"""Each setting of `generate` and `score`, declared once with its type, help, bounds and default.

Its flag, its config key and its checks follow from that. `--help` reads this module, so it imports nothing
heavy. `GenerationSettings` and `ScoreSettings` add the behaviour.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from functools import cache
from inspect import get_annotations
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, dataclass_transform, get_args

_Class = TypeVar("_Class", bound=type)

SCRIPTED = "scripted"
"""The name that stands for no model, with which a dataset is built from stock phrases."""
SUITE_PREFIX = "suite:"


@dataclass(frozen=True)
class Setting:
    """What a field has besides its type and default. It is written in the field's annotation."""

    help: str
    _: KW_ONLY
    metavar: str | None = None
    minimum: float | None = None
    """A lower limit, where the type alone would allow less."""
    maximum: int | None = None
    """An upper limit. It is far above real use, and catches typing mistakes."""
    default_help: str | None = None
    """How the help describes a default that is not a plain value."""
    flags: tuple[str, ...] = ()
    """The flag's spellings, if it is not simply the field's name."""
    repeatable: bool = False
    several: bool = False
    """Its flag takes a list, and makes a run for each value. `GRID` has all of these."""
    as_text: bool = False
    """The flag's value is passed on as typed, for the settings class to parse."""


@cache
def declared(options: type) -> dict[str, tuple[Any, Setting]]:
    """The type and the `Setting` of each field that has a flag, by name."""
    return {
        name: (get_args(hint)[0], setting)
        for base in reversed(options.__mro__)
        for name, hint in get_annotations(base).items()
        if isinstance(setting := getattr(hint, "__metadata__", [None])[-1], Setting)
    }


class _Constraints:
    """What pydantic's `Field` does for a type, without importing pydantic."""

    def __init__(self, **constraints: object) -> None:
        self._constraints = constraints

    def __get_pydantic_core_schema__(self, source: Any, handler: Callable[[Any], Any]) -> Any:
        return handler(source) | self._constraints


@dataclass_transform(kw_only_default=True, frozen_default=True)
def _model_fields(options: _Class) -> _Class:
    """Tells type checkers that these are fields. A real dataclass would refuse a dict as a default."""
    return options


Text = Annotated[str, _Constraints(strip_whitespace=True, min_length=1)]
_Count = Annotated[int, _Constraints(ge=1)]
_Positive = Annotated[int, _Constraints(gt=0)]
_Amount = Annotated[float, _Constraints(gt=0, allow_inf_nan=False)]
GenerationRole = Literal["planner", "user", "assistant", "memory", "judge"]

_LARGEST_SEED = 2**128
_CONCURRENCY = Setting("Model calls to run at once.", maximum=10_000)


@dataclass(frozen=True, kw_only=True)
class CallOptions:
    """Where model calls go, and their limits. These may change when a run is resumed."""

    base_url: Annotated[
        str | None, Setting("Send model calls to this OpenAI-compatible server.", metavar="URL")
    ] = None
    key_variable: Annotated[
        str | None, Setting("The environment variable that holds that server's key.", metavar="NAME")
    ] = None
    judge_base_url: Annotated[
        str | None, Setting("A separate server for the judge. Its key is JUDGE_API_KEY.", metavar="URL")
    ] = None
    concurrency: Annotated[_Count, _CONCURRENCY] = 8
    timeout: Annotated[_Amount, Setting("Seconds for one try at a model call.", maximum=10_000_000)] = 300
    max_cost: Annotated[
        _Amount | None,
        Setting(
            "Stop at this total cost. To resume, run again with a higher one.",
            metavar="DOLLARS",
            maximum=1_000_000,
        ),
    ] = None
    flex: Annotated[bool, Setting("Use the provider's slower flex tier, at half the price.")] = False
    # Below these minimums a run would wait silently for hours before a call.
    requests_per_minute: Annotated[
        _Amount | None,
        Setting("A rate limit for all models together.", metavar="N", minimum=0.1, maximum=10**9),
    ] = None
    tokens_per_minute: Annotated[
        _Amount | None,
        Setting("A rate limit on prompts and replies together.", metavar="N", minimum=100, maximum=10**12),
    ] = None
    cluster: Annotated[
        Text | None,
        Setting(
            "Spread the personas over a Dask cluster, or over this machine's cores.", metavar="ADDRESS|local"
        ),
    ] = None


@_model_fields
class GenerationOptions(CallOptions):
    projects: Annotated[
        tuple[str, ...],
        Setting(
            "Scenario names, YAML files or all. With a model, a description also works.",
            metavar="A,B",
            as_text=True,
        ),
    ] = ("travel", "fitness")
    personas: Annotated[_Positive, Setting("How many simulated people.", maximum=100_000)] = 1
    sessions: Annotated[_Positive, Setting("Sessions for each persona.", maximum=200_000)] = 40
    tokens: Annotated[
        int | None,
        Setting(
            "Each history's length, as in 250k or 10M, in place of --sessions.",
            metavar="N",
            # A history ends with a whole session, which could be too large a part of a shorter one.
            minimum=20_000,
            maximum=100_000_000,
            as_text=True,
        ),
    ] = None
    seed: Annotated[
        int,
        Setting("Another seed gives other people and facts.", minimum=-_LARGEST_SEED, maximum=_LARGEST_SEED),
    ] = 0
    model: Annotated[
        Text | None,
        Setting(
            "The model that writes: openai/NAME, gemini/NAME, or scripted for stock phrases.",
            metavar="M",
            default_help="chosen by API key, or else scripted",
        ),
    ] = None
    role_models: dict[GenerationRole, Text] = {}
    difficulty: Annotated[
        Literal["easy", "normal", "hard"],
        Setting(
            "How often facts change, and how far back they lie.", metavar="easy|normal|hard", as_text=True
        ),
    ] = "normal"
    style: Annotated[
        Literal["full", "short"],
        Setting(
            "full gives turns of realistic length. short suits a small model.",
            metavar="full|short",
            as_text=True,
        ),
    ] = "full"
    query_mix: Annotated[
        dict[str, float],
        Setting(
            "Weights for the query types static, dynamic, temporal, proactive and abstention.",
            metavar="TYPE=WEIGHT,...",
            maximum=10**9,
            default_help="the first four, evenly",
            as_text=True,
        ),
    ] = dict.fromkeys(
        ("static_retrieval", "dynamic_updating", "temporal_reasoning", "proactive_alignment"), 1.0
    )
    skill_mix: Annotated[
        dict[str, float],
        Setting(
            "Weights for skills, as in chain=2,knock_on,forgetting. Replaces --query-mix. The skills are "
            "listed in docs/concepts.md.",
            metavar="SKILL=WEIGHT,...",
            maximum=10**9,
            as_text=True,
        ),
    ] = {}
    language: Annotated[Text, Setting("The dialogues' language. Any but English needs a model.")] = "English"
    second_opinion: Annotated[
        bool, Setting("Have the judge check each query, and drop those that it rejects.")
    ] = False
    personas_file: Annotated[Path | None, Setting("Your own personas, as YAML.")] = None
    plan: Annotated[Path | None, Setting("Generate from a plan that --plan-only wrote.")] = None
    background: Annotated[
        Path | None, Setting("Your own chats, to go between the generated sessions.", metavar="LOGS")
    ] = None
    logs: Annotated[
        Path | None,
        Setting("Your own chats, as the whole history. Needs --questions or --model.", metavar="LOGS"),
    ] = None
    questions: Annotated[
        Path | None, Setting("Your own questions about --logs, as CSV or YAML.", metavar="FILE")
    ] = None
    columns: Annotated[
        Text | None,
        Setting(
            "The names of the logs' columns, if they are not recognised, as in role=who,text=body.",
            metavar="FIELD=NAME,...",
            as_text=True,
        ),
    ] = None
    concurrency: Annotated[_Count, _CONCURRENCY] = 16


GRID = ("context", "max_context_tokens", "model")
"""The settings of `score` that may have several values. The systems are still replayed once."""


def split_values(given: Iterable[object]) -> list[object]:
    """Splits each text at its commas. A number such as 2,500 is left whole, to be refused as a mistake."""
    values: list[object] = []
    for each in given:
        is_list = isinstance(each, str) and not re.fullmatch(r"\d\d?(,\d{3})+|\d{3},0\d\d", each)
        values += map(str.strip, str(each).split(",")) if is_list else [each]
    return values


@dataclass(frozen=True, kw_only=True)
class ScoreOptions(CallOptions):
    model: Annotated[
        str | None,
        Setting(
            "The model that answers: openai/NAME or gemini/NAME. Give several for one run with each.",
            metavar="A,B",
            several=True,
            default_help="--judge, or chosen by API key",
        ),
    ] = None
    judge: Annotated[
        str | None,
        Setting(
            'The model that grades, or "none" to grade by code alone.',
            default_help="--model, or chosen by API key",
        ),
    ] = None
    system_model: Annotated[
        str | None,
        Setting("The model for systems that call one.", default_help="--model, or chosen by API key"),
    ] = None
    answer_prompt: Annotated[
        Path | None, Setting("Your own prompt for answering, as a Jinja template.", metavar="FILE")
    ] = None
    judge_prompt: Annotated[
        Path | None, Setting("Your own prompt for judging answers, as a Jinja template.", metavar="FILE")
    ] = None
    retrieval_only: Annotated[bool, Setting("Score the retrievals alone, with no answer or judge.")] = False
    memory_judge: Annotated[bool, Setting("The judge also grades each context.", default_help="on")] = True
    context: Annotated[
        Literal["budget", "memory", "session"],
        Setting(
            "What the answering model is shown: the best items that fit the token budget (budget), the top "
            "20 items (memory), or the top 5 sessions (session). Give several for one run with each.",
            metavar="budget,memory,session",
            several=True,
        ),
    ] = "budget"
    max_context_tokens: Annotated[
        _Count,
        Setting(
            "The token budget for each context, for every system. Give several for one run with each.",
            metavar="N,M",
            several=True,
            maximum=100_000_000,
        ),
    ] = 8000
    k: Annotated[
        _Count | None,
        Setting(
            "How many items to ask a system for. Any more are dropped.",
            maximum=1_000_000,
            default_help="enough to fill the budget, or else 50",
            flags=("--k", "-k"),
        ),
    ] = None
    limit: Annotated[
        _Count | None,
        Setting("Score a sample of this many queries, stratified by type.", maximum=100_000_000),
    ] = None
    skip_types: Annotated[
        tuple[str, ...],
        Setting("Leave out a query type.", metavar="TYPE", flags=("--skip-type",), repeatable=True),
    ] = ()
    only: Annotated[
        tuple[str, ...],
        Setting(
            "Score only the queries that have one of these skills, hurdles or types. Repeatable.",
            metavar="A,B",
            flags=("--only", "--skill", "--hurdle"),
            repeatable=True,
        ),
    ] = ()
    seed: Annotated[
        int,
        Setting(
            "The seed for --limit's sample and for the intervals.",
            minimum=-_LARGEST_SEED,
            maximum=_LARGEST_SEED,
        ),
    ] = 0
    embedder: Annotated[
        str,
        Setting("The embedding model for systems that use one. The default runs locally.", metavar="MODEL"),
    ] = "Xenova/all-MiniLM-L6-v2"
    system_concurrency: Annotated[
        _Count, Setting("How many personas each system is given at once.", maximum=1_000)
    ] = 1
    system_timeout: Annotated[
        _Amount,
        Setting("Seconds that a system may take for one reset, add, search or turn.", maximum=10_000_000),
    ] = 120
    fail_under: Annotated[
        tuple[str, ...],
        Setting(
            "Exit with 1 if a system does worse than VALUE, as in delivered=0.7, chain:exact=0.5 or cost=2. "
            "Repeatable.",
            metavar="METRIC=VALUE",
            flags=("--fail-under", "--gate"),
            repeatable=True,
        ),
    ] = ()
    metrics: Annotated[
        tuple[str | Callable[..., object], ...],
        Setting(
            "A metric function of your own.", metavar="FILE.py:NAME", flags=("--metric",), repeatable=True
        ),
    ] = ()
