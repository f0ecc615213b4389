"""Keeps each server's clubhouse current, at a pace that stays far inside Discord's rate limits."""

import heapq
from functools import partial

from bot.club.club import Club
from bot.club.clubhouse import contents
from bot.club.tasks import Alarm
from bot.delivery.access import servers
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.access.visibility import Visibility
from bot.delivery.live.channel_message import ChannelMessage, MessageCallbacks
from bot.delivery.live.unsure_posts import UnsurePosts
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Transport
from bot.model.clubhouse import Posting
from bot.model.match import Match
from bot.model.owed import Entry, Item, Owed
from bot.model.terms import HOUR, Place
from bot.screens.clubhouse.clubhouse import clubhouse_screen
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen, click_id, screen

EDIT_EVERY = 15.0  # seconds, at least, between two edits of one clubhouse
BETWEEN_ANY_TWO = 0.15  # seconds: under seven a second, of the fifty calls that Discord allows the whole bot
CHECK_EVERY = HOUR  # the bot is not told when a message is deleted


class _Clubhouse:
    def __init__(self, club: Club, transport: Transport, posting: Posting, owner: "Clubhouses") -> None:
        self.place, self.screen = posting.place, screen()
        self.edited_at, self.checked_at = club.now(), 0.0  # it may have been edited just before a restart
        self._now = club.now
        item = Item(self.place.guild_id, Owed.CLUBHOUSE)
        callbacks = MessageCallbacks(
            wanted=lambda: True,
            posted=partial(contents.set_message, club, self.place),
            channel_gone=partial(owner.lose_channel, self.place.guild_id, self.place.channel_id),
            behind=partial(club.outbox.add_failed, item),
            own_ids={click_id("find-game"), click_id("practice")},
            settled=self._note_edit,
        )
        permissions = ChannelPermissions(transport, self.place.channel_id)
        about = f"server {self.place.guild_id}, clubhouse of {club.now():.0f}"
        posts = UnsurePosts(transport, club.outbox, item)
        self.message = ChannelMessage(transport, about, lambda: self.screen, permissions, callbacks, posts)
        self.message.message_id = posting.message_id
        self.message.on_failure = self._note_edit

    def _note_edit(self) -> None:
        self.edited_at = self._now()


class Clubhouses:
    def __init__(self, club: Club, transport: Transport, visibility: Visibility) -> None:
        self._club, self._transport, self._visibility = club, transport, visibility
        self._all: dict[int, _Clubhouse] = {}  # by server
        self._due: dict[int, float] = {}
        self._queue: list[tuple[float, int]] = []  # a heap; an entry that `_due` does not match is void
        self._free_at = 0.0
        self._alarm = Alarm(club.tasks, self._redraw_next, "redrawing clubhouses")
        club.match_changed.connect(self._follow)
        club.event_changed.connect(lambda event: self.refresh(event.place.guild_id))
        club.server_changed.connect(self.refresh)
        club.outbox.senders[Owed.CLUBHOUSE] = self._deliver

    async def start(self) -> None:
        """Once the channels are known. Each is drawn again, since anything may have happened meanwhile."""
        for posting in await contents.postings(self._club):
            if posting.place.guild_id not in self._all:
                clubhouse = _Clubhouse(self._club, self._transport, posting, self)
                clubhouse.message.unsure = True  # the last process may have posted it as it stopped
                self._all[posting.place.guild_id] = clubhouse
            self.refresh(posting.place.guild_id)

    def place_of(self, guild_id: int) -> Place | None:
        return self._all[guild_id].place if guild_id in self._all else None

    async def post(self, reply: Responder, place: Place) -> None:
        """Answer with the server's clubhouse, in the place of any that it had."""
        clubhouse = _Clubhouse(self._club, self._transport, Posting(place, None), self)
        clubhouse.message.permissions.observe(reply.interaction)
        clubhouse.screen, clubhouse.checked_at = await self._draw(clubhouse), self._club.now()
        await contents.put_up(self._club, place)
        old, self._all[place.guild_id] = self._all.get(place.guild_id), clubhouse
        await clubhouse.message.answer(reply, in_place=False, private=False)
        self.refresh(place.guild_id)
        if old:
            await self._delete(old)

    async def take_down(self, guild_id: int) -> None:
        await contents.take_down(self._club, guild_id)
        if old := self._all.pop(guild_id, None):
            await self._delete(old)

    async def lose_channel(self, guild_id: int, channel_id: int) -> None:
        if (place := self.place_of(guild_id)) and place.channel_id == channel_id:
            await contents.take_down(self._club, guild_id)
            self._all.pop(guild_id, None)
        self.refresh(guild_id)

    async def _delete(self, old: _Clubhouse) -> None:
        old.message.detach(lambda: old.screen)
        try:
            if old.message.message_id:
                await self._transport.delete(old.place.channel_id, old.message.message_id)
        except CallFailed as failure:
            self._transport.fallbacks.note(
                f"an old clubhouse stays in channel {old.place.channel_id}", failure
            )

    def _follow(self, before: Match | None, after: Match) -> None:
        moved_on = before is None or (before.status, before.place) != (after.status, after.place)
        if moved_on and not after.private:
            self.refresh(after.place.guild_id)

    def refresh(self, guild_id: int) -> None:
        if clubhouse := self._all.get(guild_id):
            self._schedule(guild_id, max(self._club.now(), clubhouse.edited_at + EDIT_EVERY))

    def _schedule(self, guild_id: int, when: float) -> None:
        if guild_id not in self._due or when < self._due[guild_id]:
            self._due[guild_id] = when
            heapq.heappush(self._queue, (when, guild_id))
            self._alarm.by(max(when, self._free_at))

    async def _redraw_next(self) -> None:
        while self._queue:
            (when, guild_id), now = self._queue[0], self._club.now()
            if self._due.get(guild_id) == when and max(when, self._free_at) > now + 0.001:
                self._alarm.by(max(when, self._free_at))
                return
            heapq.heappop(self._queue)
            if self._due.get(guild_id) == when:
                del self._due[guild_id]
                if clubhouse := self._all.get(guild_id):
                    await self._redraw(clubhouse, now)

    async def _redraw(self, clubhouse: _Clubhouse, now: float) -> None:
        guild_id, message = clubhouse.place.guild_id, clubhouse.message
        if message.busy or now + 0.001 < clubhouse.edited_at + EDIT_EVERY:
            self._schedule(guild_id, (now if message.busy else clubhouse.edited_at) + EDIT_EVERY)
            return
        self._free_at = now + BETWEEN_ANY_TWO
        checking = now + EDIT_EVERY >= clubhouse.checked_at + CHECK_EVERY
        clubhouse.checked_at = now if checking else clubhouse.checked_at
        self._schedule(guild_id, clubhouse.checked_at + CHECK_EVERY)
        if not servers.available(self._transport.client, guild_id):  # it is redrawn when the server arrives
            return
        message.permissions.reread()
        clubhouse.screen = await self._draw(clubhouse)
        if checking:
            message.check()
        else:
            message.refresh()

    async def _deliver(self, entry: Entry) -> float | None:
        guild_id = entry.item.guild_id
        if not await contents.place_of(self._club, guild_id):
            return None
        if (clubhouse := self._all.get(guild_id)) is None:  # the bot is still starting
            return self._club.now() + EDIT_EVERY
        clubhouse.screen = await self._draw(clubhouse)
        return await clubhouse.message.deliver(entry)

    async def _draw(self, clubhouse: _Clubhouse) -> Screen:
        guild_id, channel_id, language = clubhouse.place

        async def sees(other_id: int) -> bool:
            return self._visibility.readers_see(channel_id, other_id)

        shown, server = await contents.read(self._club, guild_id, sees), await self._club.server(guild_id)
        return clubhouse_screen(Localizer(server.language or language), shown)
