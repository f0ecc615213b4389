"""Members who know only what their screens show, and press what is there."""

import asyncio
import random
import re
from contextlib import suppress
from typing import NamedTuple

from tools.loopback.fake import FakeDiscord
from tools.loopback.messages import ANSWER_WITHIN, Interaction
from tools.loopback.shapes import Channel, Json, Message

FIRST_MEMBER = 600_000_000_000_000_000
_OF_A_GAME = {"accept", "ready", "hand", "more"}
_CHALLENGED = re.compile(r"challenges (?:<@|Member )(\d+)")  # named, if the table is posted after a restart


class Pair(NamedTuple):
    channel: Channel
    host: int
    guest: int


class Played(NamedTuple):
    """A click that the bot answered as a move made."""

    number: int
    action: str


class Sitting:
    """One game, as its two players see it."""

    def __init__(self, crowd: "Crowd", game_id: int, pair: Pair, table: Message) -> None:
        self.id, self.pair, self.table = game_id, pair, table
        self.panels: dict[int, Message] = {}
        self.played: list[Played] = []
        self.pictures: set[str] = set()  # every one that any screen has shown
        self.move_number = 0  # the highest on any button
        self.over = False
        self._crowd, self._changed = crowd, asyncio.Event()

    def see(self, message: Message, ids: list[list[str]]) -> None:
        prefixes = {parts[0] for parts in ids}
        if message.viewer in (self.pair.host, self.pair.guest):
            self.panels[message.viewer or 0] = message
        elif message.viewer is None and len(prefixes) > 1:  # a ping has one button
            self.table = message
        numbers = (int(parts[2]) for parts in ids if parts[0] in ("play", "discard"))
        self.move_number = max(self.move_number, max(numbers, default=0))
        self.pictures.update(message.pictures)
        self.over |= "replay" in prefixes
        self._changed.set()

    def choices(self) -> list[tuple[int, Json]]:
        """Each move on offer, and to whom."""
        current = re.compile(rf"(play|discard):\d+:{self.move_number}\b")
        return [
            (player, control)
            for player, panel in self.panels.items()
            for control in panel.controls
            if current.match(control["custom_id"]) and not control.get("disabled")
        ]

    async def step(self) -> None:
        """Do the one thing that the screens invite. If nothing comes of waiting, ask for the hands."""
        if not self.panels and self.table.control("accept"):
            await self._press(self.table, self.pair.guest, "accept")
            if not self.table.control("accept"):
                return
        await self.invitation()
        if self.over:
            return
        if choices := self.choices():
            await self._move(*self._crowd.rng.choice(choices))
        elif unready := self._unready():
            await self._press(self.panels[unready[0]], unready[0], "ready")
        else:
            self._crowd.stalls += 1
            await asyncio.gather(*map(self.fetch_hand, (self.pair.host, self.pair.guest)))

    async def invitation(self) -> None:
        """Wait, for at most `max_wait`, for a panel to ask for something."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self._crowd.max_wait):
                while not (self.over or self.choices() or self._unready()):
                    self._changed.clear()
                    await self._changed.wait()

    def _unready(self) -> list[int]:
        return [player for player, panel in self.panels.items() if panel.control("ready")]

    async def finish(self) -> None:
        while not self.over:
            await self.step()

    async def reach(self, moves: int) -> None:
        """Play until so many moves have been made, and both players have a panel."""
        while not self.over and (len(self.played) < moves or len(self.panels) < 2):
            await self.step()

    async def fetch_hand(self, player: int) -> None:
        screens = (self.panels.get(player), self.table)
        if message := next((screen for screen in screens if screen and screen.control("hand")), None):
            await self._press(message, player, "hand")
            return
        fake = self._crowd.fake
        answer = await self._crowd.answer_to(await fake.command(self.pair.channel, player, "hand"))
        if answer and (chooser := answer.control("hand")) and "options" in chooser:
            await self._press(fake.messages.all[answer.id], player, "hand", str(self.id))

    async def resign(self) -> None:
        player = self._crowd.rng.choice(list(self.panels))
        message = self.panels[player]
        for prefix in ("more", "resign", "resign-sure"):
            if (answer := await self._press(message, player, prefix)) is None:
                return
            message = self._crowd.fake.messages.all[answer.id]

    async def _press(self, message: Message, player: int, prefix: str, *values: str) -> Message | None:
        if (control := message.control(prefix)) is None:
            return None
        return await self._crowd.answer_to(await self._crowd.fake.click(message, player, control, *values))

    async def _move(self, player: int, control: Json) -> None:
        crowd, panel, values = self._crowd, self.panels[player], []
        prefix, _, number, *named = control["custom_id"].split(":")
        if prefix == "discard":
            cards = [option["value"] for option in control["options"]]
            values = crowd.rng.sample(cards, crowd.rng.randint(1, control["max_values"]))
        click = await crowd.fake.click(panel, player, control, *values)
        answer = await crowd.answer_to(click)
        crowd.waits.append(click.answered_after if click.answered_after is not None else float("inf"))
        if answer and answer.id == panel.id and not any("out of date" in text for text in answer.texts):
            self.played.append(Played(int(number), " ".join(named or ("discard", *values))))
            crowd.moves += 1


class Crowd:
    def __init__(self, fake: FakeDiscord, seed: int = 0, max_wait: float = 5.0) -> None:
        """`max_wait` is how many seconds players look at screens that invite nothing."""
        self.fake, self.rng, self.max_wait = fake, random.Random(seed), max_wait
        self.sittings: dict[int, Sitting] = {}
        self.waits: list[float] = []
        """Seconds from each move's click to its answer."""
        self.moves = self.stalls = 0
        self._pairs: dict[int, Pair] = {}  # by guest
        self._latest: dict[Pair, Sitting] = {}
        fake.messages.watchers.append(self._see)

    def pair(self) -> Pair:
        """Two new members, in the next channel."""
        number, channels = len(self._pairs), self.fake.channels
        host = FIRST_MEMBER + 2 * number
        self._pairs[host + 1] = Pair(channels[number % len(channels)], host, host + 1)
        return self._pairs[host + 1]

    async def challenge(self, pair: Pair) -> Sitting | None:
        command = await self.fake.command(pair.channel, pair.host, "challenge", opponent=pair.guest)
        table = await self.answer_to(command)
        if table and table.viewer:  # a slow answer is private, and the table follows it
            await asyncio.sleep(self.max_wait)
        latest = self._latest.get(pair)
        return latest if latest and latest.table.control("accept") else None

    async def seat(self, pair: Pair | None = None, moves: int = 0) -> Sitting:
        """A new game, dealt and played so far."""
        pair = pair or self.pair()
        for _ in range(4):
            if sitting := await self.challenge(pair):
                await sitting.reach(moves)
                return sitting
        told = [message.texts for message in self.fake.messages.all.values() if message.viewer == pair.host]
        raise RuntimeError(f"four challenges in a row came to nothing; the host last saw {told[-1:]}")

    async def answer_to(self, interaction: Interaction) -> Message | None:
        """None where Discord would say that the interaction failed."""
        await asyncio.wait([interaction.shown], timeout=ANSWER_WITHIN)
        if not interaction.shown.done() and interaction.answered_after is not None:  # deferred
            await asyncio.wait([interaction.shown], timeout=self.max_wait)
        return interaction.shown.result() if interaction.shown.done() else None

    def _see(self, message: Message) -> None:
        ids = [control["custom_id"].split(":") for control in message.controls]
        game_id = next((int(parts[1]) for parts in ids if parts[0] in _OF_A_GAME and parts[1:]), None)
        if game_id is None:
            return
        if game_id not in self.sittings:
            called = _CHALLENGED.search(" ".join(message.texts))
            pair = self._pairs.get(FIRST_MEMBER + int(called[1]) % 1_000_000) if called else None
            if pair is None or not message.control("accept"):
                return
            self.sittings[game_id] = self._latest[pair] = Sitting(self, game_id, pair, message)
        self.sittings[game_id].see(message, ids)
