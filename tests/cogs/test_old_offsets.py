"""1.1.0 read `GMT+1` as west of Greenwich, and stored it so."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import schema


def questions(member):
    return [seen for seen in member.sees() if "UTC-1" in seen.text and seen.has("admin")]


@pytest.mark.parametrize(
    ("zone", "in_doubt"), [("Etc/GMT+1", 1), ("Etc/GMT-5", 1), ("Etc/GMT-14", 0), ("Europe/Paris", 0)]
)
def test_an_upgrade_doubts_each_offset_that_has_an_opposite(tmp_path, zone, in_doubt):
    path = Path(shutil.copy(Path(__file__).parents[1] / "data/schema-11.sqlite", tmp_path / "ecarte.db"))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE servers SET time_zone = ?", (zone,))
    schema.prepare(path)
    with closing(sqlite3.connect(path)) as connection:
        assert set(connection.execute("SELECT time_zone, zone_in_doubt FROM servers")) == {(zone, in_doubt)}


@pytest.mark.parametrize(("label", "zone", "hours"), [("UTC+1", "Etc/GMT-1", -2), ("UTC-1", "Etc/GMT+1", 0)])
async def test_a_moderator_is_asked_once_and_one_tap_moves_the_weekly_event(server, label, zone, hours):
    server.sql("UPDATE servers SET time_zone = 'Etc/GMT+1', zone_in_doubt = 1")
    moderator = server.moderator()
    await server.ada.slash("event", kind="arena", at="Saturday 20:00", repeat="weekly")
    ((start,),) = server.sql("SELECT starts_at FROM events")
    assert questions(server.ada) == []

    await moderator.slash("rules")
    await server.restart()
    await moderator.slash("rules")

    (question,) = questions(moderator)
    assert (question.private, question.labels) == (True, ["UTC+1 · 01:00", "UTC-1 · 23:00"])
    await moderator.click(question, next(each for each in question.labels if each.startswith(label)))
    assert server.sql("SELECT time_zone FROM servers") == [(zone,)]
    assert server.sql("SELECT starts_at FROM events") == [(start + hours * 3600,)]
