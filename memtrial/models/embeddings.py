"""Text as vectors, from a local model or a provider's, cached on disk.

A model is named as "openai/NAME" or "gemini/NAME", as a folder, or as a Hugging Face repository. The cache is
one SQLite file per model, shared by all runs. Texts are stored only as hashes.
"""

import hashlib
import math
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from memtrial.errors import InputError, MemtrialError
from memtrial.files.folders import CACHE_VARIABLE, cache_folder
from memtrial.models.keys import PROVIDERS
from memtrial.models.model import parse_model
from memtrial.options import ScoreOptions

if TYPE_CHECKING:
    from memtrial.models.pool import ModelPool
    from memtrial.models.usage import UsageLedger


_STORED_TYPE = np.dtype("<f4")
_SECONDS_TO_WAIT_FOR_ANOTHER_RUN = 60
_SAMPLE_KEY = "\0sample"
# A server's arithmetic varies a little with its batches.
_SAME_MODEL_COSINE = 0.9995

DEFAULT_EMBEDDING_MODEL = ScoreOptions.embedder

_EXTRA_MODULES = ("huggingface_hub", "onnxruntime", "tokenizers")
# Within any provider's limit, and more than the local model reads.
_MAX_CHARACTERS = 2000
# The local model reads 256 tokens. The providers' own read 8,192, and no token is shorter than a byte.
_LOCAL_PIECE_BYTES, _PROVIDER_PIECE_BYTES = 1000, 8000

Vectors = NDArray[np.float32]
_Compute = Callable[[Sequence[str]], Awaitable[Sequence[Sequence[float]]]]


class VectorCache:
    """One model's vectors, on disk, or in memory if the model has no identity."""

    def __init__(self, model_identity: str | None) -> None:
        self.path = Path(":memory:")
        with self._explaining_failure():
            if model_identity:
                self.path = cache_folder() / "embeddings" / f"{_digest(model_identity).hex()[:16]}.sqlite"
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self.path, timeout=_SECONDS_TO_WAIT_FOR_ANOTHER_RUN)
            self._database.execute("CREATE TABLE IF NOT EXISTS vectors (text BLOB PRIMARY KEY, vector BLOB)")
            # There is a commit for every session. This survives a killed run, if not a power cut.
            self._database.execute("PRAGMA synchronous = OFF")

    def read(self, texts: Iterable[str]) -> dict[str, NDArray[np.float32]]:
        """The vectors of those texts that have one."""
        found = {}
        with self._explaining_failure():
            for text in texts:
                rows = self._database.execute("SELECT vector FROM vectors WHERE text = ?", (_digest(text),))
                for (vector,) in rows.fetchall():
                    found[text] = np.frombuffer(vector, dtype=_STORED_TYPE)
        return found

    def write(self, vectors: Mapping[str, NDArray[np.float32]]) -> None:
        rows = [(_digest(text), vector.astype(_STORED_TYPE).tobytes()) for text, vector in vectors.items()]
        with self._explaining_failure(), self._database:
            sizes = self._database.execute("SELECT length(vector) FROM vectors LIMIT 1").fetchall()
            if any(len(vector) != size for (size,) in sizes for _, vector in rows):
                raise sqlite3.DataError("the model now returns vectors of a different size")
            self._database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)

    def close(self) -> None:
        self._database.close()

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise MemtrialError(
                f"the embedding cache {self.path} cannot be used: {error}. "
                f"Delete it, or set {CACHE_VARIABLE} to another folder."
            ) from error


def cache_matching(name: str, sample: NDArray[np.float32]) -> VectorCache:
    """The cache whose sample vector matches `sample`, a unit vector. Several models may share a name."""
    for number in count():
        cache = VectorCache(f"{name} {number}")
        known = cache.read([_SAMPLE_KEY]).get(_SAMPLE_KEY)
        if known is None:
            cache.write({_SAMPLE_KEY: sample})
            break
        if known.shape == sample.shape and (known @ sample >= _SAME_MODEL_COSINE or (known == sample).all()):
            break
        cache.close()
    return cache


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()


class Embedder:
    """Embeds texts, and computes only the vectors that its cache lacks. Close it after use."""

    def __init__(
        self,
        identity: str | None,
        compute: _Compute,
        *,
        piece_bytes: int = _MAX_CHARACTERS,
        purpose: Callable[[], str] = str,
        sample: Callable[[], Awaitable[Sequence[float]]] | None = None,
    ) -> None:
        """With no `identity`, nothing is kept on disk.

        `purpose` gives a prefix for the cache's keys, for a model that embeds queries and documents
        differently. `sample` gives the vector of a fixed text, for a server that may load several models
        under one name.
        """
        self._compute = compute
        self._identity, self._sample = identity, sample
        self._cache = VectorCache(None if sample else identity)
        self._piece_bytes = piece_bytes
        self._purpose = purpose

    async def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of length 1 for each text. Only the start of a long text counts."""
        return await self._vectors([text[:_MAX_CHARACTERS] for text in texts])

    async def embed_whole(self, texts: Sequence[str]) -> Vectors:
        """Like `embed`, but a long text gets the mean of its pieces' vectors, weighted by their length."""
        pieces = [self._pieces(text) for text in texts]
        vectors = iter(await self._vectors([piece for own in pieces for piece in own]))
        return unit_length(np.array([sum(len(piece) * next(vectors) for piece in own) for own in pieces]))

    def _pieces(self, text: str) -> list[str]:
        size = len(text.encode(errors="replace"))
        step = math.ceil(len(text) / math.ceil(size / self._piece_bytes))
        return [text[start : start + step] for start in range(0, len(text), step)]

    async def _vectors(self, texts: Sequence[str]) -> Vectors:
        if self._sample and self._identity:
            sample = unit_length(np.array(await self._sample()))
            self._cache.close()
            self._cache, self._sample = cache_matching(self._identity, sample), None
        keys = {text: self._purpose() + text for text in texts}
        vectors = self._cache.read(keys.values())
        if missing := [text for text, key in keys.items() if key not in vectors]:
            found = unit_length(np.array(await self._compute(missing)))
            computed = {keys[text]: vector for text, vector in zip(missing, found, strict=True)}
            self._cache.write(computed)
            vectors |= computed
        return np.array([vectors[keys[text]] for text in texts], dtype=np.float32)

    def close(self) -> None:
        self._cache.close()


def unit_length(vectors: Vectors) -> Vectors:
    """Scale each row to length 1. A row of zeros stays as it is."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.where(lengths > 0, lengths, 1), dtype=np.float32)


def open_embedder(
    name: str,
    pool: "ModelPool | None" = None,
    usage: "UsageLedger | None" = None,
    is_searching: Callable[[], bool] = bool,
) -> Embedder:
    """The embedder of that name. A provider's needs `pool` to call it and `usage` to count it."""
    if not is_provider_model(name):
        check_embedding_model(name)
        from memtrial.models.local_embedder import load_local_model

        local = load_local_model(name)
        return Embedder(local.identity, local.embed, piece_bytes=_LOCAL_PIECE_BYTES)
    if pool is None or usage is None:
        raise InputError(f"the embedding model {name} needs a model pool and a usage ledger")
    is_gemini, is_official = parse_model(name).provider == "gemini", pool.is_official(name, "embedder")
    return Embedder(
        pool.identity(name, "embedder"),  # Two servers can give one name to different models.
        lambda texts: pool.embed(name, texts, usage, queries=is_searching()),
        piece_bytes=_PROVIDER_PIECE_BYTES if is_official else _MAX_CHARACTERS,
        purpose=lambda: ("query: " if is_searching() else "document: ") if is_gemini else "",
        # A provider keeps a name to one model. Another server answers with whichever it has loaded.
        sample=None if is_official else lambda: pool.sample_vector(name, usage),
    )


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
    from memtrial.models.local_embedder import load_local_model

    load_local_model(name)
