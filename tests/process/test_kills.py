"""SIGKILL during play. `python -m tools.kills` is the long run."""

import json
import shutil
import sqlite3
from contextlib import closing

from tests.support.loopback.audit import audit
from tools.kills import survive


def tampered(database, *statements):
    copy = shutil.copy(database, database.with_name("tampered.db"))
    with closing(sqlite3.connect(copy)) as connection, connection:
        for statement, *parameters in statements:
            connection.execute(statement, parameters)
    return copy


async def test_no_kill_loses_a_move_or_counts_a_result_twice_and_the_audit_would_tell(tmp_path):
    report = await survive(tmp_path, kills=4, games=4, seed=1)
    assert report.faults == []
    assert all(sitting.over for sitting in report.sittings)

    database, sitting = tmp_path / "ecarte.db", max(report.sittings, key=lambda each: len(each.played))
    with closing(sqlite3.connect(database)) as connection:
        record = json.loads(
            *connection.execute("SELECT record FROM games WHERE id = ?", (sitting.id,)).fetchone()
        )
    record |= {"deals": [record["deals"][0] | {"actions": [], "ahead": []}], "ended": None}
    harms = {
        "was answered as": ("UPDATE games SET record = ? WHERE id = ?", json.dumps(record), sitting.id),
        "a panel showed move": ("UPDATE games SET record = NULL",),
        "pictures showed": ("UPDATE games SET record = NULL",),
        "a result was shown": ("UPDATE games SET status = 'playing'",),
        "is not stored": ("DELETE FROM games",),
        "with 0 results": ("DELETE FROM results",),
        "exactly once": ("UPDATE results SET mu = mu + change",),
        "does not add up": ("UPDATE scores SET games = games + 1",),
    }
    for complaint, harm in harms.items():
        assert complaint in "\n".join(audit(tampered(database, harm), [sitting]))

    report.organiser.voided.add(sitting.id)
    report.organiser.erased.add(sitting.pair.host)
    harmed = tampered(database, ("INSERT INTO members (guild_id, user_id) VALUES (1, -99)",))
    assert len(list(report.organiser.faults(harmed))) == 3
    assert list(report.organiser.daily.faults(tampered(database, ("DELETE FROM daily_tries",))))
