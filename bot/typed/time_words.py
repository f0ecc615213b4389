"""Puts a typed time into a small English vocabulary, whichever of our languages it is in.

A little word is dropped only where it cannot change the time. Any other word is kept, so that a reader
that does not use it has to refuse the text.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, product

from babel.dates import get_day_names, get_month_names

from bot.locales import LANGUAGES
from bot.typed.vocabulary import any_of, folded, listed

MAX_MEANINGS = 16
WEEKDAYS = [name.lower() for _, name in sorted(get_day_names("wide", locale="en").items())]
MONTH = "|".join(name.lower() for name in get_month_names("wide", locale="en").values())

_SPELLED_OUT = {
    "tonight": "today night",
    "thismorning": "today morning",
    "thisafternoon": "today afternoon",
    "thisevening": "today evening",
    "halfhour": "30 minutes",
}
_MEANINGS = (
    *_SPELLED_OUT, "yesterday", "today", "tomorrow", "overmorrow", "next", "nextweek", "every", "weekly",
    "morning", "afternoon", "evening", "night", "noon", "midnight", "in", "one", "days", "hours", "minutes",
    "h", "oclock", "at", "the", "of", "and", "th",
)  # fmt: skip
_PART = "(?:morning|afternoon|evening|night)"
_NO_CLOCK = r"(?= |$)(?! (?:h\b|[ap]\.?m\b))"
_REWRITES = (
    (r"(?<=\d)(?=[ap]\.?m)", " "),
    (r"(?<=\d) th\b", "th"),
    (r"\bone (?=hours|h\b|days|minutes)", "1 "),
    (r"\b(days|hours|h) and (?=\d)", r"\1 "),
    (r"(?<![\d:.])(\d\d?) oclock", r"\1:00"),
    (r"\b(h|noon|midnight) oclock", r"\1"),
    (r"(?<!\S)12 (?=noon|midnight)", ""),
    (r"\bnoon\b", "12 pm"),
    (r"\bat (?=night|midnight)", ""),
    # "le 15" is a day and never an hour, but "de 15 à 18h" is neither.
    (rf"\b(?:the|of(?! \d+ at)) (\d\d?){_NO_CLOCK}", r"\1th"),
    (r"\b(?:the|of(?! \d+ at)) ", ""),
    (rf"\b({MONTH}) (\d\d?) (?={_PART})", r"\1 \2th "),
    (rf"(?:\bat |(?<!\S))(1[0-2]|0?\d) (?={_PART})", r"at \1 "),
    (rf"(?<!\S)(?<!at )(?<! h )(\d\d) (?={_PART})", r"\1th "),
    (rf"\b(?:every )+(?={'|'.join(WEEKDAYS)})", "weekly "),
)


def in_english(text: str) -> Iterator[str]:
    """Each way to read a folded text. Days and months may be cut short, so "mar" has two meanings."""
    pattern, meanings = _vocabulary()
    pieces = pattern.split(re.sub(r"(?<=\d)t(?=\d)|,(?!\d)", " ", text))
    choices = (sorted(meanings[piece]) if index % 2 else [piece] for index, piece in enumerate(pieces))
    for chosen in islice(product(*choices), MAX_MEANINGS):
        english = " ".join(" ".join(chosen).split())
        for old, new in _REWRITES:
            english = re.sub(old, new, english)
        yield english


def unknown_word(text: str) -> str | None:
    """The first word of a folded text that is in no language's vocabulary."""
    others = re.findall(r"[^\W\d_]{2,}", " ".join(_vocabulary()[0].split(text)[::2]))
    return next((word for word in others if word not in ("am", "pm", "st", "nd", "rd")), None)


@cache
def _vocabulary() -> tuple[re.Pattern[str], dict[str, set[str]]]:
    """A pattern for every phrase, and what each can mean."""
    phrases, names = dict[str, set[str]](), dict[str, set[str]]()
    for language in LANGUAGES:
        for meaning in _MEANINGS:
            for phrase in listed(language, f"typed-time.{meaning}"):
                phrases.setdefault(phrase, set()).add(_SPELLED_OUT.get(meaning, meaning))
        for get_names in (get_day_names, get_month_names):
            for number, name in get_names("wide", locale=language).items():
                english = get_names("wide", locale="en")[number].lower()
                for length in range(3, len(name) + 1):
                    names.setdefault(folded(name)[:length], set()).add(english)
                if english in WEEKDAYS:
                    names[f"{folded(name)}s"] = {f"every {english}"}
    meanings = names | {"weds": {"wednesday"}} | phrases
    return re.compile(rf"(?<![^\W\d])(?<![ap]\.)({any_of(list(meanings))})(?![^\W\d]|\.m)\.?"), meanings
