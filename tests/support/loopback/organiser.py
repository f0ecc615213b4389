"""For the kill test: a moderator who runs events, voids games, bars members and has others erased."""

import itertools
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tests.support.loopback.audit import INCONSISTENT
from tests.support.loopback.daily import DailyPlayers
from tests.support.loopback.players import FIRST_MEMBER, Crowd

MODERATOR = FIRST_MEMBER - 1

# Each must find nothing, whenever the bot was killed.
_HALF_DONE = INCONSISTENT | {
    "a running event has not heard how its game ended": """SELECT game_id FROM pairings
        JOIN games ON games.id = game_id JOIN events ON events.id = pairings.event_id
        WHERE stage = 'running' AND (decision IS NULL) != (ended_at IS NULL)""",
    "an erasure left no keyed hash": """SELECT user_id FROM members
        WHERE user_id < 0 AND user_id NOT IN (SELECT anonymous_id FROM erasures)""",
    "a result is nobody's": "SELECT game_id FROM results WHERE user_id NOT IN (SELECT user_id FROM members)",
}


class Organiser:
    """It reads the database to choose what to do, and notes only what an answer has confirmed."""

    def __init__(self, crowd: Crowd, database: Path) -> None:
        self.opened: set[int] = set()
        self.voided: set[int] = set()
        self.erased: set[int] = set()
        self.barred: set[int] = set()
        self.daily = DailyPlayers(crowd)
        self._crowd, self._database = crowd, database
        self._newcomers = itertools.count(MODERATOR - 1, -1)
        crowd.fake.moderators.add(MODERATOR)

    def _rows(self, query: str) -> list[tuple[int, ...]]:
        with closing(sqlite3.connect(f"{self._database.as_uri()}?mode=ro", uri=True)) as connection:
            return connection.execute(query).fetchall()

    def _running(self, kind: str) -> list[tuple[int, ...]]:
        return self._rows(f"SELECT id FROM events WHERE stage = 'running' AND kind = '{kind}'")

    async def _press(self, member: int, custom_id: str) -> str:
        """The text of the answer, which is empty if none came."""
        crowd, fake = self._crowd, self._crowd.fake
        guide = await crowd.answer_to(await fake.command(fake.channels[0], member, "help"))
        if guide is None:
            return ""
        button = {"custom_id": custom_id, "type": 2}
        answer = await crowd.answer_to(await fake.click(fake.messages.all[guide.id], member, button))
        return " ".join(answer.texts) if answer else ""

    async def step(self) -> None:
        rng = self._crowd.rng
        signing_up = self._rows("SELECT id FROM events WHERE stage = 'sign-up'")
        games = self._rows(
            """SELECT id, status = 'playing', host_user_id, guest_user_id FROM games
               WHERE event_id NOT NULL AND ended_at IS NULL"""
        )
        if not self._rows("SELECT 1 FROM clubhouses"):
            fake = self._crowd.fake
            await self._crowd.answer_to(await fake.command(fake.channels[0], MODERATOR, "clubhouse"))
        elif signing_up:
            await self._press(next(self._newcomers), f"event-join:{signing_up[0][0]}")
        elif missing := [kind for kind in ("pool", "arena") if not self._running(kind)]:
            answer = await self._press(next(self._newcomers), f"event-open:{missing[0]}")
            self.opened.update(map(int, re.findall(r"Event (\d+)", answer)))
        elif not games or rng.random() < 0.05:
            await self._press(next(self._newcomers), f"event-join:{self._running('arena')[0][0]}")
        elif (draw := rng.random()) < 0.15:
            recent = (
                "SELECT id FROM games WHERE event_id NOT NULL AND status != 'void' ORDER BY id DESC LIMIT 3"
            )
            (game,) = rng.choice(self._rows(recent))
            if "is void" in await self._press(MODERATOR, f"void-sure:{game}"):
                self.voided.add(game)
        else:
            game, dealt, *players = rng.choice(games[:2])
            member = rng.choice(players)
            if draw > 0.92:
                barring = member not in self.barred
                self.barred.discard(member)
                page = await self._press(MODERATOR, f"admin-restrict:playing:{int(barring)}:{member}")
                if "Barred from playing" in page:
                    self.barred.add(member)
            elif draw > 0.85:
                await self._press(next(self._newcomers), "find-game")
            elif draw > 0.3:
                await self._press(member, f"resign-sure:{game}:1" if dealt else f"ready:{game}")
            else:
                self.barred.discard(member)  # the bar passes to an anonymous player
                if "is erased" in await self._press(member, "erase-sure"):
                    self.erased.add(member)

    def faults(self, database: Path) -> Iterator[str]:
        """In a copy of the database, as a kill left it."""
        yield from self.daily.faults(database)
        with closing(sqlite3.connect(database)) as connection:

            def column(query: str) -> set[int]:
                return {number for (number,) in connection.execute(query)}

            yield from (fault for fault, query in _HALF_DONE.items() if column(query))
            if lost := self.opened - column("SELECT id FROM events"):
                yield f"events {lost} were shown, and are not stored"
            if lost := self.voided - column("SELECT id FROM games WHERE status = 'void'"):
                yield f"games {lost} were said to be void, and are not"
            if self.barred - column("SELECT user_id FROM bars"):
                yield "a member was said to be barred, and is not"
            if self.erased & column("SELECT user_id FROM members UNION SELECT user_id FROM results"):
                yield "a member was said to be erased, and is not"
