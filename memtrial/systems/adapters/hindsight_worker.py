"""Keeps each user's sessions in a bank of a Hindsight server. It runs in a process of its own."""

import asyncio
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from aiohttp import ClientError
from hindsight_client import Hindsight
from hindsight_client_api.api import LLMTracesApi
from hindsight_client_api.exceptions import ApiException, NotFoundException
from hindsight_client_api.models import BankStatsResponse, RecallResult, RetainResponse

from memtrial.systems.adapters.hindsight import KEY_VARIABLE, HindsightOptions
from memtrial.systems.protocol import (
    CallFailed,
    Item,
    Message,
    Reply,
    SessionData,
    Tokens,
    TurnData,
    chat_messages,
)
from memtrial.systems.replies import excerpt

# --system-timeout is what limits a call.
_HTTP_TIMEOUT_SECONDS = 24 * 3600.0
_SECONDS_BETWEEN_POLLS = 0.5
# The server writes its log of model calls in batches, twice a second.
_SECONDS_FOR_THE_LOG = 1.0
_UNLIMITED = -1
_DEFAULT_MAX_TOKENS = 4096  # The server's own.


@dataclass
class _Bank:
    store: str
    is_temporary: bool = False
    """Whether to delete it on closing. Otherwise it belongs to a replay, which says when to delete it."""
    logged: Tokens = field(default_factory=Tokens)
    """The total in the server's log after the previous add."""

    @property
    def id(self) -> str:
        return f"memtrial-{self.store}"


class HindsightBanks:
    def __init__(self, options: Mapping[str, Any], storage: str, gateway: Mapping[str, Any]) -> None:
        self._options = HindsightOptions(**options)
        assert self._options.url is not None
        key = os.environ.get(KEY_VARIABLE, "").strip() or None
        self._client = Hindsight(self._options.url, api_key=key, timeout=_HTTP_TIMEOUT_SECONDS)
        self._banks: dict[str, _Bank] = {}
        self._server_logs_calls = False

    async def reset(self, user: str, store: str | None = None) -> None:
        await self._release(user)
        bank = _Bank(store or uuid4().hex, is_temporary=store is None)
        with _explaining_failure():
            await self._read_features()
            await self._client.acreate_bank(bank.id, enable_observations=self._options.observations)
        self._banks[user] = bank

    async def resume(self, user: str, store: str, held: int, unfinished: str | None) -> Message:
        bank = _Bank(store)
        with _explaining_failure():
            await self._read_features()
            if unfinished:
                with suppress(NotFoundException):
                    await self._client.documents.delete_document(bank.id, unfinished)
            try:
                stats = await self._client.banks.get_agent_stats(bank.id, refresh=True)
            except NotFoundException:
                return {"resumed": False}
            if stats.total_documents != held:
                return {"resumed": False}
            await self._retry_failures(bank, stats)
            await self._wait_for_consolidation(bank)
            if self._options.observations and self._server_logs_calls:
                bank.logged = await self._logged_tokens(bank)
        self._banks[user] = bank
        return {"resumed": True}

    async def discard(self, user: str, store: str) -> None:
        self._banks.pop(user, None)
        await self._delete(_Bank(store))

    async def add(self, user: str, session: SessionData) -> Reply:
        bank = self._banks[user]
        spoken = chat_messages(session)
        if not spoken:
            return Reply(usage=Tokens())  # The server refuses empty content.
        with _explaining_failure():
            retained = await self._client.aretain(
                bank.id,
                json.dumps(spoken, ensure_ascii=False),  # Only JSON is split between turns.
                context="a chat between a user and their assistant",
                timestamp=session["time"],
                document_id=session["id"],
            )
            if not retained.success:
                raise CallFailed("the server did not retain the session")
            await self._wait_for_consolidation(bank)
            return Reply(usage=await self._tokens_spent(bank, retained))

    async def search(
        self, user: str, query: str, time: str, context: list[TurnData], k: int, max_tokens: int | None = None
    ) -> list[Item]:
        with _explaining_failure():
            recalled = await self._client.arecall(
                self._banks[user].id,
                query,
                query_timestamp=time,
                budget=self._options.budget,
                max_tokens=self._options.max_tokens or max_tokens or _DEFAULT_MAX_TOKENS,
                prefer_observations=self._options.prefer_observations,
                include_source_facts=True,
                max_source_facts_tokens=_UNLIMITED,  # Or later observations would lose their sessions.
            )
        facts = recalled.source_facts or {}
        return [Item(result.text, _sessions_of(result, facts)) for result in recalled.results[:k]]

    async def close(self) -> None:
        for user in list(self._banks):
            await self._release(user)
        await self._client.aclose()

    async def _read_features(self) -> None:
        features = (await self._client.aget_version()).features
        if self._options.observations and not features.observations:
            raise CallFailed("the server has observations switched off: set observations=false")
        self._server_logs_calls = features.llm_trace

    async def _release(self, user: str) -> None:
        bank = self._banks.pop(user, None)
        if bank and bank.is_temporary:
            try:
                await self._delete(bank)
            except CallFailed as failure:  # Nothing will read it again, so no result is at stake.
                print(f"hindsight: {excerpt(str(failure))}", file=sys.stderr)

    async def _delete(self, bank: _Bank) -> None:
        if self._options.keep_banks:
            print(f"hindsight: kept the bank {bank.id}", file=sys.stderr)
            return
        with _explaining_failure(f"deleting the bank {bank.id}, "), suppress(NotFoundException):
            await self._client.adelete_bank(bank.id)

    async def _retry_failures(self, bank: _Bank, stats: BankStatsResponse) -> None:
        """Retries the operations that an outage of the server's model left failed, or each add would fail."""
        if stats.failed_consolidation:
            await self._client.banks.recover_consolidation(bank.id)
            await self._client.banks.trigger_consolidation(bank.id)
        if stats.failed_operations:
            failed = await self._client.operations.list_operations(bank.id, status="failed")
            for operation in failed.operations:
                await self._client.operations.retry_operation(bank.id, operation.id)

    async def _wait_for_consolidation(self, bank: _Bank) -> None:
        while True:
            stats = await self._client.banks.get_agent_stats(bank.id, refresh=True)
            if stats.failed_operations or stats.failed_consolidation:
                raise CallFailed("the server failed to consolidate the session's facts: see its log")
            operations = stats.operations_by_status or {}
            if not (stats.pending_operations or operations.get("processing")):
                return
            await asyncio.sleep(_SECONDS_BETWEEN_POLLS)

    async def _tokens_spent(self, bank: _Bank, retained: RetainResponse) -> Tokens | None:
        """The reply to a retain counts extraction alone. Only the server's log has consolidation too."""
        if (usage := retained.usage) is None or not usage.input_tokens:
            return None
        extraction = Tokens(usage.input_tokens, (usage.output_tokens or 0) + (usage.thoughts_tokens or 0))
        if not self._options.observations:
            return extraction
        if not self._server_logs_calls:
            return None
        before, bank.logged = bank.logged, await self._logged_tokens(bank)
        spent = Tokens(
            bank.logged.input_tokens - before.input_tokens, bank.logged.output_tokens - before.output_tokens
        )
        # The log can be filtered, and forgets old calls.
        is_whole = spent.input_tokens >= extraction.input_tokens and spent.output_tokens >= 0
        return spent if is_whole else None

    async def _logged_tokens(self, bank: _Bank) -> Tokens:
        await asyncio.sleep(_SECONDS_FOR_THE_LOG)
        # The client has no property for this part of the API.
        traces = LLMTracesApi(self._client.banks.api_client)
        stats = await traces.llm_request_stats(bank.id, call_type="llm", period="30d")
        sums = (bucket.tokens for bucket in stats.buckets)
        return sum((Tokens(each.input, each.output + (each.thoughts or 0)) for each in sums), Tokens())


def _sessions_of(result: RecallResult, facts: Mapping[str, RecallResult]) -> list[str]:
    """A fact has one session. An observation has those of the facts that it was made from."""
    sources = [result, *(facts[each] for each in result.source_fact_ids or () if each in facts)]
    return list(dict.fromkeys(source.document_id for source in sources if source.document_id))


@contextmanager
def _explaining_failure(doing: str = "") -> Iterator[None]:
    """Rewords the client's errors, which start with the reply's headers and so hide the cause."""
    try:
        yield
    except ApiException as error:
        raise CallFailed(
            f"{doing}the server answered HTTP {error.status}: {error.body or error.reason}"
        ) from None
    except ClientError as error:
        raise CallFailed(f"{doing}the request to the server failed: {error}") from None
