"""Keeps each event's poster up to date, and announces how it ended."""

import logging
from collections.abc import Callable
from functools import partial

from bot.club.events import entries, publishing
from bot.delivery.access import lacking
from bot.delivery.delivery import Delivery
from bot.delivery.reply import Reply
from bot.delivery.surfaces import Keeper, PublicSurface
from bot.delivery.trouble import CallFailed
from bot.delivery.wire import Draft
from bot.model.errors import Refusal
from bot.model.event import Event, Stage
from bot.screens.events import announcement
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.parts import Screen
from bot.screens.poster import poster_screen

log = logging.getLogger(__name__)


def require_posting(reply: Reply) -> None:
    """An event's games are called through the channel, with no interaction to answer."""
    lacks = set(lacking(reply.interaction.app_permissions, reply.interaction.channel)) - {"attach_files"}
    if lacks:
        names = ", ".join(reply.localizer(f"permission.{name}") for name in sorted(lacks))
        raise Refusal("cannot-call-games", permissions=names)


class Poster:
    def __init__(self, delivery: Delivery, event: Event, done: Callable[[], object]) -> None:
        """`done` is called once it shows the end of its event."""
        self.event = event
        self._delivery, self._club, self._done = delivery, delivery.club, done
        self._voice, self._about = Localizer(event.place.language), f"event {event.id}"
        self._drawn = 0
        self._surface = self._new_surface()
        self._surface.message_id = event.poster_id

    def _new_surface(self) -> PublicSurface:
        guild_id, channel_id, _ = self.event.place
        keeper = Keeper(
            wanted=lambda: self.event.stage.live or self.event.stage is Stage.FINISHED,
            posted=partial(publishing.set_poster, self._club, self.event.id),
            channel_gone=partial(entries.lose_channel, self._club, guild_id, channel_id),
            settled=self._settled,
        )
        venue = self._delivery.venue(channel_id)
        return PublicSurface(self._delivery.line, f"{self._about}, poster", self._draw, venue, keeper)

    def _draw(self) -> Screen:
        return poster_screen(self._voice, self.event, self._surface.venue.lacks)

    def _settled(self) -> None:
        if self._drawn < self.event.revision:
            self._drawn = self.event.revision
            self._club.tasks.start(publishing.mark_drawn(self._club, self.event), self._about)
        if not self.event.stage.live:
            self._done()

    def follow(self, event: Event) -> None:
        self.event = max(self.event, event, key=lambda each: each.revision)
        self._surface.venue.gone |= event.stage is Stage.ABANDONED
        self._surface.refresh()

    def attend(self, reply: Reply) -> None:
        """Learn from an interaction what the bot may now do here, and catch up if it may do more."""
        lacked = self._surface.venue.lacks
        self._surface.venue.observe(reply.interaction)
        if self._surface.venue.lacks != lacked:
            self._surface.refresh()

    def was_clicked(self, reply: Reply) -> bool:
        return reply.clicked is not None and reply.clicked.id == self._surface.message_id

    async def redraw(self, reply: Reply) -> None:
        """Answer a click on the poster, whose token then serves for its edits."""
        await self._surface.answer(reply, in_place=True, private=False)

    async def post(self, reply: Reply) -> None:
        """Answer with the poster, as a new public message. An earlier one turns into a pointer."""
        if self._surface.message_id:
            old, self._surface = self._surface, self._new_surface()
            old.let_go(partial(sentence, self._voice, "poster-moved", event=self.event.id))
            old.refresh()
        self._surface.venue.observe(reply.interaction)
        await self._surface.answer(reply, in_place=False, private=False)

    async def announce(self) -> None:
        venue, draft = self._surface.venue, Draft(announcement(self._voice, self.event))
        try:
            if venue.open:
                await self._delivery.line.wire.post(venue.channel_id, draft, f"{self._about} over")
        except CallFailed as failure:
            log.warning("%s: its end could not be announced: %s", self._about, failure)


class Posters:
    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._posters: dict[int, Poster] = {}
        delivery.club.event_listeners.append(self._follow)

    def of(self, event: Event) -> Poster:
        if event.id not in self._posters:
            done = partial(self._posters.pop, event.id, None)
            self._posters[event.id] = Poster(self._delivery, event, done)
        return self._posters[event.id]

    def attend(self, reply: Reply, event: Event) -> None:
        if poster := self._posters.get(event.id):
            poster.attend(reply)

    def _follow(self, event: Event) -> None:
        known = self._posters.get(event.id)
        ends = not event.stage.live and (known is None or known.event.stage.live)
        poster = self.of(event)
        poster.follow(event)
        if ends and event.pairings:
            self._delivery.club.tasks.start(poster.announce(), f"event {event.id}, announcement")

    async def catch_up(self) -> None:
        """Redraw whatever a stop left behind."""
        for event in await publishing.undrawn(self._delivery.club):
            self.of(event).follow(event)
