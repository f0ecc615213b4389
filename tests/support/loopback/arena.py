"""An arena in one channel, whose entrants know only what their own panels show."""

import asyncio
import re
from contextlib import suppress

from tests.support.loopback.messages import Interaction
from tests.support.loopback.players import FIRST_MEMBER, Crowd
from tests.support.loopback.process import until
from tests.support.loopback.shapes import Json, Message

_INVITES = re.compile(r"(ready|play|discard|mark):")


class Arena:
    def __init__(self, crowd: Crowd, entrants: int, think: float) -> None:
        """Each entrant takes about `think` seconds over a click."""
        self.clicks: list[Interaction] = []
        self.games: dict[int, set[str]] = {FIRST_MEMBER + number: set() for number in range(entrants)}
        """By entrant, those that reached their panel."""
        self._crowd, self._fake, self._think = crowd, crowd.fake, think

    async def _press(self, message: Message, member: int, control: Json) -> Message | None:
        self.clicks.append(click := await self._fake.click(message, member, control))
        return await self._crowd.answer_to(click)

    async def play(self, games: int, moves: int, max_wait: float) -> None:
        """Until everyone has been called to so many games. Each resigns after so many moves."""
        fake = self._fake
        menu = await self._crowd.answer_to(await fake.command(fake.channels[0], FIRST_MEMBER, "event"))
        assert menu is not None
        await self._press(
            fake.messages.all[menu.id], FIRST_MEMBER, {"custom_id": "event-open:arena", "type": 2}
        )
        poster = next(each for each in fake.messages.all.values() if each.viewer is None)
        entrants = [asyncio.create_task(self._enter(poster, member, moves)) for member in self.games]
        try:
            await until(
                lambda: min(map(len, self.games.values())) >= games or any(map(asyncio.Task.done, entrants)),
                "every entrant's games",
                max_wait,
            )
        finally:
            for entrant in entrants:
                entrant.cancel()
                with suppress(asyncio.CancelledError):
                    await entrant
        await asyncio.gather(*map(self._crowd.answer_to, self.clicks))

    async def _enter(self, poster: Message, member: int, moves: int) -> None:
        rng, made = self._crowd.rng, 0
        await asyncio.sleep(rng.uniform(0, self._think))
        shown = await self._press(poster, member, {"custom_id": "event-join:1", "type": 2})
        assert shown is not None
        while True:
            await asyncio.sleep(rng.uniform(0.5, 1.5) * self._think)
            panel = self._fake.messages.all[shown.id]
            offered = [
                each
                for each in panel.controls
                if _INVITES.match(each["custom_id"]) and not each.get("disabled")
            ]
            if not offered:
                continue
            control = rng.choice(offered)
            prefix, game, *_ = control["custom_id"].split(":")
            self.games[member].add(game)
            made = 0 if prefix == "ready" else made + 1
            if made > moves:
                control = {"custom_id": f"resign-sure:{game}:1", "type": 2}
            await self._press(panel, member, control)
