"""A quantity as a number with its unit, so that code can add it up and write the result as people do."""

import re
import unicodedata
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache

from memtrial.text.tokens import NUMBER, tokens
from memtrial.text.values import measure_of

_FIGURE = re.compile(r"\d(?:[\d,.]*\d)?")
_PLURAL = re.compile(r"^(\{n\} \w+(?:ch|sh|x|ss)(?=es\b)|\{n\} \w{2,}[^s\W](?=s\b))e?s")
_DAYS_IN = {tokens(unit)[0]: days for unit, days in (("day", 1), ("night", 1), ("week", 7))}


@dataclass(frozen=True, order=True)
class Amount:
    number: Decimal
    unit: str
    """The unit's token, so that "$4" and "4 dollars" have the same unit."""
    form: str = field(compare=False)
    """How it is written, such as "{n} nights"."""

    @staticmethod
    @lru_cache(maxsize=1 << 12)
    def of(value: str) -> "Amount | None":
        """Parse a value, keeping any sign. None for a date, a name, or a number in words."""
        measure = measure_of(value)
        if not (measure and measure[1][0] == NUMBER and _FIGURE.search(value)):
            return None
        number, form = Decimal(measure[1][1:]), _FIGURE.sub("{n}", value.lstrip("+-"), count=1)
        if number == 1:
            form = re.sub(r"^(\{n\} [a-z]{2,}(?:ss|[^s\W]))\b", _plural, form)
        return Amount(-number if value.startswith("-") else number, measure[0], form)

    def at(self, number: Decimal) -> "Amount":
        """Another number with the same unit and form."""
        return Amount(number, self.unit, self.form)

    def __add__(self, other: "Amount") -> "Amount":
        return self.at(self.number + other.number)

    def __sub__(self, other: "Amount") -> "Amount":
        return self.at(self.number - other.number)

    def __neg__(self) -> "Amount":
        return self.at(-self.number)

    def __str__(self) -> str:
        """The amount without its sign."""
        size = abs(self.number)
        form = _PLURAL.sub(r"\1", self.form) if size == 1 else self.form
        return form.replace("{n}", f"{size:,.2f}".rstrip("0").rstrip("."))

    @property
    def signed(self) -> str:
        return f"{'-' if self.number < 0 else '+'}{self}"


def amount_of(value: str) -> Amount:
    """Parse a value that is already known to be an amount."""
    amount = Amount.of(value)
    assert amount, value
    return amount


def days_in(unit: str | None) -> int | None:
    """The days in one day, night or week. None for any other unit."""
    return _DAYS_IN.get(unit or "")


def _plural(singular: re.Match[str]) -> str:
    """The plural of a unit, if that has the same tokens as the singular. In some languages it does not."""
    plural = singular[1] + ("es" if singular[1].endswith(("ch", "sh", "x", "ss")) else "s")
    return plural if tokens(plural) == tokens(singular[1]) else singular[1]


def is_money(value: str) -> bool:
    """Whether a value is a plain sum after a currency sign, and not a rate such as "$40 a week"."""
    amount = Amount.of(value)
    return bool(amount and len(amount.form) == len("${n}") and unicodedata.category(amount.form[0]) == "Sc")
