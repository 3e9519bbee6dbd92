"""Takes a system through the real `check_system` and `score`, with its models at a test server."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from memtrial import ScoreSettings, check_system, score


def settings_at(server, **changes):
    models = {"system_model": "openai/memory", "embedder": "openai/embedder", "base_url": server.url()}
    return ScoreSettings(**{"retrieval_only": True, **models, **changes})


def own_vector_cache():
    """In the test's folder: vectors are cached by the server's port, which another test may get next."""
    return patch.dict(os.environ, MEMTRIAL_CACHE=str(Path("vector-cache").resolve()))


def assert_conforms(system, server, **settings):
    with own_vector_cache(), TemporaryDirectory() as out:
        checked = check_system(system, settings_at(server, **settings), out=out)
    assert checked.ok, {check.name: check.detail for check in checked.checks if check.outcome == "failed"}
    return checked


def score_system(system, server, data, *, out=None, **settings):
    with own_vector_cache():
        return score(data, system, settings_at(server, **settings), out=out)
