"""Times as people type them."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.model.errors import Refusal
from bot.typed.times import read_time, readings

PARIS = ZoneInfo("Europe/Paris")
WEDNESDAY_NOON = datetime(2027, 1, 6, 12, tzinfo=PARIS)
LINES = Path(__file__).with_name("times.txt").read_text(encoding="utf-8").splitlines()
TABLE = dict(line.split(" | ") for line in LINES if not line.startswith("#"))
NOT_READ = {"730pm", "half past eight", "vendredi 20h et demie"}


def understood(typed, now=WEDNESDAY_NOON):
    """As the table writes it. A question mark follows a single time that the member must still confirm."""
    try:
        times, certain = readings(typed, now)
    except Refusal as refusal:
        return refusal.reason.removeprefix("time.")
    return ", ".join(f"{each:%m-%d %H:%M}" for each in times) + " ?" * (len(times) == 1 and not certain)


def test_no_time_is_misread_and_all_but_a_few_are_read():
    assert {typed: understood(typed) for typed in TABLE} == TABLE | dict.fromkeys(NOT_READ, "unreadable")
    assert len(TABLE) >= 150 > 10 * len(NOT_READ)


def test_only_a_time_with_one_meaning_is_taken_without_asking():
    assert read_time(" 8:30\xa0PM ", WEDNESDAY_NOON) == datetime(2027, 1, 6, 20, 30, tzinfo=PARIS)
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
