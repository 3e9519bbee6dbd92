"""A sentence-transformers model in ONNX form, with mean pooling, run on the CPU. Needs the extra."""

import asyncio
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import httpx2
import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from tokenizers import Tokenizer, Truncation

from memtrial.errors import InputError
from memtrial.files.secrets import redact
from memtrial.files.writing import file_hash

_TOKENIZER = "tokenizer.json"
_WEIGHTS = ("onnx/model.onnx", "model.onnx")
# What all-MiniLM-L6-v2 reads in sentence-transformers.
_MAX_TOKENS = 256


class LocalModel:
    """Runs each text alone, one to a core: no time goes on padding, and no vector depends on its batch."""

    def __init__(self, tokenizer_file: Path, weights_file: Path) -> None:
        self.identity = " ".join([*map(file_hash, _parts(tokenizer_file, weights_file)), str(_MAX_TOKENS)])
        tokenizer = Tokenizer.from_file(str(tokenizer_file))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(_MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._network = onnxruntime.InferenceSession(str(weights_file), options, ["CPUExecutionProvider"])
        self._input_names = [each.name for each in self._network.get_inputs()]
        self._threads = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="embed")

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        loop = asyncio.get_running_loop()
        return await asyncio.gather(*(loop.run_in_executor(self._threads, self._run, text) for text in texts))

    def _run(self, text: str) -> list[float]:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        token_vectors = self._network.run(None, {name: inputs[name] for name in self._input_names})[0][0]
        vector: list[float] = token_vectors.mean(axis=0).tolist()
        return vector


def load_local_model(name: str) -> LocalModel:
    """The model in a folder or a Hugging Face repository. It is loaded once for all timelines."""
    folder = Path(name).expanduser()
    files = _files_in(folder) if folder.is_dir() else (_fetch(name, _TOKENIZER), _fetch(name, _WEIGHTS[0]))
    return _load(
        name, files, tuple((part.stat().st_mtime_ns, part.stat().st_size) for part in _parts(*files))
    )


@cache
def _load(name: str, files: tuple[Path, Path], versions: object) -> LocalModel:
    """`versions` is only part of the cache's key, so that a changed file is loaded again."""
    try:
        return LocalModel(*files)
    except Exception as error:  # Both libraries raise direct subclasses of Exception for a damaged file.
        raise InputError(f"the embedding model {name} cannot be loaded: {_first_line(error)}") from error


def _parts(tokenizer_file: Path, weights_file: Path) -> list[Path]:
    """All of a model's files. A large one keeps its weights beside its graph, as in model.onnx_data."""
    return [tokenizer_file, *sorted(weights_file.parent.glob(f"{weights_file.name}*"))]


def _files_in(folder: Path) -> tuple[Path, Path]:
    weights = [folder / name for name in _WEIGHTS if (folder / name).is_file()]
    if not weights or not (folder / _TOKENIZER).is_file():
        raise InputError(f"the embedding model's folder {folder} must hold {_TOKENIZER} and {_WEIGHTS[0]}")
    return folder / _TOKENIZER, weights[0]


def _fetch(repository: str, file: str) -> Path:
    """Download a file, unless it was downloaded before, so that scores stay the same and need no network."""
    try:
        cached = try_to_load_from_cache(repository, file)
        return Path(cached if isinstance(cached, str) else hf_hub_download(repository, file))
    except (OSError, ValueError, httpx2.HTTPError) as error:
        raise InputError(
            f"the embedding model {repository} is not a folder, and its {file} cannot be downloaded "
            f"from Hugging Face: {_first_line(error)}"
        ) from error


def _first_line(error: Exception) -> str:
    return redact(str(error)).strip().partition("\n")[0]
