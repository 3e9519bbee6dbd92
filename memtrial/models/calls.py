"""Makes one call: replays it from the journal, or else sends it to the provider and records the reply.

A call is one of our prompts, a third party's own chat request, or a batch of texts to embed.
"""

import json
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import accumulate
from typing import TYPE_CHECKING, Self, TypeVar

from memtrial.errors import RefusalError
from memtrial.files.reading import repair_surrogates
from memtrial.models.failures import BadReply, CutOff, Failure, Rejected, TooLarge, TooLargeError
from memtrial.models.journal import Entry, Journal, call_key
from memtrial.models.keys import Endpoint, server_of
from memtrial.models.limits import Limiter
from memtrial.models.model import ModelName, Parsed, Request
from memtrial.models.replies import Completion, parse, visible_text
from memtrial.models.retries import OutputLimit, Result, Retrier
from memtrial.models.schemas import JsonSchema, portable_schema, schema_text
from memtrial.models.usage import Charge, Tokens, UsageLedger, estimate_tokens, price, tier_of
from memtrial.prompts import Prompt

if TYPE_CHECKING:
    from memtrial.models.providers.clients import Client, Embedded

_Reply = TypeVar("_Reply")

_ALREADY_COUNTED = Charge(Tokens(0), Decimal(0))

# OpenAI allows 300,000 tokens a request, and no token is shorter than a byte.
_BYTES_PER_BATCH = 300_000
# Smaller batches than this are more likely due to long texts than to a limit on their number.
_SMALLEST_BATCH_KEPT = 8
_EMBEDDING_STAGE = "embedding"


@dataclass(frozen=True)
class Connection:
    """One model, as a pool reaches it: through its provider's shared client and the pool's retry layer."""

    model: ModelName
    endpoint: Endpoint
    client: "Client"
    retrier: Retrier
    limiter: Limiter
    effort: str | None = None
    """The role's reasoning effort, unless the endpoint's options have one."""

    def output_limit(self, asked: int) -> OutputLimit:
        return OutputLimit(asked, self.retrier.needs[self.model, self.effort])

    @property
    def needed(self) -> tuple[int, int]:
        """The extra output tokens that the model has needed, and the most thinking billed beyond them."""
        return self.retrier.needs[self.model, self.effort].extra, self.limiter.thinking[self.model]

    def restore_needs(self, extra: int, thinking: int) -> None:
        """Restore what `needed` returned before the run was resumed."""
        need, most = self.retrier.needs[self.model, self.effort], self.limiter.thinking
        need.extra, most[self.model] = max(need.extra, extra), max(most[self.model], thinking)

    def price(self, tokens: Tokens, tier: str | None = None) -> Decimal | None:
        return price(self.model, tokens, self.endpoint.url, tier or tier_of(self.endpoint.options))

    def charge(self, tokens: Tokens | None, reply: Completion | None = None) -> Charge:
        version, effort, tier = (reply.version, reply.effort, reply.tier) if reply else (None, None, None)
        return Charge(tokens, self.price(tokens, tier) if tokens else None, version, effort)

    async def retry(
        self,
        stage: str,
        one_try: Callable[[], Awaitable[Result]],
        expected: Callable[[], Tokens],
        on_lost: Callable[[Charge], None],
    ) -> Result:
        """Repeat `one_try` within the run's limits. `expected` gives the size of the next try.

        `one_try` must tell `limiter` what it really used. `on_lost` gets the charge for a try with no reply.
        """
        return await self.retrier.run(
            self.model,
            self.endpoint,
            stage,
            one_try,
            lambda: self.limiter.admit(self.model, expected(), self.price, on_lost),
            expected().input,
        )


def open_client(endpoint: Endpoint) -> "Client":
    """Import the provider's SDK only now, since that takes most of a second and a replay needs none."""
    if endpoint.provider == "openai":
        from memtrial.models.providers.openai_client import OpenAIClient

        return OpenAIClient(endpoint)
    from memtrial.models.providers.gemini_client import GeminiClient

    return GeminiClient(endpoint)


class JournalledModel:
    """A `Model` that replays a reply from its journal if it can, and records each new one there."""

    def __init__(
        self,
        name: ModelName,
        connect: Callable[[], Connection],
        journal: Journal,
        usage: UsageLedger,
        options: Mapping[str, object],
        *,
        address: str,
        role: str,
        by_place: bool,
    ) -> None:
        """Unless `by_place`, equal requests share a reply wherever in the run they are made."""
        self._name = name
        self._known_as = f"{name} {json.dumps(options, sort_keys=True)}" if options else str(name)
        self._address, self._role, self._by_place = address, role, by_place
        self._at_server = f"{self._known_as} at {server_of(address)}"
        self._connect = connect
        self._journal = journal
        self._usage = usage
        self._counted: set[str] = set()

    async def text(self, request: Request) -> str:
        return await self._call(request, None, str)

    async def parsed(self, request: Request, schema: type[Parsed]) -> Parsed:
        return await self._call(request, portable_schema(schema), lambda text: parse(text, schema))

    async def _call(
        self, request: Request, schema: JsonSchema | None, read: Callable[[str], _Reply]
    ) -> _Reply:
        key = call_key(self._at_server, request if self._by_place else replace(request, place=""), schema)
        async with self._journal.lock(key):
            entries = self._entries_of_first_release(request, schema)
            if not _is_replayable(entries, read):
                entries += (own := self._journal.entries(key))
                if not (_is_replayable(entries, read) or any(entry.borrowed for entry in own)):
                    entries += self._journal.copy_from_other_runs(key)
            last, replayable = entries[-1] if entries else None, _is_replayable(entries, read)
            self._count_earlier(key, request.stage, entries, replayable)
            if last and replayable:
                return read(visible_text(last.text))
            if last and last.outcome == "refused" and request.skippable:
                raise RefusalError(last.text)
            try:
                return await self._ask(key, request, schema, read)
            except RefusalError as refusal:
                if request.skippable:
                    self._journal.append(key, Entry("refused", str(refusal)))
                raise

    def _entries_of_first_release(self, request: Request, schema: JsonSchema | None) -> list[Entry]:
        """The entries that release 0.1.0 recorded for this call, under keys that name no server."""
        key, server = call_key(self._known_as, request, schema), (self._role, str(self._name), self._address)
        entries = self._journal.entries(key) or self._journal.copy_from_other_runs(key, server)
        return entries if entries and self._journal.is_first_server(*server) else []

    def _count_earlier(self, key: str, stage: str, entries: list[Entry], replayable: bool) -> None:
        """Count what the journal says was paid for this call, once however often the call is made."""
        if key not in self._counted:
            self._counted.add(key)
            for entry in entries:
                if entry.charge:
                    used = replayable and entry is entries[-1]
                    self._usage.record(
                        stage, str(self._name), entry.charge, replayed=True, discarded=not used
                    )
        elif replayable:
            self._usage.record(stage, str(self._name), _ALREADY_COUNTED, replayed=True)

    def _sync_needs(self, connection: Connection) -> None:
        """Load and save the model's extra token needs, so that a resumed run does not underestimate calls."""
        key, noted = f"room for {self._at_server} {connection.effort}", (0, 0)
        for entry in self._journal.entries(key):
            noted = tuple(json.loads(entry.text))
            connection.restore_needs(*noted)
        if connection.needed != noted:
            self._journal.append(key, Entry("discarded", json.dumps(connection.needed)))

    async def _ask(
        self, key: str, request: Request, schema: JsonSchema | None, read: Callable[[str], _Reply]
    ) -> _Reply:
        connection = self._connect()
        self._sync_needs(connection)
        prompt = type(request.prompt)(*map(repair_surrogates, request.prompt))  # Keeps a RelayedRequest.
        size = estimate_tokens(*prompt, schema_text(schema))
        limit = connection.output_limit(request.max_tokens)

        def discard(charge: Charge) -> None:
            self._usage.record(request.stage, str(self._name), charge, discarded=True)
            self._journal.append(key, Entry("discarded", charge=charge))

        async def one_try() -> _Reply:
            given, effort = limit.tokens, connection.effort
            completion = await connection.client.complete(self._name.name, prompt, schema, given, effort)
            charge = connection.charge(completion.tokens, completion)
            connection.limiter.count(self._name, Tokens(size, given), charge)
            try:
                if completion.flaw:
                    raise completion.flaw
                text = connection.endpoint.hide_keys(visible_text(completion.text))
                reply = read(text)
            except Failure as flaw:
                discard(charge)
                if isinstance(flaw, CutOff):
                    limit.grow(completion, given)
                self._sync_needs(connection)
                raise
            limit.remember(completion)
            self._usage.record(request.stage, str(self._name), charge)
            self._journal.append(key, Entry("kept", text, charge))
            self._sync_needs(connection)
            return reply

        return await connection.retry(request.stage, one_try, lambda: Tokens(size, limit.tokens), discard)


def _is_replayable(entries: list[Entry], read: Callable[[str], object]) -> bool:
    """Whether the last entry is a usable reply. It may break a rule that was added since it was saved."""
    if not entries or entries[-1].outcome != "kept":
        return False
    try:
        read(visible_text(entries[-1].text))
    except BadReply:
        return False
    return True


class RelayedRequest(Prompt):
    """A package's chat request. The reply is the JSON of the completion's `choices` and `usage`."""

    @classmethod
    def of(cls, body: Mapping[str, object]) -> Self:
        # The label has no effect, but it is part of the keys in users' journals, so it has to stay.
        return cls("(a chat request to be relayed)", json.dumps(body))


class RelayingClient:
    """A client that gives relayed prompts to a `RelayClient`, and all else to the usual one."""

    def __init__(self, usual: "Client", endpoint: Endpoint) -> None:
        self.texts_per_batch = usual.texts_per_batch
        self._usual = usual
        self._endpoint = endpoint
        self._relay: Client | None = None

    async def complete(
        self, model: str, prompt: Prompt, schema: JsonSchema | None, max_tokens: int, effort: str | None
    ) -> Completion:
        client = self._opened_relay() if isinstance(prompt, RelayedRequest) else self._usual
        return await client.complete(model, prompt, schema, max_tokens, effort)

    async def embed(self, model: str, texts: Sequence[str], queries: bool) -> "Embedded":
        return await self._usual.embed(model, texts, queries)

    async def close(self) -> None:
        if self._relay:
            await self._relay.close()
        await self._usual.close()

    def _opened_relay(self) -> "Client":
        # It imports OpenAI's SDK, which is slow.
        from memtrial.models.providers.openai_client import RelayClient

        if self._relay is None:
            self._relay = RelayClient(self._endpoint)
        return self._relay


async def embed_in_batches(
    connection: Connection,
    texts: Sequence[str],
    usage: UsageLedger,
    queries: bool,
    on_charge: Callable[[Charge], None],
) -> list[list[float]]:
    """One vector for each text. A server's limit on a batch is found by halving, and remembered."""
    client = connection.client
    # Providers reject an empty text.
    texts = [repair_surrogates(text) or " " for text in texts]
    vectors: list[list[float]] = []
    most = client.texts_per_batch
    while batch := _within_bytes(texts[len(vectors) : len(vectors) + most]):
        try:
            vectors += await _embed(connection, batch, usage, queries, on_charge)
        except TooLargeError:
            if len(batch) == 1:
                raise
            most = len(batch) // 2
    client.texts_per_batch = min(client.texts_per_batch, max(most, _SMALLEST_BATCH_KEPT))
    return vectors


def _within_bytes(texts: Sequence[str]) -> list[str]:
    """As many of the first texts as fit in one request, and at least one."""
    sizes = accumulate(len(text.encode()) for text in texts)
    return list(texts[: max(1, sum(size <= _BYTES_PER_BATCH for size in sizes))])


async def _embed(
    connection: Connection,
    texts: list[str],
    usage: UsageLedger,
    queries: bool,
    on_charge: Callable[[Charge], None],
) -> list[list[float]]:
    model, expected = connection.model, Tokens(estimate_tokens(*texts))

    async def one_try() -> list[list[float]]:
        try:
            embedded = await connection.client.embed(model.name, texts, queries)
        except Rejected as rejection:
            # Each server words its limit in its own way, and a rejected request is free.
            raise TooLarge(str(rejection)) if len(texts) > 1 else rejection from None
        # Where a server counts no tokens for embeddings, the limits go by the estimate.
        charge = connection.charge(embedded.tokens or expected)
        connection.limiter.count(model, expected, charge)
        on_charge(charge)
        whole = len(embedded.vectors) == len(texts) and _are_valid(embedded.vectors)
        usage.record(_EMBEDDING_STAGE, str(model), connection.charge(embedded.tokens), discarded=not whole)
        if not whole:
            raise BadReply("the reply did not hold one whole vector for each text")
        return embedded.vectors

    def count_lost(charge: Charge) -> None:
        usage.record(_EMBEDDING_STAGE, str(model), charge, discarded=True)
        on_charge(charge)

    return await connection.retry(_EMBEDDING_STAGE, one_try, lambda: expected, count_lost)


def _are_valid(vectors: list[list[float]]) -> bool:
    return all(vector and len(vector) == len(vectors[0]) and math.isfinite(sum(vector)) for vector in vectors)
