"""A time zone, from its name, a city, a country, an abbreviation or an offset."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.locales import LANGUAGES, words
from bot.typed.vocabulary import folded, listed

COMMON_ZONES = (
    "UTC", "Europe/London", "Europe/Paris", "Europe/Athens", "Europe/Moscow", "Africa/Lagos",
    "Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo",
    "Australia/Sydney", "Pacific/Auckland", "America/Los_Angeles", "America/Denver", "America/Chicago",
    "America/New_York", "America/Sao_Paulo",
)  # fmt: skip
MAX_OFFERED = 25
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+−-]) ?(\d\d?)(?:[:h]?(\d\d)|[.,](5)|h)?|utc|gmt")


def zone_name(zone: str) -> str:
    """`Etc/GMT-1` is an hour east of Greenwich, which people call UTC+1."""
    return f"UTC{-int(zone[7:]):+}" if re.fullmatch(r"Etc/GMT[+-]\d+", zone) else zone.replace("_", " ")


def mirrored(zone: str) -> str:
    """The fixed offset that is as far from Greenwich on the other side."""
    return zone.translate(str.maketrans("+-", "-+"))


def find_zones(typed: str, now: datetime) -> list[str]:
    """One zone for each clock that the whole text can mean, the likeliest first."""
    text = folded(typed.partition("·")[0])  # a client may send one of our suggestions whole
    if (offset := _offset(text)) is not None:
        hours, minutes = divmod(offset, timedelta(hours=1))
        if minutes:
            return _one_for_each_clock(_at_offset(offset, now), now)
        return ["UTC" if not hours else f"Etc/GMT{-hours:+}"] if -12 <= hours <= 14 else []
    index = _index(now.year)
    city, _, country = text.partition(",")
    in_country = [zone for zone in index.get(_key(city), ()) if zone in index.get(_key(country), ())]
    return _one_for_each_clock(index.get(_key(text), in_country), now)


def clocks_named(text: str, now: datetime) -> list[tzinfo]:
    """Each clock that a zone beside a typed time can mean. The zone of `now` is meant, if it fits."""
    if (offset := _offset("utc" if text == "z" else text)) is not None:
        return [timezone(offset)] if abs(offset) <= timedelta(hours=14) else []
    holidays = (word for language in LANGUAGES for word in listed(language, "typed-not-zones"))
    if "·" in text or text.endswith(("+", "-")) or _key(text) in holidays:
        return []
    zones = [ZoneInfo(zone) for zone in find_zones(text, now)]
    zones = [zone for zone in zones if _clock(zone, now.year) == _clock(now.tzinfo, now.year)] or zones
    # "CET" in July may be the time in Paris, or be meant strictly.
    months = (each for zone in zones for each in _through_the_year(zone, now.year))
    strictly = {each.utcoffset() for each in months if folded(each.tzname() or "") == _key(text)}
    return [*zones, *(timezone(each) for each in strictly if each is not None)]


def suggest_zones(typed: str, now: datetime) -> list[str]:
    """While the member types. A fixed offset knows no summer time, so places that have it follow."""
    if not (key := _key(typed)):
        return list(COMMON_ZONES)
    found = find_zones(typed, now)
    if (offset := _offset(folded(typed))) is not None:
        found += _one_for_each_clock(_at_offset(offset, now), now)
    elif not found:
        index = _index(now.year)
        names = sorted((name for name in index if name.startswith(key)), key=len)[:MAX_OFFERED]
        found = [zone for name in names for zone in _one_for_each_clock(index[name], now)]
    return list(dict.fromkeys(found))[:MAX_OFFERED]


def _offset(text: str) -> timedelta | None:
    if (found := _OFFSET.fullmatch(text)) is None:
        return None
    sign, hours, minutes, half = found.groups()
    size = timedelta(hours=int(hours or 0), minutes=30 if half else int(minutes or 0))
    return size if sign == "+" else -size


def _at_offset(offset: timedelta, now: datetime) -> list[str]:
    return [zone for _, zone in _countries() if now.astimezone(ZoneInfo(zone)).utcoffset() == offset]


def _one_for_each_clock(zones: Iterable[str], now: datetime) -> list[str]:
    clocks: dict[object, str] = {}
    for zone in sorted(zones, key=lambda zone: zone not in COMMON_ZONES):
        clocks.setdefault(_clock(ZoneInfo(zone), now.year), zone)
    return list(clocks.values())


@cache
def _clock(zone: tzinfo | None, year: int) -> tuple[timedelta | None, ...]:
    return tuple(each.utcoffset() for each in _through_the_year(zone, year))


def _through_the_year(zone: tzinfo | None, year: int) -> list[datetime]:
    return [datetime(year, month, 15, tzinfo=zone) for month in range(1, 13)]


@cache
def _fillers() -> set[str]:
    return {word for language in LANGUAGES for word in listed(language, "typed-zone-filler")}


def _key(name: str) -> str:
    return " ".join(
        word for word in re.findall(r"[^\W_]+|[+-](?=\d)", folded(name)) if word not in _fillers()
    )


@cache
def _countries() -> list[tuple[str, str]]:
    """Each country's code with each of its zones, the most populous first."""
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return [(country, zone) for country, _, zone, *_ in rows]


@lru_cache(maxsize=1)
def _index(year: int) -> dict[str, list[str]]:
    index = defaultdict[str, list[str]](list)
    for name, zone in _names(year):
        if (key := _key(name)) and zone not in index[key]:
            index[key].append(zone)
    return dict(index)


def _names(year: int) -> Iterator[tuple[str, str]]:
    """Every name that a zone goes by, with that zone."""
    locales = [Locale.parse(language) for language in LANGUAGES]
    for country, zone in _countries():
        babels = get_global("zone_aliases").get(zone, zone)  # Babel keeps some older names
        yield zone.rpartition("/")[2], zone
        yield from (
            (name, zone)
            for each in _through_the_year(ZoneInfo(zone), year)
            if (name := each.tzname() or "").isalpha()
        )
        yield from [(country, zone)] * (country == "US")
        for locale in locales:
            yield locale.territories.get(country, ""), zone
            yield locale.time_zones.get(babels, {}).get("city", ""), zone
            long_names = locale.meta_zones.get(get_global("meta_zones").get(babels), {}).get("long", {})
            yield from ((name, zone) for name in long_names.values())
    for zone in sorted(zone for zone in available_timezones() if "/" in zone):
        yield zone, zone
        if not zone.startswith(("Etc/", "US/", "Canada/", "Brazil/", "Mexico/", "Chile/")):
            yield zone.rpartition("/")[2], zone
    for language in LANGUAGES:
        for place in words(language, "typed-places").split(","):
            name, meant = (part.strip() for part in place.split("="))
            yield from ((name, zone) for country, zone in _countries() if meant in (country, zone))
