"""Estimates what model calls would cost, by running the real code with models that send nothing.

A `Bill` hands out two kinds. `replying_model` makes up its replies, so that a whole run can go on.
`stopping_model` ends its caller's work at the first call, for when something else supplies the reply.
"""

import json
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import count, repeat
from typing import NoReturn

from memtrial.models.model import Model, ModelName, Parsed, Request, assumed_thinking, parse_model
from memtrial.models.pool import ModelPool
from memtrial.models.schemas import JsonSchema, portable_schema, schema_text
from memtrial.models.settings import CallSettings, RoleSettings
from memtrial.models.usage import Tokens, estimate_tokens, price, tier_of

_SHARE_OF_LIMIT_USED = 1 / 3
_WORDS_IN_A_FIELD, _ENTRIES_IN_A_LIST = 20, 3
_SHORT_PHRASE = "a few words of about this length"


@dataclass(frozen=True)
class Rate:
    """What decides the price of one role's calls."""

    model: ModelName
    address: str
    tier: str | None
    thinking: int
    """The tokens of thinking that are assumed for each call."""


def rates(
    models: Mapping[str, str], settings: CallSettings, servers: Mapping[str, RoleSettings]
) -> dict[str, Rate]:
    """The rate of each role. No key is needed."""
    pool = ModelPool(base_url=settings.base_url, roles=servers, flex=settings.flex)
    found = {}
    for role, record in pool.describe(models).items():
        model, options = parse_model(record.model), pool.options(role)
        found[role] = Rate(model, record.address, tier_of(options), assumed_thinking(model, role, options))
    return found


@dataclass(frozen=True)
class UnsentCall:
    role: str
    request: Request
    schema: JsonSchema | None

    @property
    def input_tokens(self) -> int:
        return estimate_tokens(*self.request.prompt, schema_text(self.schema))


@dataclass(frozen=True)
class BillLine:
    """One call or several, with their total tokens. The output includes the thinking that is assumed."""

    stage: str
    rate: Rate
    calls: int
    input_tokens: int
    output_tokens: int
    cost: Decimal | None


@dataclass(frozen=True)
class Bill:
    """The calls that a run would make, and their totals."""

    rates: Mapping[str, Rate]
    lines: list[BillLine] = field(default_factory=list)

    @property
    def calls(self) -> int:
        return sum(line.calls for line in self.lines)

    @property
    def input_tokens(self) -> int:
        return sum(line.input_tokens for line in self.lines)

    @property
    def output_tokens(self) -> int:
        return sum(line.output_tokens for line in self.lines)

    @property
    def cost(self) -> float | None:
        """Dollars, or None if a model's price is unknown."""
        costs = [line.cost for line in self.lines]
        return None if None in costs else float(sum(filter(None, costs)))

    def add(self, stage: str, role: str, input_tokens: int, output_tokens: int, calls: int = 1) -> None:
        """Add calls with these total tokens. Each is priced as their mean, since a long one can cost more."""
        if not calls:
            return
        rate = self.rates[role]
        output_tokens += calls * rate.thinking
        mean = Tokens(round(input_tokens / calls), round(output_tokens / calls))
        each = price(rate.model, mean, rate.address, rate.tier)
        cost = None if each is None else each * calls
        self.lines.append(BillLine(stage, rate, calls, input_tokens, output_tokens, cost))

    def replying_model(self, role: str, stage: Callable[[], str] | None = None) -> Model:
        """A model that bills each call, under `stage()` if that is given, and makes up a reply."""

        def respond(call: UnsentCall) -> str:
            request = call.request
            if call.schema:
                reply = json.dumps(made_up_reply(call.schema, _phrases_from(request.prompt.user)))
            else:
                reply = "word" * round(request.max_tokens * _SHARE_OF_LIMIT_USED)
            written = min(estimate_tokens(reply), request.max_tokens)
            self.add(stage() if stage else request.stage, role, call.input_tokens, written)
            return reply

        return _DryRunModel(role, respond)

    def stopping_model(self, role: str) -> Model:
        """A model for the `work` that is given to `add_first_call`."""

        def stop(call: UnsentCall) -> NoReturn:
            raise _Stopped(call)

        return _DryRunModel(role, stop)

    async def add_first_call(
        self, work: Awaitable[object], reply: object = None, more_input: int = 0
    ) -> None:
        """Run `work` until it calls a `stopping_model`, and bill that call. The default reply is short."""
        try:
            await work
        except _Stopped as stopped:
            call = stopped.call
            if reply is None and call.schema:
                reply = made_up_reply(call.schema, repeat(_SHORT_PHRASE), entries=1)
            written = estimate_tokens(reply if isinstance(reply, str) else json.dumps(reply))
            self.add(call.request.stage, call.role, call.input_tokens + more_input, written)


def made_up_reply(schema: JsonSchema, phrases: Iterator[str], entries: int = _ENTRIES_IN_A_LIST) -> object:
    """A value that fits a portable schema, with `phrases` as its strings, and lists of about `entries`."""
    match schema:
        case {"anyOf": [first, *_]}:
            return made_up_reply(first, phrases, entries)
        case {"enum": [first, *_]}:
            return first
        case {"type": "object", "properties": fields}:
            return {name: made_up_reply(part, phrases, entries) for name, part in fields.items()}
        case {"type": "array", "items": item}:
            length = max(schema.get("minItems", 0), min(entries, schema.get("maxItems", entries)))
            return [made_up_reply(item, phrases, entries) for _ in range(length)]
        case {"type": "string"}:
            return next(phrases)
        case {"type": "boolean"}:
            return True
    return 1


def _phrases_from(prompt: str) -> Iterator[str]:
    """Endless phrases from the end of a prompt, so that a system stores words that it can later find."""
    words = prompt[-4000:].split() or ["none"]
    for start in count(0, _WORDS_IN_A_FIELD):
        yield " ".join(words[(start + place) % len(words)] for place in range(_WORDS_IN_A_FIELD))


class _Stopped(Exception):
    def __init__(self, call: UnsentCall) -> None:
        self.call = call


@dataclass(frozen=True)
class _DryRunModel:
    """A `Model` that gives each call to `respond`, in place of a provider."""

    role: str
    respond: Callable[[UnsentCall], str]

    async def text(self, request: Request) -> str:
        return self.respond(UnsentCall(self.role, request, None))

    async def parsed(self, request: Request, schema: type[Parsed]) -> Parsed:
        call = UnsentCall(self.role, request, portable_schema(schema))
        return schema.model_validate_json(self.respond(call))
