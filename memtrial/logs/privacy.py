"""What a command says before it sends any of the user's chats to a model."""

from collections.abc import Mapping

from memtrial.records import RoleRecord


def sending_notice(
    what: object, roles: Mapping[str, RoleRecord], tokens: int | None, cost: float | None
) -> str:
    """The notice. `tokens` is how many will be sent, and `cost` is in dollars. Either may be unknown."""
    places = dict.fromkeys(f"{role.model} at {role.address.partition('#')[0]}" for role in roles.values())
    size = "" if tokens is None else f"about {tokens:,} tokens, at "
    price = "an unknown cost" if cost is None else f"a cost of about ${cost:,.{2 if cost >= 0.1 else 4}f}"
    return f"Private text from {what} will be sent to {' and '.join(places)}: {size}{price}."
