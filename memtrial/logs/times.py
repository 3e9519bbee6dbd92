"""Reads times as logs and spreadsheets write them. One that has a zone is put in UTC."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta

from dateutil import parser

from memtrial.errors import InputError
from memtrial.files.reading import quoted
from memtrial.limits import MAXIMUMS

_EPOCH, _SPREADSHEET_EPOCH = datetime(1970, 1, 1), datetime(1899, 12, 30)
_SPREADSHEET_DAYS = re.compile(r"\d{5}([.,]\d+)?")
_SINCE_THE_EPOCH = re.compile(r"\d{9,13}(\.\d+)?|\d{16}|\d{19}")
# As seconds, a larger number would be after the year 5000, so it is in a finer unit.
_MOST_SECONDS = 10**11
_DAY_OR_MONTH_FIRST = re.compile(r"(?:[^\W\d]+\W+)?(\d\d?)([/.-]) ?(\d\d?)\2 ?\d\d")
_HAS_CLOCK = re.compile(r"\d:\d\d|\d ?[ap]\.?m\b|\dT\d|^\d{9}|^\d{5}[.,]", re.IGNORECASE)


class TimeReader:
    """Reads the times of one file. `order`, or else its other dates, tell if 01/02/2025 has its day first."""

    def __init__(self, all_times: Callable[[], Iterable[object]], order: str | None, advice: str) -> None:
        self._all_times, self._advice = all_times, advice
        self._day_first = None if order is None else order == "dmy"

    def read(self, value: object, where: str) -> datetime | None:
        if value is None or value == "":
            return None
        try:
            is_number = isinstance(value, int | float) and not isinstance(value, bool)
            time = (
                _since_the_epoch(float(str(value))) if is_number else self._parse(str(value).strip(), where)
            )
            time = time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time
        except (ValueError, OverflowError):
            time = datetime.min
        if not _EPOCH.year <= time.year <= MAXIMUMS["year"]:
            raise InputError(f"{where}: {quoted(value)} is not a time such as 2025-03-14 09:30")
        return time

    def _parse(self, text: str, where: str) -> datetime:
        if _SPREADSHEET_DAYS.fullmatch(text):
            return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
        if _SINCE_THE_EPOCH.fullmatch(text):
            return _since_the_epoch(float(text))
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            day_first = self._has_day_first(text, where)
        # The parser fills gaps from its default, so a whole date is one that two defaults agree on.
        one, other = (
            parser.parse(text, default=default, dayfirst=day_first, tzinfos=lambda _, offset: offset)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        )
        if one != other:
            raise ValueError(text)
        return one

    def _has_day_first(self, text: str, where: str) -> bool:
        found = _DAY_OR_MONTH_FIRST.match(text)
        if not found or int(found[1]) == int(found[3]):
            return False
        if self._day_first is None:
            orders = {_order_of(str(each).strip()) for each in self._all_times()} - {None}
            if len(orders) != 1:
                raise InputError(
                    f"{where}: {quoted(text)} may have its day or its month first; {self._advice}"
                )
            self._day_first = bool(orders.pop())
        return self._day_first


def has_clock(text: str) -> bool:
    """Whether it gives a time of day, and not only a date."""
    return bool(_HAS_CLOCK.search(text))


def _order_of(text: str) -> bool | None:
    """True if the date must have its day first, False if its month, and None if it could be either."""
    if not (found := _DAY_OR_MONTH_FIRST.match(text)):
        return None
    if int(found[3]) > 12:
        return False
    return True if int(found[1]) > 12 or found[2] == "." else None


def _since_the_epoch(number: float) -> datetime:
    for _ in range(3):
        number = number / 1000 if number > _MOST_SECONDS else number
    return _EPOCH + timedelta(seconds=number)
