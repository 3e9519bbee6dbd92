"""The way in to every model call of a run."""

import math
from collections.abc import Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Self

from memtrial.ceilings import check_flags
from memtrial.errors import InputError
from memtrial.models.batches import embed_in_batches
from memtrial.models.calls import Model
from memtrial.models.connection import Connection, open_client
from memtrial.models.journal import Journal
from memtrial.models.journalled import JournalledModel
from memtrial.models.keys import Endpoint, Provider, find_endpoint, public_url
from memtrial.models.limits import Limiter, Limits
from memtrial.models.names import ModelName, parse_model
from memtrial.models.relay import RelaySwitch
from memtrial.models.retries import Retrier
from memtrial.models.usage import UsageLedger
from memtrial.notices import Notify, stay_quiet

if TYPE_CHECKING:
    from memtrial.models.clients import Client


class ModelPool:
    """Shares one client for each provider, and one limit on calls in flight. Use it with `async with`.

    `base_url` is for the run's openai/ models, or for its gemini/ models if it has no others. So `check`
    every model of the run before the first call. `timeout` is the seconds allowed for one try, and `notify`
    is given a line when retries hold the run up. `limits` hold for all of its models together.

    A cancelled call takes a moment to journal a reply that is on its way. Run concurrent calls in an
    `asyncio.TaskGroup`, which waits for that, so that the journal and the pool are still open.
    """

    def __init__(
        self,
        *,
        base_url: str | None = None,
        concurrency: int = 8,
        timeout: float = 300,
        notify: Notify = stay_quiet,
        limits: Limits | None = None,
    ) -> None:
        if concurrency < 1:
            raise InputError(f"the concurrency must be at least 1, not {concurrency}")
        if not 0 < timeout < math.inf:
            raise InputError(f"the timeout must be a number of seconds above 0, not {timeout}")
        check_flags(concurrency=concurrency, timeout=timeout)
        self._base_url = base_url
        self._retrier = Retrier(concurrency, timeout, notify)
        self._limits = limits or Limits()
        self._limiter = Limiter(self._limits)
        self._providers: set[Provider] = set()
        self._clients: dict[Provider, tuple[Endpoint, Client]] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        while self._clients:
            _, (_, client) = self._clients.popitem()
            await client.close()

    def check(self, name: str) -> None:
        """Raise `InputError` unless the name, address, key and any cost limit can be used. Makes no call."""
        self._admit(name)

    def url(self, name: str) -> str:
        """The address that this model's calls go to, without any credential."""
        return public_url(self._endpoint(self._admit(name).provider).url)

    def count_earlier(self, dollars: Decimal) -> None:
        """Hold what the run paid before it was resumed against its cost limit."""
        if self._limiter.budget:
            self._limiter.budget.spent += dollars

    def model(self, name: str, journal: Journal, usage: UsageLedger) -> Model:
        """A model that replays from `journal`, adds new replies to it, and counts both in `usage`."""
        model = self._admit(name)
        return JournalledModel(model, lambda: self._connect(model), journal, usage)

    async def embed(self, name: str, texts: Sequence[str], usage: UsageLedger) -> list[list[float]]:
        """One vector for each text, in order. These calls are not journalled."""
        return await embed_in_batches(self._connect(self._admit(name)), texts, usage)

    def _admit(self, name: str) -> ModelName:
        model = parse_model(name)
        self._limits.check(model)
        if model.provider not in self._providers:
            self._endpoint(model.provider)
            self._providers.add(model.provider)
        return model

    def _endpoint(self, provider: Provider) -> Endpoint:
        takes_base_url = provider == "openai" or "openai" not in self._providers
        return find_endpoint(provider, self._base_url if takes_base_url else None)

    def _connect(self, model: ModelName) -> Connection:
        if model.provider not in self._clients:
            endpoint = self._endpoint(model.provider)
            self._clients[model.provider] = endpoint, RelaySwitch(open_client(endpoint), endpoint)
        return Connection(model, *self._clients[model.provider], self._retrier, self._limiter)
