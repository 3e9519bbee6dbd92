"""How a system that ships with memtrial is declared. `registry` makes a `SystemSpec` of its `Definition`."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from importlib import metadata
from importlib.util import find_spec
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict, field_validator

from memtrial.errors import InputError
from memtrial.limits import check_limit
from memtrial.systems.spec import Connection, IngestionEstimate, SystemEnv, Traits


class Options(BaseModel):
    """The base of a system's options. Each field has a default and a docstring.

    They are recorded with the results, so none may hold a secret. None is named `k`, which every system has.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @field_validator("*")
    @classmethod
    def _within_the_limit(cls, value: object) -> object:
        check_limit("system option", value)
        return value


# Set only for subclasses, since pydantic parses a class's whole file to find its docstrings.
Options.model_config["use_attribute_docstrings"] = True
OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True)
class Missing:
    """Something that a system cannot start without."""

    what: str
    """Such as "the mem0 extra" or "Node 22.13 or later"."""
    fix: str
    """The exact command that provides it."""

    def error(self, system: str) -> InputError:
        return InputError(f"system {system!r} needs {self.what}. Run: {self.fix}")


@dataclass(frozen=True, kw_only=True)
class Definition(Traits, Generic[OptionsT]):
    description: str
    notes: str = ""
    """What `systems show` prints: how it works, and what to state beside its score."""
    options: type[OptionsT]
    open: Callable[[SystemEnv, OptionsT], AbstractAsyncContextManager[Connection]]
    """Starts one instance for one timeline: see `open_here`, or `open_worker` for a third party's."""
    needs: str | None = None
    """What it needs besides a model and an embedder, in a few words."""
    preflight: Callable[[OptionsT], Missing | None] = lambda options: None
    """A quick, free check for anything missing. It runs before any paid call, and in `memtrial systems`."""
    packages: Callable[[], dict[str, str]] = dict
    """The versions of the third party's packages, by name, to record with the results."""
    ingestion_estimate: Callable[[OptionsT], IngestionEstimate | None] = lambda options: None
    """How a dry run estimates a package's calls. Our own systems need none, since it runs them."""
    ranks_sessions: bool = True
    answers: bool = False
    metered: bool = True


def installed_versions(*distributions: str) -> dict[str, str]:
    versions = dict.fromkeys(distributions, "unknown")
    for name in distributions:
        with suppress(metadata.PackageNotFoundError):
            versions[name] = metadata.version(name)
    return versions


def missing_extra(extra: str, *modules: str) -> Missing | None:
    """Names the extra as missing, unless all these top-level modules are installed."""
    if all(find_spec(module) for module in modules):
        return None
    return Missing(f"the {extra} extra", f'pip install ".[{extra}]"')
