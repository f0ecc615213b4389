"""For the kill test: members who play the daily deals, one after another."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tests.support.loopback.players import FIRST_MEMBER, Crowd
from tests.support.loopback.shapes import Message

FIRST_PLAYER = FIRST_MEMBER - 500_000


class DailyPlayers:
    def __init__(self, crowd: Crowd) -> None:
        self.reached: dict[int, tuple[int, int]] = {}  # by member: the deal and the move that a panel showed
        self.finished: set[int] = set()
        self._crowd = crowd

    async def fetch(self) -> Message | None:
        """The panel of the member whose turn it is. The first call deals the day's cards."""
        fake, member = self._crowd.fake, FIRST_PLAYER - len(self.finished)
        shown = await self._crowd.answer_to(await fake.command(fake.channels[0], member, "daily"))
        self._see(member, shown)
        return shown

    async def step(self) -> None:
        fake, member = self._crowd.fake, FIRST_PLAYER - len(self.finished)
        shown = await self.fetch()
        while shown and member not in self.finished:  # on one panel, which alone knows the marked cards
            offered = [
                each
                for each in shown.controls
                if each["custom_id"].startswith(("exercise-move", "daily-deal", "mark:"))
                and not each.get("disabled")
            ]
            if not offered:
                return
            clicked = await fake.click(fake.messages.all[shown.id], member, self._crowd.rng.choice(offered))
            self._see(member, shown := await self._crowd.answer_to(clicked))

    def _see(self, member: int, shown: Message | None) -> None:
        for prefix, *parts in (each["custom_id"].split(":") for each in (shown.controls if shown else ())):
            if prefix == "exercise-move":
                _, deal, move, _ = map(int, parts[1].split("."))
                self.reached[member] = deal, move
            elif prefix == "daily-result":
                self.finished.add(member)

    def faults(self, database: Path) -> Iterator[str]:
        with closing(sqlite3.connect(database)) as connection:
            rows = connection.execute(
                "SELECT user_id, deals, finished_at FROM daily_tries ORDER BY day"
            ).fetchall()
        stored = {member: json.loads(deals) for member, deals, _ in rows}
        for member, shown in self.reached.items():
            deals = stored.get(member)
            if not deals or (len(deals), len(deals[-1]["record"]["deals"][0]["actions"])) < shown:
                yield f"a daily try was shown at {shown}, and is not stored so far"
        if self.finished - {member for member, _, finished_at in rows if finished_at}:
            yield "a daily result was offered, and is not stored"
