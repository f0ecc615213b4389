"""The taps of every exercise: showing a position, marking a card in it, and having a move judged."""

import asyncio
import inspect
from dataclasses import replace
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.client import EcarteBot
from bot.interactions.base_cog import BaseCog, Services
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply
from bot.model.errors import Refusal
from bot.rules.actions import Discard, parse_action
from bot.rules.cards import Cards, parse_card, parse_cards
from bot.screens.coach.exercise import At, Kind
from bot.screens.parts import Screen
from cogs.exercise.kinds import Exercise, Kinds

Panel = tuple[int, int]  # a member, and the message on which they tap


class Exercises(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._kinds = Kinds(self)
        # A button's id names the marks that it was drawn with, but a quick tap comes before the redraw.
        self._marked: LRUCache[Panel, tuple[At, Cards]] = LRUCache(5000)
        self._turns: WeakValueDictionary[Panel, asyncio.Lock] = WeakValueDictionary()

    @click("exercise")
    async def show(self, reply: Reply, kind: Kind, numbers: str) -> None:
        async with self._turn(reply):
            self._marked.pop(_panel(reply), None)
            exercise = await self._open(reply, _at(kind, numbers))
            await reply.show(await exercise.position(()))

    @click("retry")
    async def retry(self, reply: Reply, game: GameId, position: int) -> None:
        """The way in from a review or a replay."""
        await self.show(reply, Kind.RETRY, f"{game}.{position}.0")

    @click("mark:exercise")
    async def mark(self, reply: Reply, kind: Kind, numbers: str, shown: str, on: int, card: str) -> None:
        at, tapped = _at(kind, numbers), parse_part(parse_card, card)
        async with self._turn(reply):
            before = self._latest(reply, at, parse_part(parse_cards, shown))
            marked = tuple(each for each in before if each != tapped) + ((tapped,) if on else ())
            self._marked[_panel(reply)] = at, marked
            await reply.show(await (await self._open(reply, at)).position(marked))

    @click("exercise-move")
    async def move(self, reply: Reply, kind: Kind, numbers: str, action: str) -> None:
        at, move = _at(kind, numbers), parse_part(parse_action, action)
        async with self._turn(reply):
            exercise, named = await self._open(reply, at), move.cards if isinstance(move, Discard) else ()
            if set(marked := self._latest(reply, at, named)) != set(named):
                await reply.show(
                    _with_note(await exercise.position(marked), reply.localizer("marks-changed"))
                )
            else:
                self._marked.pop(_panel(reply), None)
                await reply.show(await exercise.judge(move))

    def _turn(self, reply: Reply) -> asyncio.Lock:
        """The taps on one message are answered in the order in which they came."""
        return self._turns.setdefault(_panel(reply), asyncio.Lock())

    def _latest(self, reply: Reply, at: At, shown: Cards) -> Cards:
        """The marks after every tap so far. After a restart, they are those that the button showed."""
        where, marked = self._marked.get(_panel(reply), (at, shown))
        return marked if where == at else shown

    async def _open(self, reply: Reply, at: At) -> Exercise:
        opener = self._kinds.openers[at.kind]
        if len(at.numbers) != len(inspect.signature(opener).parameters) - 1:
            raise Refusal("unknown-button")
        return await opener(reply, *at.numbers)


def _at(kind: Kind, numbers: str) -> At:
    parts = numbers.split(".")
    if not all(part.isdecimal() and len(part) <= 12 for part in parts):
        raise Refusal("unknown-button")
    return At(kind, tuple(map(int, parts)))


def _panel(reply: Reply) -> Panel:
    return reply.member.id, reply.clicked.id if reply.clicked else 0


def _with_note(screen: Screen, note: str) -> Screen:
    """The note goes last, so that it moves no button."""
    return replace(screen, parts=(*screen.parts, note))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Exercises(bot.services))
