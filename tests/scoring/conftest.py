import pytest

from memtrial import ScoreSettings
from tests.support.scoring import data, no_keys, server

__all__ = ["data", "no_keys", "server"]


@pytest.fixture
def judged(server):
    """Makes settings that answer and judge through the loopback server."""
    defaults = {"model": "openai/answerer", "judge": "openai/judge", "base_url": server.url()}
    return lambda **changes: ScoreSettings(**defaults | changes)
