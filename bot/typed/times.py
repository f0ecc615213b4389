"""When an event is to start. Every word is used, or the text is refused with the reason."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from dateutil import parser, tz

from bot.model.errors import Refusal
from bot.typed.time_words import MONTH, WEEKDAYS, in_english, unknown_word
from bot.typed.vocabulary import folded
from bot.typed.zones import clocks_named

MAX_DAYS_AHEAD = 31
MAX_WORDS, MAX_WORDS_IN_A_ZONE = 20, 6

_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tomorrow": 1, "overmorrow": 2}
# In hours since the day began, so "Friday night at 1" is the 25th. "At 2 in the evening" fits twice.
_PARTS_OF_THE_DAY = {
    "morning": {*range(12), *range(24, 36)},
    "afternoon": set(range(12, 20)),
    "evening": set(range(13, 28)),
    "night": set(range(16, 29)),
}
_QUALIFIERS = (*_DAYS_AHEAD, *_PARTS_OF_THE_DAY, "next", "nextweek", "midnight")

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(:\w)?>")
_OUR_SUGGESTION = re.compile(r"(\d{4}, \d\d:\d\d \([^()]+\))( · .*)?$")
_ISO_DATE = re.compile(r"\d{4}-\d")
_DURATION = re.compile(
    r"(?P<in>in )?((?P<days>\d{1,5}) days ?)?((?P<hours>\d{1,5}([.,]\d+)?) (?P<unit>hours|h) ?)?"
    r"((?P<minutes>\d{1,5})(?(hours)( minutes)?| minutes))?(?P<from_now> ?in)?"
)
_TIME_OF_DAY = re.compile(
    r"(\bat )?(?<![\d/.:+-])(?P<hour>\d\d?)("
    rf" h\b( (?P<after_h>\d\d)(?= |$)(?! ({MONTH})(?! \d)))?"
    r"|([:.](?P<minute>\d\d)(:00)?)? (?P<half>[ap])\.?m\b\.?"
    r"|(:|\.(?=\d\d$))(?P<minute_alone>\d\d)(:00)?(?![\d:]))"
)
_BARE_HOUR = re.compile(r"(\bat |(^|(?<=day ))(?=\d\d?$))(?P<hour>\d\d?)(?= |$)")
_DAY_AND_MONTH = re.compile(r"\d\d?[-/.]\d\d?([-/.](\d\d){1,2})?\.?")
_DAY = r"\d\d?(st|nd|rd|th)?"
_OTHER_DATE = re.compile(
    rf"\d{{4}}[-/.]\d\d?[-/.]\d\d?|{_DAY}|({_DAY}[ ./-]+({MONTH})|({MONTH})[ /-]+{_DAY})([ /-]+\d{{4}})?"
)


class Readings(NamedTuple):
    times: list[datetime]  # that can be used, the earliest first, in the zone of `now`
    certain: bool  # else the member must choose, even from a list of one
    weekly: bool = False


def read_time(typed: str, now: datetime) -> tuple[datetime, bool]:
    """The one time that the text means, and whether it is weekly. Raises a `Refusal` with the cause."""
    times, certain, weekly = readings(typed, now)
    if not certain:
        raise Refusal("time.ambiguous")
    return times[0], weekly


def readings(typed: str, now: datetime) -> Readings:
    if stamp := _TIMESTAMP.fullmatch(typed.strip()):
        return _usable(Readings([datetime.fromtimestamp(int(stamp[1]), UTC)], True), now)
    text, suggested = _OUR_SUGGESTION.subn(r"\1", folded(typed))
    unknown = []
    for rest, clocks in _with_each_zone(text, now):
        found = _read(rest, [now.astimezone(each) for each in clocks], exact=bool(suggested))
        if found.times:
            return _usable(found, now)
        unknown.append(unknown_word(rest))
    # The second try, if there was one, left out the longest name of a zone.
    if word := next(reversed(unknown[:2]), None):
        raise Refusal("time.unknown-word", word=word[:20])
    raise Refusal("time.unreadable")


def _with_each_zone(text: str, now: datetime) -> Iterator[tuple[str, list[tzinfo]]]:
    """The text with the server's clock. Then, for any words that name a zone, the rest with its clocks."""
    iso = _ISO_DATE.search(text)
    spaced = re.sub(rf"[()]|(?<=\d:\d\d)(?=[a-z+{'-' if iso else ''}])", " ", text)
    if len(words := spaced.split()) > MAX_WORDS:
        return
    yield " ".join(words), [now.tzinfo or UTC]
    for length in range(min(MAX_WORDS_IN_A_ZONE, len(words) - 1), 0, -1):
        for first in range(len(words) - length + 1):
            before, after = " ".join(words[:first]), " ".join(words[first + length :])
            name = " ".join(words[first : first + length]).rstrip(",")
            # An offset alone comes last. Outside an ISO time, "8:00 -10:00" is likelier to be a span.
            if name.startswith(("+", "-", "−")) and (after or length > 1 or not (iso or name[0] == "+")):
                continue
            if clocks := clocks_named(name, now):
                yield " of ".join(filter(None, (before, after))), clocks  # "of" keeps two numbers apart


def _read(text: str, nows: Iterable[datetime], *, exact: bool) -> Readings:
    """By each of these clocks. A refusal counts only if no meaning of the words gives a time."""
    found, certain, weekly, refusals = list[datetime](), True, False, list[Refusal]()
    for english, now in ((english, now) for now in nows for english in in_english(text)):
        once = " ".join(word for word in english.split() if word != "weekly")
        after, is_only_a_duration = _after_a_duration(once, now)
        try:
            times, two_dates = (set(), False) if is_only_a_duration else _on_the_clock(once, now, exact=exact)
        except Refusal as refusal:
            times, two_dates = set(), False
            refusals.append(refusal)
        found += (*after, *times)
        certain, weekly = certain and not two_dates, weekly or once != english
    if refusals and not found:
        raise refusals[0]
    return Readings(found, certain, weekly)


def _usable(found: Readings, now: datetime) -> Readings:
    instants = {each.timestamp(): each for each in found.times}
    if not (to_come := [instants[each] for each in sorted(instants) if each > now.timestamp()]):
        raise Refusal("time.past")
    if not (near := [each for each in to_come if each - now <= timedelta(MAX_DAYS_AHEAD)]):
        raise Refusal("time.too-far", days=MAX_DAYS_AHEAD)
    if not (real := [each for each in near if tz.datetime_exists(each) and not tz.datetime_ambiguous(each)]):
        raise Refusal("time.clocks-change")
    times = [each.astimezone(now.tzinfo) for each in real]
    return found._replace(times=times, certain=found.certain and len(to_come) == 1)


def _after_a_duration(english: str, now: datetime) -> tuple[list[datetime], bool]:
    """Also says whether the text can mean nothing else: "2h" is a time of day too, and "20h" is only that."""
    found = _DURATION.fullmatch(english)
    if not (found and (found["days"] or found["hours"] or found["minutes"])):
        return [], False
    days, hours, minutes = (
        float((found[unit] or "0").replace(",", ".")) for unit in ("days", "hours", "minutes")
    )
    plainly = bool(found["in"] or found["from_now"] or found["days"] or found["unit"] != "h")
    later = (now + timedelta(days)).astimezone(UTC) + timedelta(hours=hours, minutes=minutes)
    return [later.replace(second=0, microsecond=0)] * (plainly or hours <= 12), plainly


def _on_the_clock(english: str, now: datetime, *, exact: bool) -> tuple[set[datetime], bool]:
    """Every date and time of day that the text can mean, and whether day and month could change places."""
    if "every" in english.split():
        raise Refusal("time.only-weekly")
    said = {word for word in english.split() if word in _QUALIFIERS}
    text = " ".join(word for word in english.split() if word not in said)
    if "midnight" in said:  # either end of a day that is named
        hours, minute = [0, 24] if text or "tomorrow" in said else [24], 0
    elif clock := _TIME_OF_DAY.search(text) or _BARE_HOUR.search(text):
        hours, minute = _hours_and_minute(clock, said, exact=exact or bool(_ISO_DATE.search(text)))
        text = f"{text[: clock.start()]} {text[clock.end() :]}"
    elif (text or said) and _dates(text, said, now.date(), now.date()):
        raise Refusal("time.no-hour")
    else:
        return set(), False
    parts = [_PARTS_OF_THE_DAY[word] for word in said & _PARTS_OF_THE_DAY.keys()]
    if hours and not (hours := [hour for hour in hours if all(hour in part for part in parts)]):
        raise Refusal("time.wrong-part")
    found, two_dates = set[datetime](), False
    for offset in (timedelta(hours=hour, minutes=minute) for hour in hours):
        # The first day on which that time is still to come. After midnight, "tonight" began yesterday.
        earliest = (now.replace(tzinfo=None) - offset).date() + timedelta(1)
        dates = _dates(text, said, min(earliest, now.date()) if "today" in said else now.date(), earliest)
        found |= {datetime.combine(day, time(), now.tzinfo) + offset for day in dates}
        two_dates |= len(dates) > 1
    return found, two_dates


def _hours_and_minute(clock: re.Match[str], said: set[str], *, exact: bool) -> tuple[list[int], int]:
    """Each hour since the day began that it could be. `exact` says that the 24-hour clock is meant."""
    parts = clock.groupdict()
    hour, half = int(parts["hour"]), parts.get("half")
    minute = int(parts.get("after_h") or parts.get("minute") or parts.get("minute_alone") or 0)
    if hour > (12 if half else 23) or minute > 59:
        return [], minute
    is_24_hour = exact or hour == 12 or parts["hour"].startswith("0") or " h" in clock[0]
    if half:
        hours = [hour % 12 + 12 * (half == "p")]
    elif hour == 0 or hour > 12 or (is_24_hour and said.isdisjoint(_PARTS_OF_THE_DAY)):
        hours = [hour]
    else:
        hours = [hour % 12, hour % 12 + 12]
    after_midnight = [each + 24 for each in hours if each < 12 and said & {"evening", "night"}]
    return hours + after_midnight, minute


def _dates(text: str, said: set[str], today: date, earliest: date) -> set[date]:
    """What is left out is filled in with the first day that fits, from `earliest` on."""
    weekdays = [WEEKDAYS.index(word) for word in text.split() if word in WEEKDAYS]
    written = " ".join(word for word in text.split() if word not in WEEKDAYS)
    relative = {today + timedelta(_DAYS_AHEAD[word]) for word in said & _DAYS_AHEAD.keys()}
    next_week = {today + timedelta(7 - today.weekday() + number) for number in range(7)}
    names_no_day = not (weekdays or written)
    if len(weekdays) > 1 or len(relative) > 1 or (said & {"next", "nextweek"} and (relative or names_no_day)):
        return set()
    if written.isdigit() and not weekdays:  # "20h à 22" names no day of the month
        return set()
    if written:
        dates = _written_dates(written, earliest)
        dates = dates & relative if relative else dates & next_week if "nextweek" in said else dates
    elif relative:
        dates = relative
    elif "nextweek" in said:
        dates = next_week
    elif weekdays:
        first = max(earliest, today + timedelta(1)) if "next" in said else earliest
        dates = {first + timedelta((weekdays[0] - first.weekday()) % 7)}
    else:
        dates = {earliest}
    fitting = {day for day in dates if not weekdays or day.weekday() == weekdays[0]}
    if dates and not fitting and not written.isdigit():
        raise Refusal("time.wrong-weekday")
    return fitting


def _written_dates(text: str, earliest: date) -> set[date]:
    """Only these forms are given to dateutil, which passes over some words that it does not need."""
    if _DAY_AND_MONTH.fullmatch(text):
        orders, text = [True, False], text.rstrip(".").replace(".", "/")  # or "15.01" would be one number
    elif _OTHER_DATE.fullmatch(text):
        orders = [not re.match(r"\d{4}", text)]
    else:
        orders = []
    return {day for day_first in orders if (day := _written_date(text, earliest, day_first=day_first))}


def _written_date(text: str, earliest: date, *, day_first: bool) -> date | None:
    """Without a year, the nearest such date; without a month, the next."""

    def parse(default: date) -> date:
        return parser.parse(text, default=datetime.combine(default, time()), dayfirst=day_first).date()

    try:
        first, other = parse(date(earliest.year, 1, 1)), parse(date(earliest.year + 1, 3, 2))
        if first.day != other.day:
            return None
        if first.month != other.month:
            days = (earliest + timedelta(ahead) for ahead in range(62))
            return next(day for day in days if day.day == first.day)
        years = (parse(date(earliest.year + step, 1, 1)) for step in (-1, 0, 1))
        return min(years, key=lambda day: abs(day - earliest))
    except (ValueError, OverflowError):
        return None
