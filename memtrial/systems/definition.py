"""How a system that ships with memtrial declares itself. `catalogue` says where each declaration is."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from importlib import metadata
from importlib.util import find_spec
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict, field_validator

from memtrial.ceilings import check_ceiling
from memtrial.systems.inprocess import open_object
from memtrial.systems.spec import Appetite, Connection, Kind, SystemEnv


class Options(BaseModel):
    """Subclass it. Each field has a default and a docstring, and is recorded with the results.

    No field is named `k`, which every system has, or holds a secret.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    @field_validator("*")
    @classmethod
    def _within_the_ceiling(cls, value: object) -> object:
        check_ceiling("system option", value)
        return value


_Options = TypeVar("_Options", bound=Options)


@dataclass(frozen=True)
class Missing:
    """Something that a system cannot start without."""

    what: str
    """As in "the mem0 extra" or "Node 22.13 or later"."""
    fix: str
    """The exact command that provides it."""


@dataclass(frozen=True, kw_only=True)
class Definition(Generic[_Options]):
    description: str
    kind: Kind
    options: type[_Options]
    open: Callable[[SystemEnv, _Options], AbstractAsyncContextManager[Connection]]
    """Starts one instance for one timeline: see `in_house`, and `hosted` for a third party's code."""
    needs: str | None = None
    """What it needs besides a model and an embedder, in a few words."""
    preflight: Callable[[_Options], Missing | None] = lambda options: None
    """Quick and free. It runs before any call is paid for, and for `memtrial systems`."""
    packages: Callable[[], dict[str, str]] = dict
    """The versions of the third party's packages, by name, to record with the results."""
    uses_model: bool = False
    embeds: bool = False
    ranks_sessions: bool = True
    """Its items come best first and name their sessions, so that recall and NDCG apply."""
    most_k: int | None = None
    """The largest k that it can search with, if it has a limit."""
    uncapped: bool = False
    """Its items are cut neither to k nor to the token cap."""
    answers: bool = False
    """It answers for itself."""
    metered: bool = True
    """All of its model calls go through ours. Otherwise its tokens are unknown unless it reports them."""
    durable: bool = False
    """Its store outlives its process, and it has the operations that `durable` describes."""
    sees_gold: bool = False
    appetite: Callable[[_Options], Appetite | None] = lambda options: None
    """A dry run rehearses our own systems, and takes a package's calls from this."""
    unforeseeable: Mapping[str, str] = field(default_factory=dict)
    """The stages whose calls a dry run cannot know, and why."""


def in_house(
    system_class: Callable[[SystemEnv, _Options], object],
) -> Callable[[SystemEnv, _Options], AbstractAsyncContextManager[Connection]]:
    """The `open` of a class of ours. It runs on the event loop, with no timeout."""
    return lambda env, options: open_object(lambda: system_class(env, options))


def installed_version(distribution: str) -> dict[str, str]:
    """For `packages`."""
    try:
        return {distribution: metadata.version(distribution)}
    except metadata.PackageNotFoundError:
        return {distribution: "unknown"}


def missing_extra(extra: str, *modules: str) -> Missing | None:
    """For a `preflight`: whether the top-level modules that an extra installs are there."""
    if all(find_spec(module) for module in modules):
        return None
    return Missing(f"the {extra} extra", f'pip install ".[{extra}]"')
