"""`systems check`: whether a system follows the protocol. It does not ask how well the system remembers."""

from collections.abc import Callable

from memtrial.systems.conformance.assistant import check_assistant
from memtrial.systems.conformance.common import Check
from memtrial.systems.conformance.memory import check_memory_system
from memtrial.systems.spec import SystemEnv, SystemSpec

__all__ = ["Check", "run_checks"]


async def run_checks(spec: SystemSpec, env_for: Callable[[str], SystemEnv]) -> list[Check]:
    """`env_for` is given each persona's name. Our own failures are raised, as in a replay."""
    return await (check_assistant if spec.chats else check_memory_system)(spec, env_for)
