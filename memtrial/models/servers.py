"""Notices when a run's model has moved to another server, where its name may mean another model."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from memtrial.errors import InputError, Notify
from memtrial.models.keys import is_same_server, public_url, recorded_address
from memtrial.records import RoleRecord


def changed_servers(stored: Mapping[str, Any], wanted: Mapping[str, RoleRecord]) -> list[str]:
    """A phrase for each role whose model is not at the server that the `stored` manifest names."""
    return [
        f"the {role} role's {now.model} was at {public_url(before['address'])}, now {now.address}"
        for role, before in stored.get("roles", {}).items()
        if (now := wanted.get(role)) and now.model == before["model"] and not _is_same(before["address"], now)
    ]


def _is_same(recorded: str, now: RoleRecord) -> bool:
    # Release 0.1.0 recorded a path whole.
    before = recorded if "#" in recorded else recorded_address(recorded)
    marks = {address.partition("#")[2] for address in (before, now.address)}
    return len(marks) == 1 and is_same_server(before, now.address)


def refuse_changed_servers(folder: Path, stored: Mapping[str, Any], wanted: Mapping[str, RoleRecord]) -> None:
    if changes := changed_servers(stored, wanted):
        raise InputError(
            f"{folder} holds a finished run that used another server ({changes[0]}). "
            "Use another --out, or --overwrite to replace it."
        )


def announce_changed_servers(
    stored: Mapping[str, Any], wanted: Mapping[str, RoleRecord], notify: Notify
) -> None:
    for change in changed_servers(stored, wanted):
        notify(f"Saved replies from one server are not reused for another, and {change}.")
