"""Members who know only what their screens show, and press what is there."""

import asyncio
import random
import re
from contextlib import suppress
from typing import NamedTuple

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.messages import Interaction
from tests.support.loopback.shapes import Channel, Json, Message

FIRST_MEMBER = 600_000_000_000_000_000
_OF_A_GAME = {"accept", "ready", "hand", "more"}
_CHALLENGED = re.compile(r"challenges (?:<@|Member )(\d+)")  # named, if the table is posted after a restart
_NOT_PLAYED = re.compile("out of date|just as you tapped")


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
        self.early: dict[int, str] = {}  # discards that were confirmed before their turn, by move number
        self.claimed = False
        self.pictures: set[str] = set()  # every one that any screen has shown
        self.move_number = 0  # the highest on any button
        self.over = False
        self._crowd, self._changed = crowd, asyncio.Event()

    def see(self, message: Message, ids: list[list[str]]) -> None:
        prefixes = {parts[0] for parts in ids}
        if message.viewer in (self.pair.host, self.pair.guest):
            newer = self.panels.get(message.viewer or 0, message).id > message.id
            if not newer or prefixes != {"hand"}:  # else it only says that the newer panel has replaced it
                self.panels[message.viewer or 0] = message
        elif message.viewer is None and "more" in prefixes:  # no ping has it
            self.table = message
        own_turn = any("Your turn" in text for text in message.texts)  # else a discard is an early one
        numbers = (
            int(parts[2]) for parts in ids if parts[0] == "play" or (parts[0] == "discard" and own_turn)
        )
        self.move_number = max(self.move_number, max(numbers, default=0))
        if not any(parts[0] == "order" and parts[3] == "0" for parts in ids):  # a record has no orders
            self.pictures.update(message.pictures)
        self.over |= "replay" in prefixes
        self._changed.set()

    def choices(self, ahead: int = 0) -> list[tuple[int, Json]]:
        """Each move on offer, and to whom: now, or so many moves on. A discard begins with a card."""
        current = re.compile(rf"(play|mark):\d+:{self.move_number + ahead}\b")
        return [
            (player, control)
            for player, panel in self.panels.items()
            for control in panel.controls
            if current.match(control["custom_id"]) and not control.get("disabled")
        ]

    async def step(self) -> None:
        """Do the one thing that the screens invite. If nothing comes of waiting, ask for the hands."""
        accepted = any(panel.control("more") for panel in self.panels.values())  # the table may be behind
        if not accepted and self.table.control("accept"):
            await self._press(self.table, self.pair.guest, "accept")
            if not self.table.control("accept"):
                return
        await self.invitation()
        if self.over:
            return
        rng = self._crowd.rng
        if self.table.control("claim") and rng.random() < 0.7:
            for player in (self.pair.host, self.pair.guest):  # the one who may not is refused
                answer = await self._press(self.table, player, "claim")
                self.claimed |= bool(answer and any("You win" in text for text in answer.texts))
        elif self.choices() and (early := self.choices(1)) and self._crowd.by_turns and rng.random() < 0.5:
            await self._move(*rng.choice(early))
        elif self._crowd.by_turns and (cards := self._cards_to_order()) and rng.random() < 0.5:
            player, control = rng.choice(cards)
            await self._crowd.answer_to(await self._crowd.fake.click(self.panels[player], player, control))
        elif choices := self.choices():
            await self._move(*rng.choice(choices))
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

    def _cards_to_order(self) -> list[tuple[int, Json]]:
        return [
            (player, control)
            for player, panel in self.panels.items()
            for control in panel.controls
            if re.fullmatch(r"order:.*:1:..", control["custom_id"]) and not control.get("disabled")
        ]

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
        crowd, panel = self._crowd, self.panels[player]
        if control["custom_id"].startswith("mark:"):
            number = int(control["custom_id"].split(":")[-3])
            self.early.pop(number, None)
            marked = await crowd.answer_to(await crowd.fake.click(panel, player, control))
            if marked is None or (confirm := marked.control("discard")) is None or confirm.get("disabled"):
                return
            control, action = confirm, f"discard {confirm['custom_id'].split(':')[-1]}"
        else:
            *_, written, action = control["custom_id"].split(":")
            number = int(written)
        click = await crowd.fake.click(panel, player, control)
        answer = await crowd.answer_to(click)
        crowd.waits.append(click.answered_after if click.answered_after is not None else float("inf"))
        if answer is None or answer.id != panel.id or any(_NOT_PLAYED.search(text) for text in answer.texts):
            return
        if any("✅ If" in text for text in answer.texts):
            self.early[number] = action
        else:
            self.played.append(Played(number, action))
            crowd.moves += 1


class Crowd:
    def __init__(
        self,
        fake: FakeDiscord,
        seed: int = 0,
        max_wait: float = 5.0,
        *,
        by_turns: bool = False,
        pace: str = "normal",
    ) -> None:
        """`max_wait` is how many seconds players look at screens that invite nothing.

        With `by_turns`, every other pair plays at friendly pace, and all settle moves ahead half of the time.
        """
        self.by_turns, self.pace = by_turns, pace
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
        pace = "friendly" if self.by_turns and pair.host % 4 else self.pace
        command = await self.fake.command(
            pair.channel, pair.host, "challenge", opponent=pair.guest, pace=pace
        )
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
        await asyncio.wait([interaction.shown], timeout=self.fake.messages.answer_within)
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
