"""Cards tapped for a discard outside a game: in the tutorial, the daily deals, a review and the drill.

A tap can be made before the last one is answered, so a button's id cannot hold all the marks. They are
kept here, and after a restart they are read back from the message that was clicked.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.club.games.discards import with_mark
from bot.delivery.transport.layout import ids_of
from bot.interactions.clicks import parse_part
from bot.interactions.reply import Reply
from bot.model.errors import Refusal
from bot.rules.actions import Discard
from bot.rules.cards import PACK, Cards, parse_card
from bot.screens.game.prompts import mark_id


class Marks:
    """A position is known by the id of its discard button."""

    def __init__(self) -> None:
        self._marked: LRUCache[tuple[int, int, str], Cards] = LRUCache(5000)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by member

    def of(self, reply: Reply, discard_id: str) -> Cards:
        marked = self._marked.get(_key(reply, discard_id))
        return _shown(reply, discard_id) if marked is None else marked

    @asynccontextmanager
    async def tapping(self, reply: Reply, discard_id: str, on: int, card: str) -> AsyncIterator[Cards]:
        """Gives the marks after a tap. Answer inside, so that a member's taps are shown in their order."""
        async with self._turns.setdefault(reply.member.id, asyncio.Lock()):
            marked = with_mark(self.of(reply, discard_id), parse_part(parse_card, card), on=bool(on))
            self._marked[_key(reply, discard_id)] = marked
            yield marked

    async def discard(self, reply: Reply, discard_id: str) -> str:
        """What is marked, or was chosen in an older message's menu, as a record writes it."""
        if reply.values:
            return reply.discard
        async with self._turns.setdefault(reply.member.id, asyncio.Lock()):
            marked = self.of(reply, discard_id)
            self._marked.pop(_key(reply, discard_id), None)
        if not marked:
            raise Refusal("none-marked")
        return str(Discard(marked))


def _key(reply: Reply, discard_id: str) -> tuple[int, int, str]:
    return reply.caller.guild_id, reply.member.id, discard_id


def _shown(reply: Reply, discard_id: str) -> Cards:
    """A marked card's button takes the mark off."""
    ids = ids_of(reply.clicked) if reply.clicked else ()
    return tuple(card for card in PACK if mark_id(discard_id, card, on=False) in ids)
