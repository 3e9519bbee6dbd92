"""Writes days and times in forms that the matcher recognises, and finds the day that a text means."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property

from memtrial.records import Appointment, Slot
from memtrial.text.spellings import MONTHS, WEEKDAYS
from memtrial.text.tokens import NUMBER, tokens
from memtrial.text.values import holds, holds_any

ENGLISH = "English"
LENGTHS = {30: "half an hour", 60: "an hour", 90: "an hour and a half"}
_DAYS_WITHOUT_A_YEAR = 300


@dataclass(frozen=True)
class Wording:
    """Formats days and times: "14 March" and "6 pm" in English, and ISO forms in any other language."""

    language: str = ENGLISH

    @cached_property
    def english(self) -> bool:
        return bool(re.search(r"\benglish\b|^en\b", self.language, re.IGNORECASE))

    def day(self, day: date) -> str:
        return f"{day.day} {MONTHS[day.month - 1]}" if self.english else day.isoformat()

    def days(self, day: date) -> list[str]:
        """The ways in which people write a day in English."""
        month = MONTHS[day.month - 1]
        nth = f"{day.day}{'th' if 10 < day.day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 10, 'th')}"
        return [
            self.day(day),
            self.long_day(day),
            f"{month} {nth}",
            f"the {nth} of {month}",
            f"{day.day} {month[:3]}",
        ]

    def day_seen_from(self, day: date, today: date) -> str:
        """The day, with its year if it is too far from today to be clear without."""
        is_far = self.english and abs((day - today).days) > _DAYS_WITHOUT_A_YEAR
        return f"{self.day(day)} {day.year}" if is_far else self.day(day)

    def long_day(self, day: date) -> str:
        return f"{WEEKDAYS[day.weekday()]} {self.day(day)}" if self.english else self.day(day)

    def time(self, clock: time) -> str:
        if not self.english:
            return f"{clock:%H:%M}"
        minutes = f":{clock.minute:02}" if clock.minute else ""
        return f"{(clock.hour - 1) % 12 + 1}{minutes} {'am' if clock.hour < 12 else 'pm'}"

    def moment(self, moment: datetime) -> str:
        year = f" {moment.year}" if self.english else ""
        return f"{self.long_day(moment.date())}{year}, {self.time(moment.time())}"

    def start(self, slot: Slot) -> str:
        """An appointment's start, such as "14 March at 6 pm". This is its value in memory."""
        weekly = isinstance(slot, Appointment) and slot.recurrence == "weekly"
        day = f"{WEEKDAYS[slot.start.weekday()]}s" if weekly else self.day(slot.start.date())
        return f"{day}{' at ' if self.english else ' '}{self.time(slot.start.time())}"

    def span(self, slot: Slot) -> str:
        """The start with its end: "14 March at 6 pm, until 7 pm"."""
        end = self.time(slot.end.time())
        if not self.english:
            return f"{self.start(slot)}-{end}"
        recurrence = slot.recurrence if isinstance(slot, Appointment) else None
        repeats = f", repeating {recurrence}" if recurrence not in (None, "weekly") else ""
        return f"{self.start(slot)}, until {end}{repeats}"

    def length(self, slot: Slot) -> str:
        minutes = _minutes(slot)
        return (LENGTHS if self.english else {}).get(minutes, f"{minutes} minutes")

    def gives_length(self, text: str, slot: Slot) -> bool:
        """Whether a proposal gives its duration, which can decide whether it clashes."""
        minutes = _minutes(slot)
        if holds(text, f"{slot.end:%H:%M}"):
            return True
        if not self.english:
            return f"{NUMBER}{minutes}" in tokens(text)
        if holds_any(text, (f"{minutes} minutes", f"{minutes / 60:g} hours")):
            return True
        # "An hour and a half" and "half an hour" both contain "an hour".
        spelt = re.search(r"\b(half an hour|an hour and a half|an hour)\b", text, re.IGNORECASE)
        return bool(spelt and spelt[0].lower() == LENGTHS.get(minutes))


def _minutes(slot: Slot) -> int:
    return (slot.end - slot.start) // timedelta(minutes=1)


def relative_days(day: date, today: date) -> list[str]:
    """English phrases that can only mean this day. "Next Friday" is left out: people disagree on it."""
    weekday = WEEKDAYS[day.weekday()]
    ahead = (day - today).days
    weeks_ahead = (day - (today - timedelta(days=today.weekday()))).days // 7
    phrases = {1: ["tomorrow"], 2: ["the day after tomorrow"], 7: ["a week from today"]}.get(ahead, [])
    if ahead == 14:
        phrases.append("two weeks from today")
    if 2 < ahead < 7:
        phrases.append(f"this coming {weekday}")
    # Some people's weeks begin on Sunday.
    if weeks_ahead == 1 and ahead > 2 and 6 not in (today.weekday(), day.weekday()):
        phrases.append(f"{weekday} of next week")
    return phrases


def names_day(text: str, day: date, today: date) -> bool:
    """Whether the text means this day, and does not also call it "tomorrow" when it is not."""
    ahead = (day - today).days
    if weeks := re.search(r"(\w+) weeks? from (today|tomorrow)", text, re.IGNORECASE):
        count = next((float(token[1:]) for token in tokens(weeks[1]) if token[0] == NUMBER), 1)
        return ahead == 7 * count + (weeks[2].lower() == "tomorrow")
    for phrase, days in (("the day after tomorrow", 2), ("tomorrow", 1)):
        if holds(text, phrase):
            return ahead == days
    return holds_any(text, [day.isoformat(), *relative_days(day, today)])
