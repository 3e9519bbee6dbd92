"""Generate benchmarks for the long-term memory of AI assistants, and score memory systems on them.

The public API is listed in `_api`, and described in docs/tutorial.md. It is imported on first use, so
that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from memtrial._api import *  # noqa: F403

__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    if name == "__all__" or not name.startswith("_"):
        api = import_module("memtrial._api")
        if name == "__all__" or name in api.__all__:
            return getattr(api, name)
    raise AttributeError(f"module 'memtrial' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*import_module("memtrial._api").__all__, "__version__"]
