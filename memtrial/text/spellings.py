"""The other ways in which English writes a word or a figure, and the usual form of each."""

import re
from collections.abc import Callable

# Not taken from the calendar module, whose names follow the machine's locale.
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * index for index, word in enumerate(_TENS.split())
}
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_DAYS = {word: day for day, word in enumerate(_ORDINALS.split(), start=1)} | {"thirtieth": 30}

_SPELLINGS = {
    "dollar": "usd bucks",
    "euro": "eur €",
    "pound": "gbp lb lbs quid",
    "kg": "kgs kilo kilos kilogram kilograms",
    "km": "kms kilometre kilometres kilometer kilometers",
    "foot": "feet",
    "gram": "g",
    "ml": "millilitre millilitres milliliter milliliters",
    "cm": "centimetre centimetres centimeter centimeters",
    "mg": "milligram milligrams",
    "gb": "gigabyte gigabytes",
    "mb": "megabyte megabytes",
    "second": "sec secs",
    "minute": "min mins",
    "hour": "hr hrs",
    "week": "wk wks",
    "month": "mth mths",
    "year": "yr yrs",
    "calorie": "kcal",
    "percent": "% pct",
    "millisecond": "ms msec msecs millis",
    "request": "req reqs",
    "page": "pp pg pgs",
    "people": "ppl persons",
    "cancel": "canceled cancelled cancellation cancelling",
    "and": "&",
    "version": "v",
    "licence": "license",
    "licences": "licenses",
    "practice": "practise practised practising",
    "program": "programme programmes",
    "adviser": "advisor advisors",
    "grey": "gray",
    "catalogue": "catalog",
    "doughnut": "donut donuts",
    "sceptic": "skeptic skeptics",
    "liquorice": "licorice",
}
_USUAL_SPELLING = {other: usual for usual, others in _SPELLINGS.items() for other in others.split()}
_BRITISH_OR_AMERICAN = (
    ("our", re.compile(r"(?<=\w{3})our(?=(?:s|ites?|ed|ing|hoods?|ful|al)?$)"), "or"),
    ("re", re.compile(r"(?<=\w\w[tb])re(?=s?$)"), "er"),
    ("z", re.compile(r"(?<=\w{3}[iy])z(?=e|ing|ation)"), "s"),
)
AFTER_A_NUMBER = {
    "h": "hours", "x": "times", "×": "times", "mo": "months", "mos": "months", "mi": "miles", "ft": "feet",
    "db": "decibels", "$": "dollars", "£": "pounds", "person": "people",
    "daily": "", "weekly": "", "monthly": "", "full": "", "whole": "", "us": "",
}  # fmt: skip
"""Words that mean something else, or nothing, straight after a number: "8h", "3 weekly workouts"."""

_VULGAR_FRACTION = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
# Only the fractions of rulers and recipes, since "7/10" and "3/14" are a score and a date.
_FRACTION = re.compile(r"(?<![\w/.,-])(?:(\d{1,3})[ -])?([1-9]\d?)[/⁄](2|3|4|8|16|32|64)(?![\d/])")
# A quotation is matched first, so that the mark which closes it is no unit.
_INCH = re.compile(r"""(?<![\w"])["“][^"“”]*["”](?!["”])|(?<=\d)(["”]|′′)""")
_FOOT = re.compile(r"(?<![\w'])['‘][^'‘’]*['’]|(?<=\d)(['’′])(?![A-Za-z]|\d{3})")
_MAY_BE_IMPERIAL = re.compile(r"""\d["'”’′/⁄]""")
_FEET_OR_INCHES = re.compile(r"""["'”’′″](?<=\d.)""")
_SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}
_PER = {"s": "second", "h": "hour", "d": "day", "w": "week", "mo": "month"}
_PAST = {"half past": 30, "quarter past": 15, "quarter to": -15}
_MONTH = "|".join(MONTHS)
SHORT_MONTH = "|".join(month[:3] for month in MONTHS)
_ORDINAL = rf"(?i:(?:(twenty|thirty)[- ])?({'|'.join(_DAYS)}))"
_COUNT = rf"\d+|{'|'.join(NUMBER_WORDS)}"

_Rewrite = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]


def usual_word(word: str) -> str:
    word = _USUAL_SPELLING.get(word, word)
    for cue, ending, usual in _BRITISH_OR_AMERICAN:
        if cue in word:
            word = ending.sub(usual, word)
    return word


def with_fractions_apart(text: str) -> str:
    """Put a space before a fraction sign. Without it, Unicode normalisation turns "2½" into "21/2"."""
    return _VULGAR_FRACTION.sub(" ", text)


def may_be_rewritten(word: str) -> bool:
    """Whether `in_usual_form` may change a text with this word. It may also change any number in words."""
    return bool(_REWRITTEN_WORD.search(word))


def may_have_feet_or_inches(text: str) -> bool:
    return bool(_FEET_OR_INCHES.search(text))


def in_usual_form(text: str) -> str:
    """Normalise spellings. Each rewrite is guarded by a cheap check, since most texts need none."""
    has_digit = bool(_DIGIT.search(text))
    if has_digit and _MAY_BE_IMPERIAL.search(text):
        text = _in_plain_units(text)
    if "/" in text or "€" in text or _CUE_WORD.search(text):
        for cue, rewrites in _BY_CUE:
            if cue in text:
                text = _rewritten(text, rewrites)
        has_digit = bool(_DIGIT.search(text))
    if has_digit:
        text = _rewritten(text, _OF_FIGURES)
    if not _MONTH_NAME.search(text):
        return text
    if _OF_A_MONTH.search(text):
        text = _ORDINAL_BEFORE_MONTH.sub(lambda m: f"{_day(m[1], m[2])} ", text)
    return _rewritten(text, _OF_DATES)


def _rewritten(text: str, rewrites: tuple[_Rewrite, ...]) -> str:
    for spelling, usual in rewrites:
        text = spelling.sub(usual, text)
    return text


def _count(text: str) -> int:
    return int(text) if text.isdigit() else NUMBER_WORDS[text.lower()]


def _in_plain_units(text: str) -> str:
    """`1 1/2"` becomes `1.5 inch`, so that it holds neither a 1 nor a 2."""

    def decimal(fraction: re.Match[str]) -> str:
        whole, above, below = (int(part or 0) for part in fraction.groups())
        return f"{whole + above / below:.6f}" if above < below else fraction[0]

    text = _INCH.sub(lambda mark: " inch " if mark[1] else mark[0], _FRACTION.sub(decimal, text))
    return _FOOT.sub(lambda mark: " foot " if mark[1] else mark[0], text)


def _day(tens: str | None, ordinal: str) -> int:
    return _count(tens or "0") + _DAYS[ordinal.lower()]


def _clock(match: re.Match[str]) -> str:
    """Rewrite a spoken time as HH:MM. Without "at" or the like, "2 in the morning" may be two pills."""
    past, hour, half = match["past"], _count(match["hour"]), match["half"].lower()
    if not (past or match["at"] is not None or match["sharp"] or len(half) == 2) or not 0 < hour <= 12:
        return match[0]
    minutes = (hour % 12 + (0 if half in ("am", "in the morning") else 12)) * 60
    minutes = (minutes + _PAST.get((past or "").lower(), 0)) % 1440
    return f"{match['at'] or ''}{minutes // 60}:{minutes % 60:02}"


def _hours_and_minutes(match: re.Match[str]) -> str:
    """ "1h30" is a length, and "15h30" a time of day."""
    hours, minutes = match[1], match[2]
    return f"{hours} hours {minutes} minutes" if int(hours) < 7 or match[3] else f"{hours}:{minutes}"


def _span_of_days(match: re.Match[str]) -> str:
    return f"{match[1]} {match[3]} to {match[2]} {match[3]}" if int(match[1]) < int(match[2]) else match[0]


def _spoken_clock(hour: str, half: str) -> tuple[_Rewrite, ...]:
    pattern = (
        rf"(?P<at>^|\bat )?(?:(?P<past>{'|'.join(_PAST)}) )?(?<![:.-])\b(?P<hour>{hour})"
        rf"(?P<sharp> o['’]clock)? (?P<half>{half})\b"
    )
    return ((re.compile(pattern, re.IGNORECASE | re.ASCII), _clock),)


_IN_WORDS = _spoken_clock("|".join(NUMBER_WORDS), "[ap]m")
_BY_PART_OF_DAY = _spoken_clock(_COUNT, "in the (?:morning|afternoon|evening)")
_GUEST_HOUSE = ((re.compile(r"\b([Gg]uest) [Hh](?=ouse)"), r"\1h"),)
_BY_CUE: tuple[tuple[str, tuple[_Rewrite, ...]], ...] = (
    (" A", ((re.compile(r"A(?<=\w A)\b"), "aa"),)),  # In "vitamin A" it is no article.
    (" hundred", ((re.compile(r"\b[Aa](?= hundred\b)"), "one"),)),
    (" thousand", ((re.compile(r"\b[Aa](?= thousand\b)"), "one"),)),
    (" dozen", ((re.compile(r"\b[Hh]alf a dozen\b"), "6"), (re.compile(r"\b[Aa] dozen\b"), "12"))),
    (" and a half", ((re.compile(rf"(?ai)\b({_COUNT}) and a half\b"), lambda m: f"{_count(m[1])}.5"),)),
    (" cent", ((re.compile(r"\bper cent\b"), "percent"),)),
    (" house", _GUEST_HOUSE),
    (" House", _GUEST_HOUSE),
    (" in the morning", _BY_PART_OF_DAY),
    (" in the afternoon", _BY_PART_OF_DAY),
    (" in the evening", _BY_PART_OF_DAY),
    (" am", _IN_WORDS),
    (" pm", _IN_WORDS),
    ("/", ((re.compile(r"(?<=\w)/(s|h|d|w|mo)\b"), lambda m: f" per {_PER[m[1]]}"),)),
    ("€", ((re.compile(r"(?<=\d)[. ](?=\d{3}(?:[. ]\d{3})* ?€)"), ""),)),  # "4.200 €" and "4 200 €"
    (" 000", ((re.compile(r"(?<=\d) (?=000\b)"), ""),)),
    # Before lines are joined, or the bullet of a list would look the same.
    (" - ", ((re.compile(r"(?<=\d) - (?=[$€£]?\d)"), " – "),)),
)
# The shared leading space lets the search skip from word to word.
_CUE_WORD = re.compile(f" (?:{'|'.join(re.escape(cue[1:]) for cue, _ in _BY_CUE if cue[0] == ' ')})")
_REWRITTEN_WORD = re.compile(rf"^(?:(?:A|hundred|thousand|dozen|cent)\b|[Hh]ouse)|[/\d]|{_MONTH}")
_DIGIT = re.compile(r"\d")
_OF_FIGURES: tuple[_Rewrite, ...] = (
    (re.compile(r"(USD|EUR|GBP)(?<!\w{4})(?<!\d {1}...) ?(?=\d)"), lambda m: _SYMBOLS[m[1]]),
    (re.compile(r"(\d\d?)h ?([0-5]\d)(m|mins?)?\b"), _hours_and_minutes),
    (
        re.compile(rf"(Mon|Tues?|Wed|Thu(?:rs?)?|Fri|Sat|Sun)s?\.?(?=,? (?:at )?(?:\d|{SHORT_MONTH}))"),
        lambda m: next(day for day in WEEKDAYS if day.startswith(m[1])),
    ),
)
_MONTH_NAME = re.compile(_MONTH)
_OF_A_MONTH = re.compile(f" of (?:{_MONTH})")
_ORDINAL_BEFORE_MONTH = re.compile(rf"\b{_ORDINAL} of (?=(?:{_MONTH})\b)", re.ASCII)
_OF_DATES: tuple[_Rewrite, ...] = (
    (
        re.compile(rf"({_MONTH}) (?:the )?{_ORDINAL}\b(?! (?!at|to|and|or|is)[a-z])", re.ASCII),
        lambda m: f"{m[1]} {_day(m[2], m[3])}",
    ),
    (re.compile(rf"(\d(?<![\d:.-]\d)\d?)[-–](\d\d?) ({_MONTH})\b"), _span_of_days),
)
