"""A view of a history with one more session in it, which can be proved and then kept or let go."""

from collections import ChainMap
from collections.abc import MutableMapping
from copy import copy
from typing import Self, TypeVar

_Key = TypeVar("_Key")
_Entry = TypeVar("_Entry")

Index = MutableMapping[_Key, tuple[_Entry, ...]]


def file_under(index: Index[_Key, _Entry], key: _Key, entry: _Entry) -> None:
    index[key] = (*index.get(key, ()), entry)


class Draftable:
    """Its state is in dicts whose values are replaced, never changed, so a draft copies none of them."""

    def draft(self) -> Self:
        """Reads through to this one, which sees none of its writes."""
        draft = copy(self)
        for name, table in vars(self).items():
            if isinstance(table, dict):
                setattr(draft, name, ChainMap({}, table))
        return draft

    def keep(self, draft: Self) -> None:
        for name, table in vars(draft).items():
            if isinstance(table, ChainMap):
                getattr(self, name).update(table.maps[0])
