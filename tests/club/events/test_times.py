"""Times as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.club.events.times import read_time
from bot.model.errors import Refusal

PARIS = ZoneInfo("Europe/Paris")
WEDNESDAY_NOON = datetime(2027, 1, 6, 12, tzinfo=PARIS)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("20:00", "01-06 20:00"),
        ("8pm", "01-06 20:00"),
        (" 8:30\xa0PM ", "01-06 20:30"),
        ("08:00", "01-07 08:00"),
        ("7.30pm", "01-06 19:30"),
        ("20h30", "01-06 20:30"),
        ("Friday 20:00", "01-08 20:00"),
        ("fri at 8pm", "01-08 20:00"),
        ("vendredi 20h", "01-08 20:00"),
        ("Vendredi à 20 h 30", "01-08 20:30"),
        ("Wednesday 11am", "01-13 11:00"),
        ("tomorrow 20:00", "01-07 20:00"),
        ("aujourd’hui 20h", "01-06 20:00"),
        ("2027-01-08 20:00", "01-08 20:00"),
        ("15/01 20:00", "01-15 20:00"),
        ("1/15/2027 8pm", "01-15 20:00"),
        ("2027-02-01 20:00", "02-01 20:00"),
        ("le 1er février à 20h", "02-01 20:00"),
        ("Friday 8 January 20:00", "01-08 20:00"),
    ],
)
def test_a_time_is_read_as_it_was_meant(typed, meant):
    assert read_time(typed, WEDNESDAY_NOON) == datetime.fromisoformat(f"2027-{meant}").replace(tzinfo=PARIS)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("soon", "unreadable"),
        ("25:00", "unreadable"),
        ("8pm EST", "unreadable"),
        ("9" * 100, "unreadable"),
        ("Friday", "no-hour"),
        ("8:00", "ambiguous"),
        ("01/02 20:00", "ambiguous"),
        ("20:00 +02:00", "own-zone"),
        ("Friday 2027-01-09 20:00", "wrong-weekday"),
        ("today 11:00", "past"),
        ("2027-01-05 20:00", "past"),
        ("9999-12-31 23:00", "too-far"),
        ("2027-03-01 20:00", "too-far"),
    ],
)
def test_a_time_that_cannot_be_used_is_refused_with_the_reason(typed, reason):
    with pytest.raises(Refusal) as refused:
        read_time(typed, WEDNESDAY_NOON)

    assert refused.value.reason == f"time.{reason}"


@pytest.mark.parametrize(("month", "typed"), [(3, "2027-03-28 02:30"), (10, "2027-10-31 02:30")])
def test_an_hour_that_comes_twice_or_never_is_refused(month, typed):
    with pytest.raises(Refusal) as refused:
        read_time(typed, datetime(2027, month, 20, tzinfo=PARIS))

    assert refused.value.reason == "time.clocks-change"
