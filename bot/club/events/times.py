"""Reads when an event is to start, as people type it in English or French."""

import re
from collections.abc import Callable, Mapping
from datetime import datetime, time, timedelta
from typing import Any

from babel.dates import get_day_names, get_month_names
from dateutil import parser, tz

from bot.model.errors import Refusal

MAX_DAYS_AHEAD = 31

_DAYS_AHEAD = {"today": 0, "aujourd'hui": 0, "tomorrow": 1, "demain": 1}
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])(\d\d?)[-/.](\d\d?)(?!\d)")
_MORNING_OR_EVENING = re.compile(r"(?<![\d:])[1-9]:\d\d(?!\s*[ap]\.?m)")  # "8:00", but not "08:00" or "8h"


def _in_both_languages(names: Callable[..., Mapping[int, str]]) -> list[Any]:
    """As dateutil wants them: for each day or month in order, every way to write it."""
    lists = (names("abbreviated", locale="en"), names("wide", locale="en"), names("wide", locale="fr"))
    return [tuple(each[number] for each in lists) for number in sorted(lists[0])]


class _Words(parser.parserinfo):
    JUMP = [*parser.parserinfo.JUMP, "à", "le", "er"]  # noqa: RUF012
    WEEKDAYS = _in_both_languages(get_day_names)
    MONTHS = _in_both_languages(get_month_names)


_WORDS = _Words()


def read_time(typed: str, now: datetime) -> datetime:
    """The next such time in the zone of `now`. Raises a `Refusal` that says what is wrong."""
    text = " ".join(typed.casefold().replace("’", "'").split())
    text = re.sub(r"\b(\d\d?)\.(\d\d)(?= ?[ap]\.?m)", r"\1:\2", text)  # "7.30pm"
    today = datetime.combine(now.date(), time())
    relative = next((word for word in _DAYS_AHEAD if word in text), None)
    day = today + timedelta(_DAYS_AHEAD[relative]) if relative else today
    text = text.replace(relative or "", "").strip()
    found = _parse(text, day)
    if found != _parse(text, day.replace(hour=1)):
        raise Refusal("time.no-hour")
    date = _DAY_AND_MONTH.search(text)
    if _MORNING_OR_EVENING.search(text) or (
        date and int(date[1]) != int(date[2]) and max(map(int, date.groups())) <= 12
    ):
        raise Refusal("time.ambiguous")
    if not relative:  # what was left out is filled in with the next day, weekday or year that fits
        later = (_parse(text, today + timedelta(days)) for days in range(MAX_DAYS_AHEAD + 1))
        found = next((each for each in later if each > now.replace(tzinfo=None)), found)
    if any(_WORDS.weekday(word) not in (None, found.weekday()) for word in re.findall(r"\w+", text)):
        raise Refusal("time.wrong-weekday")
    when = found.replace(tzinfo=now.tzinfo)
    if when <= now:
        raise Refusal("time.past")
    if when - now > timedelta(MAX_DAYS_AHEAD):
        raise Refusal("time.too-far", days=MAX_DAYS_AHEAD)
    if not tz.datetime_exists(when) or tz.datetime_ambiguous(when):
        raise Refusal("time.clocks-change")
    return when


def _parse(text: str, default: datetime) -> datetime:
    dayfirst = not re.search(r"\d{4}[-/.]", text)  # unless the year leads; "01/15" is still understood
    try:
        found = parser.parse(text, _WORDS, default=default, dayfirst=dayfirst)
    except (ValueError, OverflowError):
        raise Refusal("time.unreadable") from None
    if found.tzinfo:
        raise Refusal("time.own-zone")
    return found
