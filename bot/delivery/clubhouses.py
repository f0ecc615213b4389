"""Keeps each server's clubhouse current. It is always in the outbox, due by its next check at the latest."""

from typing import NamedTuple

from bot.club.club import Club
from bot.club.clubhouse import contents
from bot.club.clubhouse.contents import EDIT_EVERY
from bot.delivery.access.visibility import Visibility
from bot.delivery.live.notices import public_localizer
from bot.delivery.live.public_message import PublicMessage
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Transport
from bot.model.match import Match
from bot.model.owed import Entry, Item, Owed
from bot.model.terms import HOUR, Place
from bot.model.transitions.lateness import is_due
from bot.screens.clubhouse.clubhouse import clubhouse_screen
from bot.screens.parts import Screen, click_id, screen

CHECK_EVERY = HOUR  # the bot is not told when a message is deleted


class _Shown(NamedTuple):
    place: Place
    message_id: int | None
    revision: int = 0
    deserves_message: bool = True


class _Clubhouse:
    def __init__(self, club: Club, transport: Transport, shown: _Shown) -> None:
        self.item, self.screen = Item(shown.place.guild_id, Owed.CLUBHOUSE), screen()
        self.drawn_at = self.checked_at = 0.0
        self.is_due = False  # whether a redraw has been asked for before the next check
        own_ids = {click_id("find-game"), click_id("practice")}
        self.message = PublicMessage(club, transport, self.item, lambda: shown, lambda: self.screen, own_ids)
        self.message.on_drawn = self._drop_screen

    def _drop_screen(self) -> None:
        """Each edit draws a new screen first, and kept ones would slow the garbage collector."""
        self.screen = screen()


class Clubhouses:
    def __init__(self, club: Club, transport: Transport, visibility: Visibility) -> None:
        self._club, self._transport, self._visibility = club, transport, visibility
        self._all: dict[int, _Clubhouse] = {}  # by server, once drawn since the start
        club.match_changed.connect(self._follow)
        club.event_changed.connect(lambda event: self.refresh(event.place.guild_id))
        club.server_changed.connect(self.refresh)
        club.outbox.senders[Owed.CLUBHOUSE] = self._deliver

    async def post(self, reply: Responder, place: Place) -> None:
        """Answer with the server's clubhouse, in the place of any that it had."""
        clubhouse = _Clubhouse(self._club, self._transport, _Shown(place, None))
        clubhouse.screen = await self._draw(place)
        clubhouse.drawn_at = clubhouse.checked_at = self._club.now()
        await contents.put_up(self._club, place)
        self._retire(place.guild_id)
        self._all[place.guild_id] = clubhouse
        await clubhouse.message.post(reply)

    async def take_down(self, guild_id: int) -> None:
        await contents.take_down(self._club, guild_id)
        self._retire(guild_id)

    def _retire(self, guild_id: int) -> None:
        if old := self._all.pop(guild_id, None):
            old.message.successor(None)

    def _follow(self, before: Match | None, after: Match) -> None:
        moved_on = before is None or (before.status, before.place) != (after.status, after.place)
        if moved_on and not after.private:
            self.refresh(after.place.guild_id)

    def refresh(self, guild_id: int) -> None:
        if (clubhouse := self._all.get(guild_id)) and not clubhouse.is_due:
            clubhouse.is_due = True
            self._club.outbox.hurry(clubhouse.item, within=clubhouse.drawn_at + EDIT_EVERY - self._club.now())

    async def _deliver(self, entry: Entry) -> float | None:
        guild_id, now = entry.item.guild_id, self._club.now()
        if (posting := await contents.posting_of(self._club, guild_id)) is None:
            self._retire(guild_id)
            return None
        if (clubhouse := self._all.get(guild_id)) is None:
            clubhouse = self._all[guild_id] = _Clubhouse(self._club, self._transport, _Shown(*posting))
        if not (entry.tries or is_due(clubhouse.drawn_at + EDIT_EVERY, now)):  # a retry has its own back-off
            return clubhouse.drawn_at + EDIT_EVERY
        clubhouse.is_due, clubhouse.drawn_at = False, now
        if is_due(clubhouse.checked_at + CHECK_EVERY, now + EDIT_EVERY):
            clubhouse.checked_at = now
            clubhouse.message.forget_screen()  # only an edit finds out whether it was deleted
        clubhouse.message.permissions.reread()
        clubhouse.screen = await self._draw(posting.place)
        return await clubhouse.message.deliver(entry) or clubhouse.checked_at + CHECK_EVERY

    async def _draw(self, place: Place) -> Screen:
        async def sees(channel_id: int) -> bool:
            return self._visibility.readers_see(place.channel_id, channel_id)

        shown = await contents.read(self._club, place.guild_id, sees)
        return clubhouse_screen(await public_localizer(self._club, place), shown)
