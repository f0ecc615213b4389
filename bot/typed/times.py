"""When an event is to start. Each language's words are put into English, and dateutil then reads them."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from babel.dates import get_day_names, get_month_names
from dateutil import parser, tz

from bot.locales import LANGUAGES
from bot.model.errors import Refusal
from bot.typed.vocabulary import any_of, folded, listed
from bot.typed.zones import find_zones

MAX_DAYS_AHEAD = 31
_DAYS_AHEAD = {"yesterday": -1, "today": 0, "tonight": 0, "tomorrow": 1, "overmorrow": 2}
_QUALIFIERS = ("morning", "afternoon", "evening", "next", "nextweek")
_MEANINGS = (
    *_DAYS_AHEAD, *_QUALIFIERS, "noon", "midnight", "in", "one", "at", "halfhour", "days", "hours", "minutes",
    "h", "ignored",
)  # fmt: skip
_NIGHT_ENDS = 5  # "tonight at 1" is after midnight
_TIMESTAMP = re.compile(r"<t:(\d{1,11})(:\w)?>")
_OUR_SUGGESTION = re.compile(r" \([\w/+:-]+\)( · .*)?$")
_DURATION = re.compile(
    r"(?P<in>in )?((?P<days>\d{1,5}) days ?)?((?P<hours>\d{1,5}([.,]\d+)?) (?P<unit>hours|h) ?)?"
    r"((?P<minutes>\d{1,5})(?(hours)( minutes)?| minutes))?(?P<from_now> ?in)?"
)
_TIME_OF_DAY = re.compile(
    r"(?<![\d/.:+-])(?P<hour>\d\d?)("
    r" h( (?P<after_h>\d\d)\b)?"
    r"|([:.](?P<minute>\d\d)(:00)?)? (?P<half>[ap])\.?m\b\.?"
    r"|(:|\.(?=\d\d$))(?P<minute_alone>\d\d)(:00)?(?![\d:]))"
)
_BARE_HOUR = re.compile(r"(^|at |day )(?P<hour>\d\d?)$")
_DAY_AND_MONTH = re.compile(r"(?<![\d/.-])\d\d?[-/.]\d\d?(?!\d)")


class Readings(NamedTuple):
    times: list[datetime]  # that can be used, the earliest first
    certain: bool  # else the member must choose, even from a list of one


def read_time(typed: str, now: datetime) -> datetime:
    """The one time that the text means, in the zone of `now`. Raises a `Refusal` that says what is wrong."""
    times, certain = readings(typed, now)
    if not certain:
        raise Refusal("time.ambiguous")
    return times[0]


def readings(typed: str, now: datetime) -> Readings:
    if stamp := _TIMESTAMP.fullmatch(typed.strip()):
        return _usable({datetime.fromtimestamp(int(stamp[1]), now.tzinfo)}, now, chosen=True)
    text, suggested = _OUR_SUGGESTION.subn("", folded(typed))
    found, dates_differ = set[datetime](), False
    for english in islice(_in_english(text), 16):
        after, is_only_a_duration = _after_a_duration(english, now)
        found.update(after)
        if not is_only_a_duration:
            times, two_dates = _on_the_clock(english, now, exact=bool(suggested))
            found, dates_differ = found | times, dates_differ or two_dates
    if not found:
        raise Refusal("time.own-zone" if _ends_with_a_zone(text, now) else "time.unreadable")
    usable = _usable(found, now)
    return usable._replace(certain=usable.certain and not dates_differ)


def _usable(found: set[datetime], now: datetime, *, chosen: bool = False) -> Readings:
    """`chosen` says that each is an instant, which no change of the clocks makes doubtful."""
    if not (to_come := sorted(each for each in found if each.timestamp() > now.timestamp())):
        raise Refusal("time.past")
    if not (near := [each for each in to_come if each - now <= timedelta(MAX_DAYS_AHEAD)]):
        raise Refusal("time.too-far", days=MAX_DAYS_AHEAD)
    real = [each for each in near if chosen or (tz.datetime_exists(each) and not tz.datetime_ambiguous(each))]
    if not real:
        raise Refusal("time.clocks-change")
    return Readings(real, len(to_come) == 1)


def _ends_with_a_zone(text: str, now: datetime) -> bool:
    words = text.split()[-5:]
    return any(find_zones(" ".join(words[first:]), now) for first in range(1, len(words)))


@cache
def _vocabulary() -> tuple[re.Pattern[str], dict[str, set[str]]]:
    """Each phrase with what it can mean. Days and months may be cut short, so "mar" has two meanings."""
    phrases, names = dict[str, set[str]](), dict[str, set[str]]()
    for language in LANGUAGES:
        for meaning in _MEANINGS:
            for phrase in listed(language, f"typed-time.{meaning}"):
                phrases.setdefault(phrase, set()).add(meaning)
        for get_names in (get_day_names, get_month_names):
            for number, name in get_names("wide", locale=language).items():
                for length in range(3, len(name) + 1):
                    english = get_names("wide", locale="en")[number].lower()
                    names.setdefault(folded(name)[:length], set()).add(english)
    meanings = names | {"weds": {"wednesday"}} | phrases
    return re.compile(rf"(?<![^\W\d])(?<![ap]\.)({any_of(list(meanings))})(?![^\W\d]|\.m)\.?"), meanings


def _in_english(text: str) -> Iterator[str]:
    pattern, meanings = _vocabulary()
    pieces = pattern.split(re.sub(r"(?<=\d)t(?=\d)|, ", " ", text))
    choices = (sorted(meanings[piece]) if index % 2 else [piece] for index, piece in enumerate(pieces))
    for chosen in product(*choices):
        english = re.sub(r"(?<=\d)(?=[ap]\.?m)", " ", " ".join(chosen)).replace("ignored", "")
        english = " ".join(english.replace("halfhour", "30 minutes").split())
        yield re.sub(r"\bone (?=hours|h\b|days|minutes)", "1 ", english)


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
    return [later.astimezone(now.tzinfo).replace(second=0, microsecond=0)] * (plainly or hours <= 12), plainly


def _on_the_clock(english: str, now: datetime, *, exact: bool) -> tuple[set[datetime], bool]:
    """Every date and time of day that the text can mean, and whether day and month could change places."""
    said = {word for word in english.split() if word in (*_DAYS_AHEAD, *_QUALIFIERS, "midnight")}
    text = " ".join("12 pm" if word == "noon" else word for word in english.split() if word not in said)
    if "midnight" in said:  # either end of a day that is named
        either_end = text.replace("at", "").strip() or said == {"midnight", "tomorrow"}
        offsets = [timedelta(0), timedelta(1)] if either_end else [timedelta(1)]
    elif clock := _TIME_OF_DAY.search(text) or _BARE_HOUR.search(text):
        offsets = _since_midnight(clock, said, exact=exact or bool(re.search(r"\d{4}-", text)))
        text = text[: clock.start("hour")] + text[clock.end() :]
    elif _dates(text, said, now.date()) and (text or said):
        raise Refusal("time.no-hour")
    else:
        return set(), False

    found, two_dates = set[datetime](), False
    for offset in offsets:
        # The first day on which that time is still to come
        earliest = (now.replace(tzinfo=None) - offset).date() + timedelta(1)
        last_night = "tonight" in said and offset >= timedelta(1) and earliest < now.date()
        dates = _dates(text, said, earliest if last_night else now.date(), earliest)
        found |= {datetime.combine(day, time(), now.tzinfo) + offset for day in dates}
        two_dates |= len(dates) > 1
    return found, two_dates


def _since_midnight(clock: re.Match[str], said: set[str], *, exact: bool) -> list[timedelta]:
    """`exact` says that the 24-hour clock is meant."""
    parts = clock.groupdict()
    hour, half = int(parts["hour"]), parts.get("half")
    minute = int(parts.get("after_h") or parts.get("minute") or parts.get("minute_alone") or 0)
    if hour > (12 if half else 23) or minute > 59:
        return []
    if said & {"tonight", "evening"} and half != "p" and hour <= 12 and (half or hour % 12 < _NIGHT_ENDS):
        hours = [24 + hour % 12]
    elif half:
        hours = [hour % 12 + 12 * (half == "p")]
    elif said & {"tonight", "evening", "afternoon"}:
        hours = [hour % 12 + 12]
    elif exact or "morning" in said or hour >= 12 or parts["hour"].startswith("0") or " h" in clock[0]:
        hours = [hour]
    else:
        hours = [hour, hour + 12]
    return [timedelta(hours=each, minutes=minute) for each in hours]


def _dates(text: str, said: set[str], today: date, earliest: date | None = None) -> set[date]:
    """What is left out is filled in with the first day that fits, from `earliest` on."""
    words = [word for word in text.split() if word != "at"]
    weekdays = [number for word in words if (number := parser.parserinfo().weekday(word)) is not None]
    text = " ".join(word for word in words if parser.parserinfo().weekday(word) is None)
    relative = [today + timedelta(_DAYS_AHEAD[word]) for word in said & _DAYS_AHEAD.keys()]
    earliest = earliest or today
    if len(weekdays) > 1 or len(set(relative)) > 1 or (text and relative):
        return set()
    if text:
        orders = (True, False) if _DAY_AND_MONTH.search(text) else (not re.match(r"\d{4}", text),)
        dates = {day for day_first in orders if (day := _written_date(text, earliest, day_first=day_first))}
    elif relative:
        dates = set(relative)
    elif "nextweek" in said:
        dates = {today + timedelta(7 - today.weekday() + number) for number in weekdays}
    elif weekdays:
        first = max(earliest, today + timedelta(1)) if "next" in said else earliest
        dates = {first + timedelta((weekdays[0] - first.weekday()) % 7)}
    else:
        dates = {earliest}
    fitting = {day for day in dates if not weekdays or day.weekday() == weekdays[0]}
    if dates and not fitting and not re.fullmatch(r"\d\d?", text):
        raise Refusal("time.wrong-weekday")
    return fitting


def _written_date(text: str, earliest: date, *, day_first: bool) -> date | None:
    """Without a year, the nearest such date; without a month, the next."""

    def parse(default: date) -> date:
        found = parser.parse(text, default=datetime.combine(default, time(0, 1)), dayfirst=day_first)
        if found.timetz() != time(0, 1):  # a second time of day, or a zone
            raise ValueError(text)
        return found.date()

    if re.search(r"[a-z]{3}", text) and not any(parser.parserinfo().month(word) for word in text.split()):
        return None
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
