"""Keeps each event's poster up to date."""

from collections.abc import Callable
from functools import partial

from bot.club.club import Club
from bot.club.events import publishing
from bot.club.public_messages import Subject
from bot.delivery.live.drawn import Drawn
from bot.delivery.live.public_message import PublicMessage
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Transport
from bot.model.event import Event, Stage
from bot.model.owed import Entry, Owed
from bot.screens.events.poster import poster_screen
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.parts import Screen, click_id


class Poster:
    def __init__(
        self, club: Club, transport: Transport, drawn: Drawn, event: Event, on_done: Callable[[], object]
    ) -> None:
        """`on_done` is called once the poster shows the end of its event."""
        self.event = event
        self._on_done = on_done
        self.public = PublicMessage(
            club,
            transport,
            drawn,
            lambda: self.event,
            self._draw,
            click_id("event-leave", event.id),
            self._drawn,
        )

    @property
    def _localizer(self) -> Localizer:
        return Localizer(self.event.place.language)

    def _draw(self) -> Screen:
        return poster_screen(self._localizer, self.event, self.public.permissions.missing)

    def _drawn(self) -> None:
        if not self.event.stage.live:
            self._on_done()

    def follow(self, event: Event) -> None:
        self.update(event)
        self.public.refresh()

    def update(self, event: Event) -> None:
        before, self.event = self.event, max(self.event, event, key=lambda each: each.revision)
        if (channel_id := self.event.place.channel_id) != before.place.channel_id:
            self.public.retire(
                partial(
                    sentence, self._localizer, "poster-moved-to", event=event.id, channel=f"<#{channel_id}>"
                )
            )
        self.public.permissions.gone |= event.stage is Stage.ABANDONED

    def observe(self, reply: Responder) -> None:
        """Learn from an interaction what the bot may now do here, and redraw if that has changed."""
        missing = self.public.permissions.missing
        self.public.permissions.observe(reply.interaction)
        if self.public.permissions.missing != missing:
            self.public.refresh()

    async def post(self, reply: Responder) -> None:
        await self.public.post(reply, partial(sentence, self._localizer, "poster-moved", event=self.event.id))


class Posters:
    def __init__(self, club: Club, transport: Transport) -> None:
        self.drawn = Drawn(club, Subject.EVENT)
        self._club, self._transport = club, transport
        self._posters: dict[int, Poster] = {}
        club.event_changed.connect(lambda event: self.of(event).follow(event))
        club.outbox.senders[Owed.POSTER] = self._draw

    def of(self, event: Event) -> Poster:
        if event.id not in self._posters:
            on_done = partial(self._posters.pop, event.id, None)
            self._posters[event.id] = Poster(self._club, self._transport, self.drawn, event, on_done)
        return self._posters[event.id]

    def observe(self, reply: Responder, event: Event) -> None:
        if poster := self._posters.get(event.id):
            poster.observe(reply)

    async def _draw(self, entry: Entry) -> float | None:
        event = await publishing.load(self._club, entry.item.subject)
        if event is None or event.stage is Stage.OFFERED:
            return None
        self.of(event).update(event)
        return await self.of(event).public.message.deliver(entry)
