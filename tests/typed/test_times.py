"""Times as people type them."""

import re
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.model.errors import Refusal
from bot.typed.times import read_time, readings

PARIS = ZoneInfo("Europe/Paris")
WEDNESDAY_NOON = datetime(2027, 1, 6, 12, tzinfo=PARIS)
LOCAL, ZONED = (
    dict(line.split(" | ") for line in part.splitlines() if " | " in line and not line.startswith("#"))
    for part in Path(__file__).with_name("times.txt").read_text(encoding="utf-8").split("# These name")
)
NOT_READ = {"730pm": "unreadable", "half past eight": "unknown-word", "vendredi 20h et demie": "unknown-word"}
TABLE = LOCAL | NOT_READ
ZONES = {
    "CET": "Europe/Paris",
    "Paris time": "Europe/Paris",
    "ET": "America/New_York",
    "(EST)": "America/New_York",
    "heure de Montréal": "America/Toronto",
    "UTC": "UTC",
    "GMT+5:30": "Asia/Kolkata",
    "+09:00": "Asia/Tokyo",
}
PARTS = {  # each with the hours that surely lie in it, and those that could
    ("in the morning", "du matin"): (range(12), range(12)),
    ("in the afternoon", "de l’après-midi"): (range(12, 18), range(12, 20)),
    ("in the evening", "du soir"): (range(17, 24), [*range(13, 24), *range(4)]),
    ("at night",): (range(19, 24), [*range(16, 24), *range(5)]),
}


def understood(typed, now=WEDNESDAY_NOON, zone=PARIS):
    """As the table writes it. A question mark follows a single time that the member must still confirm."""
    try:
        times, certain, weekly = readings(typed, now)
    except Refusal as refusal:
        return refusal.reason.removeprefix("time.")
    assert {each.tzinfo for each in times} == {now.tzinfo}
    written = ", ".join(f"{each.astimezone(zone):%m-%d %H:%M}" for each in times)
    return written + " ?" * (len(times) == 1 and not certain) + " weekly" * weekly


def times_in(written):
    return [
        (day, int(hour), minute) for day, hour, minute in re.findall(r"(\d\d-\d\d) (\d\d):(\d\d)", written)
    ]


def test_no_time_is_misread_and_all_but_a_few_are_read():
    assert {typed: understood(typed) for typed in TABLE | ZONED} == TABLE | ZONED
    assert len(TABLE) >= 150 > 10 * len(NOT_READ)


@pytest.mark.parametrize("name", ZONES)
def test_with_a_zone_added_every_time_is_read_by_that_zones_clock(name):
    zone = ZoneInfo(ZONES[name])
    now = WEDNESDAY_NOON.replace(tzinfo=zone).astimezone(ZoneInfo("Australia/Sydney"))
    read = {typed: understood(f"{typed} {name}", now, zone) for typed in TABLE}
    assert {typed: each for typed, each in read.items() if times_in(each) or times_in(TABLE[typed])} == {
        typed: meant for typed, meant in TABLE.items() if times_in(meant)
    }


@pytest.mark.parametrize("part", [name for names in PARTS for name in names])
def test_with_a_part_of_the_day_added_a_time_falls_in_it_or_is_refused(part):
    ((surely, possibly),) = (hours for names, hours in PARTS.items() if part in names)
    misread, read = {}, 0
    for typed, meant in TABLE.items():
        got, plain = times_in(understood(f"{typed} {part}")), times_in(meant)
        fitting = {each for each in plain if each[1] in surely}
        on_the_dial = {(hour % 12, minute) for _, hour, minute in plain}
        if got and not (
            fitting <= set(got)
            and all(hour in possibly for _, hour, _ in got)
            and (meant == "past" or {(hour % 12, minute) for _, hour, minute in got} <= on_the_dial)
        ):
            misread[typed] = got
        read += bool(got)
    assert (misread, read >= 20) == ({}, True)


def test_an_abbreviation_out_of_its_season_is_asked_about_and_the_servers_own_zone_is_preferred():
    july = datetime(2027, 7, 7, 12, tzinfo=PARIS)
    assert understood("20:00 CET", july) == "07-07 20:00, 07-07 21:00"
    assert understood("20:00 CEST", july) == "07-07 20:00"
    chicago = ZoneInfo("America/Chicago")
    assert understood("8pm CST", WEDNESDAY_NOON.astimezone(chicago), chicago) == "01-06 20:00"


def test_after_midnight_tonight_is_the_night_that_has_begun():
    assert understood("tonight at 1", datetime(2027, 1, 7, 0, 30, tzinfo=PARIS)) == "01-07 01:00"


def test_only_a_time_with_one_meaning_is_taken_without_asking():
    assert read_time(" 8:30\xa0PM ", WEDNESDAY_NOON) == (datetime(2027, 1, 6, 20, 30, tzinfo=PARIS), False)
    for typed in ("8:00", "01/02 20:00", "2h"):
        with pytest.raises(Refusal, match=r"time\.ambiguous"):
            read_time(typed, WEDNESDAY_NOON)


@pytest.mark.parametrize("typed", ["9" * 100, "in 99999999999 days", "<t:99999999999999999>", "mar " * 500])
def test_nonsense_is_refused(typed):
    assert understood(typed) in ("unreadable", "too-far")


def test_at_the_years_end_yesterday_is_past_and_january_is_to_come():
    now = datetime(2026, 12, 29, 12, tzinfo=PARIS)
    assert [understood(typed, now) for typed in ("28 Dec 20:00", "5 Jan 20:00")] == ["past", "01-05 20:00"]


@pytest.mark.parametrize(("month", "typed"), [(3, "2027-03-28 02:30"), (10, "2027-10-31 02:30")])
def test_an_hour_that_comes_twice_or_never_is_refused(month, typed):
    assert understood(typed, datetime(2027, month, 20, tzinfo=PARIS)) == "clocks-change"


def test_hours_from_now_are_real_hours_when_the_clocks_change():
    assert understood("in 4 hours", datetime(2027, 3, 28, 0, tzinfo=PARIS)) == "03-28 05:00"
