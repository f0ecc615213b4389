"""Keeps each event's poster up to date, and announces how the event ended."""

from collections.abc import Callable
from functools import partial

from bot.club.club import Club
from bot.club.events import publishing
from bot.club.public_messages import Subject
from bot.delivery.backlog import Backlog
from bot.delivery.public_message import PublicMessage
from bot.delivery.responder import Responder
from bot.delivery.transport import Transport
from bot.model.event import Event, Stage
from bot.screens.events import announcement, call
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.parts import Screen
from bot.screens.poster import poster_screen


class Poster:
    def __init__(
        self, club: Club, transport: Transport, backlog: Backlog, event: Event, on_done: Callable[[], object]
    ) -> None:
        """`on_done` is called once the poster shows the end of its event."""
        self.event = event
        self._localizer, self._on_done = Localizer(event.place.language), on_done
        self.public = PublicMessage(club, transport, backlog, lambda: self.event, self._draw, self._drawn)

    def _draw(self) -> Screen:
        return poster_screen(self._localizer, self.event, self.public.permissions.missing)

    def _drawn(self) -> None:
        if not self.event.stage.live:
            self._on_done()

    def follow(self, event: Event) -> None:
        self.event = max(self.event, event, key=lambda each: each.revision)
        self.public.permissions.gone |= event.stage is Stage.ABANDONED
        self.public.refresh()

    def observe(self, reply: Responder) -> None:
        """Learn from an interaction what the bot may now do here, and redraw if that has changed."""
        missing = self.public.permissions.missing
        self.public.permissions.observe(reply.interaction)
        if self.public.permissions.missing != missing:
            self.public.refresh()

    async def post(self, reply: Responder) -> None:
        await self.public.post(reply, partial(sentence, self._localizer, "poster-moved", event=self.event.id))

    async def announce(self) -> None:
        await self.public.post_notice(announcement(self._localizer, self.event), "over")


class Posters:
    def __init__(self, club: Club, transport: Transport) -> None:
        self.backlog = Backlog(club, Subject.EVENT, self._catch_up)
        self._club, self._transport = club, transport
        self._posters: dict[int, Poster] = {}
        club.event_listeners.append(self._follow)
        club.call_listeners.append(
            lambda event: club.tasks.start(self._call(event), f"event {event.id}, call")
        )

    def of(self, event: Event) -> Poster:
        if event.id not in self._posters:
            on_done = partial(self._posters.pop, event.id, None)
            self._posters[event.id] = Poster(self._club, self._transport, self.backlog, event, on_done)
        return self._posters[event.id]

    def observe(self, reply: Responder, event: Event) -> None:
        if poster := self._posters.get(event.id):
            poster.observe(reply)

    def _follow(self, event: Event) -> None:
        known = self._posters.get(event.id)
        ends = not event.stage.live and (known is None or known.event.stage.live)
        poster = self.of(event)
        poster.follow(event)
        if ends and (event.pairings or (event.stage is Stage.MISSED and event.entrants)):
            self._club.tasks.start(poster.announce(), f"event {event.id}, announcement")

    async def _call(self, event: Event) -> None:
        if screen := call(Localizer(event.place.language), event):
            guild_id = event.place.guild_id
            willing = [
                user for user, _ in screen.pings if (await self._club.preferences(guild_id, user)).pings
            ]
            await self.of(event).public.post_notice(screen.notifying(willing), f"call {event.revision}")

    async def _catch_up(self, event_id: int) -> None:
        if event := await publishing.load(self._club, event_id):
            self.of(event).follow(event)
