"""Friendly games between two members who are never there together, as most games are played."""

import random
import statistics
import time
from collections.abc import AsyncIterator
from pathlib import Path

from bot.model.terms import MINUTE
from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.players import Crowd
from tests.support.loopback.process import Bot
from tests.support.loopback.shapes import Json, Message
from tools.bench.figures import Figure, milliseconds
from tools.bench.running import counts_of, pass_time, running

GAMES, THINKING, AWAY = 6, 4, 13 * MINUTE  # the times are skipped, and outlast every token


class _Friends:
    """One pair alone on the bot, so that no commit is shared with another game."""

    def __init__(self, bot: Bot) -> None:
        self.moves = self.marks = self.visits = self.commits = 0
        self.commits_for_one_move: list[int] = []
        self.cpu, self.hand_waits, self.move_waits = 0.0, list[float](), list[float]()
        self._bot, self._crowd, self._rng = bot, Crowd(bot.fake, pace="friendly"), random.Random(0)

    async def _press(
        self, message: Message, player: int, control: Json | None, waits: list[float]
    ) -> Message:
        assert control is not None
        await pass_time(self._bot, THINKING)
        click = await self._bot.fake.click(message, player, control)
        answer = await click.shown
        waits.append(time.monotonic() - click.began)
        return self._bot.fake.messages.all[answer.id]

    async def _visit(self, table: Message, player: int) -> None:
        """Open the hand, make every move that it asks for, and stay until the bot counts them as gone."""
        commits, cpu = (await counts_of(self._bot)).commits, self._bot.usage().cpu
        taps = self.moves + self.marks
        panel = await self._press(table, player, table.control("hand"), self.hand_waits)
        while any("Your turn" in text for text in panel.texts):
            usable = [each for each in panel.controls if not each.get("disabled")]
            moves = [each for each in usable if each["custom_id"].startswith("discard:")] or [
                each for each in usable if each["custom_id"].startswith(("play:", "mark:"))
            ]
            chosen = self._rng.choice(moves)
            is_mark = chosen["custom_id"].startswith("mark:")
            self.marks, self.moves = self.marks + is_mark, self.moves + (not is_mark)
            panel = await self._press(panel, player, chosen, [] if is_mark else self.move_waits)
        await pass_time(self._bot, 3 * MINUTE)
        self.visits += 1
        commits = (await counts_of(self._bot)).commits - commits
        self.commits += commits
        if self.moves + self.marks == taps + 1:
            self.commits_for_one_move.append(commits)
        self.cpu += self._bot.usage().cpu - cpu

    async def play(self) -> None:
        """Each comes when the bot has pinged them."""
        pair, pushed = self._crowd.pair(), self._bot.fake.messages.pushed
        sitting = await self._crowd.challenge(pair)
        assert sitting is not None
        await pass_time(self._bot, AWAY)
        await self._press(sitting.table, pair.guest, sitting.table.control("accept"), [])
        await pass_time(self._bot, AWAY)
        while not sitting.over:
            player = next(each for each in (pair.host, pair.guest) if each in pushed)
            del pushed[player]
            await self._visit(sitting.table, player)
            await pass_time(self._bot, AWAY)


async def measure(folder: Path) -> AsyncIterator[Figure]:
    async with running(FakeDiscord(limited=False), folder, ECARTE_BACKUPS="off") as bot:
        await _Friends(bot).play()  # each card is drawn once, when first shown
        friends, calls = _Friends(bot), bot.fake.calls.total()
        for _ in range(GAMES):
            await friends.play()
        moves, calls = friends.moves, bot.fake.calls.total() - calls
    size = f"{GAMES} games, {moves} moves in {friends.visits} visits"
    usual = statistics.median(friends.commits_for_one_move)
    yield Figure("Commits for a friendly move by turns, in a visit with one tap, median", usual, "", 2)
    yield Figure(f"Commits for each move, all in ({size})", friends.commits / moves, "")
    yield Figure("Of those, for cards tapped before a discard", friends.marks / moves, "")
    yield Figure("Bot CPU for such a move, with My hand and the ping", 1000 * friends.cpu / moves, "ms")
    yield Figure("Calls to Discord for such a move", calls / moves, "")
    for about, waits in (("My hand", friends.hand_waits), ("The move", friends.move_waits)):
        yield Figure(f"{about}: the bot's own time, median", milliseconds(waits, 50), "ms")
        yield Figure("The same, p99", milliseconds(waits, 99), "ms")
