"""Keeps each event's poster up to date."""

from collections.abc import Callable
from functools import partial

from bot.club.club import Club
from bot.club.events import publishing
from bot.delivery.live.public_message import PublicMessage
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Transport
from bot.model.event import Event, Stage
from bot.model.owed import Entry, Item, Owed
from bot.screens.events.poster import poster_screen
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.parts import Screen, click_id


class Poster:
    def __init__(self, club: Club, transport: Transport, event: Event) -> None:
        self.event = event
        item, own_id = Item(event.place.guild_id, Owed.POSTER, event.id), click_id("event-leave", event.id)
        self.public = PublicMessage(club, transport, item, lambda: self.event, self._draw, {own_id})

    @property
    def _localizer(self) -> Localizer:
        return Localizer(self.event.place.language)

    def _draw(self) -> Screen:
        return poster_screen(self._localizer, self.event, self.public.permissions.missing)

    def _pointer(self, key: str, **details: object) -> Callable[[], Screen]:
        return partial(sentence, self._localizer, key, event=self.event.id, **details)

    def follow(self, event: Event) -> None:
        self.update(event)
        self.public.refresh()

    def update(self, event: Event) -> None:
        before, self.event = self.event, max(self.event, event, key=lambda each: each.revision)
        if (channel_id := self.event.place.channel_id) != before.place.channel_id:
            self.public = self.public.successor(self._pointer("poster-moved-to", channel=f"<#{channel_id}>"))
        self.public.permissions.gone |= event.stage is Stage.ABANDONED

    def observe(self, reply: Responder) -> None:
        """Learn from an interaction what the bot may now do here, and redraw if that has changed."""
        missing = self.public.permissions.missing
        self.public.permissions.observe(reply.interaction)
        if self.public.permissions.missing != missing:
            self.public.refresh()

    async def post(self, reply: Responder) -> None:
        if self.public.message_id:
            self.public = self.public.successor(self._pointer("poster-moved"))
        await self.public.post(reply)


class Posters:
    def __init__(self, club: Club, transport: Transport) -> None:
        self._club, self._transport = club, transport
        self._posters: dict[int, Poster] = {}
        club.event_changed.connect(lambda event: self.of(event).follow(event))
        club.outbox.senders[Owed.POSTER] = self._draw

    def of(self, event: Event) -> Poster:
        if event.id not in self._posters:
            poster = self._posters[event.id] = Poster(self._club, self._transport, event)
            poster.public.on_drawn = partial(self._let_go_if_over, poster)
        return self._posters[event.id]

    def _let_go_if_over(self, poster: Poster) -> None:
        if not poster.event.stage.live:
            self._posters.pop(poster.event.id, None)

    def observe(self, reply: Responder, event: Event) -> None:
        if poster := self._posters.get(event.id):
            poster.observe(reply)

    async def _draw(self, entry: Entry) -> float | None:
        event = await publishing.load(self._club, entry.item.subject)
        if event is None or event.stage is Stage.OFFERED:
            return None
        self.of(event).update(event)
        return await self.of(event).public.deliver(entry)
