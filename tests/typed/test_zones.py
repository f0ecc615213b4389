"""Time zones as people type them."""

from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.typed.zones import find_zones, suggest_zones

NOW = datetime(2027, 1, 6, 11, tzinfo=UTC)
LINES = Path(__file__).with_name("zones.txt").read_text(encoding="utf-8").splitlines()
TABLE = {typed.strip(): meant.strip() for typed, meant in (each.split("|") for each in LINES[2:])}
NOT_READ = {"Lyon", "Manchester", "Seattle"}


def clock(zone):
    return tuple(NOW.replace(month=month).astimezone(ZoneInfo(zone)).utcoffset() for month in range(1, 13))


def is_right(typed, meant):
    found = [clock(zone) for zone in find_zones(typed, NOW)]
    wanted = [clock(zone) for zone in meant.removesuffix(" ?").split(", ") if zone]
    if meant.endswith("?"):
        return len(found) > 1 and found[0] == wanted[0]
    return set(wanted) <= set(found) if len(wanted) > 1 else found == wanted


def test_no_zone_is_misread_and_all_but_a_few_are_read():
    wrong = {typed: find_zones(typed, NOW) for typed, meant in TABLE.items() if not is_right(typed, meant)}
    assert wrong == {typed: [] for typed in NOT_READ}
    assert len(TABLE) >= 100 > 10 * len(NOT_READ)


def test_no_zone_is_offered_merely_for_containing_the_letters():
    assert not {"America/Creston", "Europe/Bucharest"} & set(suggest_zones("EST", NOW))
    assert "Atlantic/South_Georgia" not in suggest_zones("Georgia", NOW)


def test_a_name_is_offered_from_its_first_letters_and_an_offset_with_the_places_that_have_it():
    assert "Europe/Brussels" in suggest_zones("brux", NOW)
    assert suggest_zones("GMT+1", NOW)[:2] == ["Etc/GMT-1", "Europe/Paris"]
