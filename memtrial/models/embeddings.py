"""Text as vectors, from a local model or a provider's, cached on disk.

A model is named as "openai/NAME" or "gemini/NAME", as a folder, or as a Hugging Face repository.
"""

from collections.abc import Awaitable, Callable, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from memtrial.errors import InputError
from memtrial.models.embeddings_cache import VectorCache
from memtrial.models.keys import PROVIDERS
from memtrial.models.names import parse_model

if TYPE_CHECKING:
    from memtrial.models.pool import ModelPool
    from memtrial.models.usage import UsageLedger

DEFAULT_EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2"

_EXTRA_MODULES = ("huggingface_hub", "onnxruntime", "tokenizers")
# Within any provider's limit, and more than the local model reads.
_MAX_CHARACTERS = 2000

Vectors = NDArray[np.float32]
_Compute = Callable[[Sequence[str]], Awaitable[Sequence[Sequence[float]]]]


class Embedder:
    """Computes only what the cache lacks. Close it after use."""

    def __init__(self, identity: str | None, compute: _Compute) -> None:
        """With no `identity`, nothing is kept on disk."""
        self._compute = compute
        self._cache = VectorCache(identity)

    async def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text. Only the start of a long text counts."""
        starts = [text[:_MAX_CHARACTERS] for text in texts]
        vectors = self._cache.read(starts)
        if missing := [text for text in dict.fromkeys(starts) if text not in vectors]:
            computed = dict(zip(missing, unit_length(np.array(await self._compute(missing))), strict=True))
            self._cache.write(computed)
            vectors |= computed
        return np.array([vectors[text] for text in starts], dtype=np.float32)

    def close(self) -> None:
        self._cache.close()


def unit_length(vectors: Vectors) -> Vectors:
    """Scale each row to length 1. A row of zeros stays as it is."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.where(lengths > 0, lengths, 1), dtype=np.float32)


def open_embedder(name: str, pool: "ModelPool | None" = None, usage: "UsageLedger | None" = None) -> Embedder:
    """A provider's model is called through `pool`, and counted in `usage`. A local one needs neither."""
    if not is_provider_model(name):
        check_embedding_model(name)
        from memtrial.models.embeddings_local import load_local_model

        local = load_local_model(name)
        return Embedder(local.identity, local.embed)
    if pool is None or usage is None:
        raise InputError(f"the embedding model {name} needs a model pool and a usage ledger")
    # Two servers can give one name to different models.
    return Embedder(pool.identity(name, "embedder"), lambda texts: pool.embed(name, texts, usage))


def is_provider_model(name: str) -> bool:
    return name.partition("/")[0].strip().lower() in PROVIDERS


def missing_extra() -> str | None:
    """The command that installs what local models need, or None if that is there."""
    return None if all(find_spec(module) for module in _EXTRA_MODULES) else 'pip install ".[embeddings]"'


def check_embedding_model(name: str) -> None:
    """Raise `InputError` unless the model can be used. A local one is loaded, and downloaded if need be."""
    if is_provider_model(name):
        parse_model(name)
        return
    if command := missing_extra():
        raise InputError(f"local embeddings need an extra. In your clone of memtrial, run: {command}")
    from memtrial.models.embeddings_local import load_local_model

    load_local_model(name)
