"""The entry point for every model call of a run."""

import asyncio
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Self

from memtrial.errors import InputError, Notify, stay_quiet
from memtrial.files.secrets import Secrets, keep_secret, url_secrets
from memtrial.limits import check_flags
from memtrial.models.calls import Connection, JournalledModel, RelayingClient, embed_in_batches, open_client
from memtrial.models.journal import Entry, Journal
from memtrial.models.keys import (
    Endpoint,
    Provider,
    default_key_variable,
    find_address,
    find_endpoint,
    is_moved,
    is_same_server,
    public_url,
    recorded_address,
    server_of,
)
from memtrial.models.limits import Limiter, Limits
from memtrial.models.model import Model, ModelName, default_effort, parse_model
from memtrial.models.retries import Retrier
from memtrial.models.settings import CallSettings, RoleSettings, checked_key_variable
from memtrial.models.usage import Charge, UsageLedger, tier_of
from memtrial.options import CallOptions
from memtrial.records import RoleRecord

if TYPE_CHECKING:
    from memtrial.models.providers.clients import Client

EMBEDDER = "embedder"
_DEFAULT_ROLE = RoleSettings()
_SAMPLE = "On 7 May, Priya moved the Lisbon trip's budget from $1,250 to €900, because her knee still hurt."
# A flex request may wait in a queue. OpenAI advises 15 minutes, which is three of our usual timeouts.
_FLEX_TIMEOUT_FACTOR = 3


class ModelPool:
    """Shares one client for each server, and one limit on calls in flight. Use it with `async with`.

    `base_url` and `key_variable` are for the run's openai/ models, or for its gemini/ models if it has no
    others. So `check` every model of the run before the first call. A role in `roles` may have an address, a
    key and options of its own. `timeout` is the seconds allowed for one try, and `notify` is given a line
    when retries hold the run up. `limits` hold for all of its models together. Unless `by_place`, equal
    requests share a reply wherever in the run they are made, and only another `attempt` gets a new one.

    A cancelled call takes a moment to journal a reply that is on its way. Run concurrent calls in an
    `asyncio.TaskGroup`, which waits for that, so that the journal and the pool are still open.
    """

    def __init__(
        self,
        *,
        base_url: str | None = None,
        key_variable: str | None = None,
        concurrency: int = CallOptions.concurrency,
        timeout: float = CallOptions.timeout,
        notify: Notify = stay_quiet,
        limits: Limits | None = None,
        roles: Mapping[str, RoleSettings] | None = None,
        by_place: bool = True,
        flex: bool = False,
    ) -> None:
        if concurrency < 1:
            raise InputError(f"the concurrency must be at least 1, not {concurrency}")
        if not 0 < timeout < math.inf:
            raise InputError(f"the timeout must be a number of seconds above 0, not {timeout}")
        check_flags(concurrency=concurrency, timeout=timeout)
        self._base_url = base_url
        self._key_variable = checked_key_variable(key_variable)
        self._flex = flex
        self._retrier = Retrier(concurrency, timeout * (_FLEX_TIMEOUT_FACTOR if flex else 1), notify)
        self._limits = limits or Limits()
        self._limiter = Limiter(self._limits)
        self._roles = roles or {}
        self._by_place = by_place
        self._journal: Journal | None = None
        self._samples: dict[str, list[float]] = {}
        self._sampling = asyncio.Lock()
        self._sharing_base_url: set[Provider] = set()
        self._checked: set[tuple[Provider, str]] = set()
        self._clients: dict[tuple[Provider, str], tuple[Endpoint, Client]] = {}

    @classmethod
    def for_run(
        cls,
        settings: CallSettings,
        roles: Mapping[str, RoleSettings],
        notify: Notify,
        *,
        concurrency: int | None = None,
        limits: Limits | None = None,
        by_place: bool = True,
    ) -> Self:
        """The pool for a run's settings.

        A cluster's worker gives its own share of `concurrency` and `limits`.
        """
        return cls(
            base_url=settings.base_url,
            key_variable=settings.key_variable,
            concurrency=settings.concurrency if concurrency is None else concurrency,
            timeout=settings.timeout,
            notify=notify,
            limits=settings.limits if limits is None else limits,
            roles=roles,
            by_place=by_place,
            flex=settings.flex,
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        while self._clients:
            _, (_, client) = self._clients.popitem()
            await client.close()

    def check(self, name: str, role: str = "") -> None:
        """Raise `InputError` unless the name, address, key and any cost limit can be used. Makes no call."""
        self._checked_model(name, role)

    def check_roles(self, models: Mapping[str, str]) -> None:
        """`check` the model of each role."""
        self._share_base_url(models)
        for role, name in models.items():
            self.check(name, role)

    def describe(self, models: Mapping[str, str]) -> dict[str, RoleRecord]:
        """How each role is called, to be recorded with the run. It needs no key."""
        self._share_base_url(models)
        described = {}
        for role, name in models.items():
            own = self._roles.get(role, _DEFAULT_ROLE)
            address = recorded_address(self._address(parse_model(name).provider, own))
            described[role] = RoleRecord(
                model=name, address=address, key_variable=own.key_variable, options=own.options
            )
        return described

    def moved_by_variables(self, models: Mapping[str, str]) -> set[Provider]:
        """The providers whose calls only this machine's environment or `.env` sends to another server."""
        self._share_base_url(models)
        return {
            provider
            for provider in self._sharing_base_url
            if not (self._base_url and self._takes_base_url(provider)) and is_moved(provider)
        }

    def identity(self, name: str, role: str = "") -> str:
        """The model, its server and its options. It is only for hashing, as a path may hold a secret."""
        model, own = self._checked_model(name, role), self._roles.get(role, _DEFAULT_ROLE)
        address, options = self._address(model.provider, own), f" with {own.options}" if own.options else ""
        server = public_url(address) if self.is_official(name, role) else server_of(address)
        return f"{model} at {server}{options}"

    def options(self, role: str) -> dict[str, Any]:
        """All options sent with a role's requests. The one for `flex` is no part of the run's identity."""
        tier = {"service_tier": "flex"} if self._flex and role != EMBEDDER else {}
        own = self._roles.get(role, _DEFAULT_ROLE).options
        return own if tier_of(own) else {**tier, **own}

    def is_official(self, name: str, role: str) -> bool:
        return self._endpoint(self._checked_model(name, role).provider, role).official

    def count_earlier(self, dollars: Decimal) -> None:
        """Count what the run paid before it was resumed towards its cost limit."""
        if self._limiter.budget:
            self._limiter.budget.spent += dollars

    def model(self, name: str, journal: Journal, usage: UsageLedger, role: str = "") -> Model:
        """A model that replays from `journal`, adds new replies to it, and counts both in `usage`."""
        model, own = self._checked_model(name, role), self._roles.get(role, _DEFAULT_ROLE)
        return JournalledModel(
            model,
            lambda: self._connect(model, role),
            journal,
            usage,
            own.options,
            address=self._address(model.provider, own),
            role=role,
            by_place=self._by_place,
        )

    def charge_embeddings_to(self, journal: Journal | None) -> None:
        """Record the cost of embeddings in `journal`, for a resumed run. The vectors are cached elsewhere."""
        self._journal = journal

    async def embed(
        self, name: str, texts: Sequence[str], usage: UsageLedger, *, queries: bool = False
    ) -> list[list[float]]:
        """One vector for each text, in order."""
        connection = self._connect(self._checked_model(name, EMBEDDER), EMBEDDER)
        return await embed_in_batches(connection, texts, usage, queries, self._note_charge)

    async def sample_vector(self, name: str, usage: UsageLedger) -> list[float]:
        """The vector of a fixed text, which shows what model is behind a name. It is asked for once a run."""
        async with self._sampling:
            if name not in self._samples:
                [self._samples[name]] = await self.embed(name, [_SAMPLE], usage)
        return self._samples[name]

    def _note_charge(self, charge: Charge) -> None:
        if self._journal:
            self._journal.append(EMBEDDER, Entry("discarded", charge=charge))

    def _share_base_url(self, models: Mapping[str, str]) -> None:
        """Note which providers have a role with no address of its own, since `base_url` goes to only one."""
        self._sharing_base_url |= {
            parse_model(name).provider
            for role, name in models.items()
            if not self._roles.get(role, _DEFAULT_ROLE).base_url
        }

    def _checked_model(self, name: str, role: str) -> ModelName:
        model = parse_model(name)
        address = self._address(model.provider, self._roles.get(role, _DEFAULT_ROLE))
        self._limits.check(model, address, tier_of(self.options(role)))
        if (model.provider, role) not in self._checked:
            self._share_base_url({role: name})
            self._endpoint(model.provider, role)
            self._checked.add((model.provider, role))
        return model

    def _takes_base_url(self, provider: Provider) -> bool:
        return provider == "openai" or "openai" not in self._sharing_base_url

    def _address(self, provider: Provider, own: RoleSettings) -> str:
        shared = self._base_url if self._takes_base_url(provider) else None
        address = own.base_url or find_address(provider, shared)
        keep_secret(url_secrets(address))
        return address

    def _endpoint(self, provider: Provider, role: str) -> Endpoint:
        own = self._roles.get(role, _DEFAULT_ROLE)
        address, variable = self._address(provider, own), own.key_variable
        if own.base_url:
            variable = variable or default_key_variable(role)
            if self._base_url and is_same_server(self._base_url, address):
                variable = variable or self._key_variable
        elif self._takes_base_url(provider):
            variable = variable or self._key_variable
        endpoint = find_endpoint(provider, address, variable, role if own.base_url else "")
        if endpoint.key:
            keep_secret(Secrets(frozenset({endpoint.key.value})))
        if provider == "gemini" and own.options:
            from memtrial.models.providers.gemini_client import check_options

            check_options(own.options, role, embeds=role == EMBEDDER)
        return replace(endpoint, options=self.options(role))

    def _connect(self, model: ModelName, role: str) -> Connection:
        server = model.provider, role if role in self._roles or role == EMBEDDER else ""
        if server not in self._clients:
            endpoint = self._endpoint(*server)
            self._clients[server] = endpoint, RelayingClient(open_client(endpoint), endpoint)
        effort = default_effort(model, role, self.options(role))
        return Connection(model, *self._clients[server], self._retrier, self._limiter, effort)
