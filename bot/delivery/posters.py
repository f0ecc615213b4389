"""Keeps each event's poster up to date, and announces how the event ended."""

from collections.abc import Callable
from functools import partial

from bot.club.club import Club
from bot.club.events import publishing, schedule
from bot.club.events.formats import format_of, still_in
from bot.club.public_messages import Subject
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.access.visibility import Visibility
from bot.delivery.live.drawn import Drawn
from bot.delivery.live.notices import post_notice, to_the_willing
from bot.delivery.live.public_message import PublicMessage
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Transport
from bot.model.event import Event, Stage
from bot.model.owed import Entry, Owed
from bot.model.terms import MINUTE, Player
from bot.screens.events.announcements import announcement, drop_announcement, moved_announcement, reminder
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
    def __init__(self, club: Club, transport: Transport, visibility: Visibility) -> None:
        self.drawn = Drawn(club, Subject.EVENT)
        self._club, self._transport, self._visibility = club, transport, visibility
        self._posters: dict[int, Poster] = {}
        club.event_changed.connect(lambda event: self.of(event).follow(event))
        club.outbox.senders |= dict.fromkeys(
            (Owed.REMINDER, Owed.MOVED, Owed.DROP, Owed.EVENT_END), self._announce
        )
        club.outbox.senders[Owed.POSTER] = self._draw

    def of(self, event: Event) -> Poster:
        if event.id not in self._posters:
            on_done = partial(self._posters.pop, event.id, None)
            self._posters[event.id] = Poster(self._club, self._transport, self.drawn, event, on_done)
        return self._posters[event.id]

    def observe(self, reply: Responder, event: Event) -> None:
        if poster := self._posters.get(event.id):
            poster.observe(reply)

    async def _event_of(self, entry: Entry) -> Event | None:
        event = await publishing.load(self._club, entry.item.subject)
        return event if event and event.stage is not Stage.OFFERED else None

    async def _draw(self, entry: Entry) -> float | None:
        if (event := await self._event_of(entry)) is None:
            return None
        self.of(event).update(event)
        return await self.of(event).public.message.deliver(entry)

    async def _announce(self, entry: Entry) -> float | None:
        if (event := await self._event_of(entry)) is None or event.stage is Stage.ABANDONED:
            return None
        if entry.item.kind is Owed.EVENT_END and format_of(event).has_standings and event.live_pairings:
            return self._club.now() + MINUTE  # it was cut short, and its last games still count
        if screen := await self._notice(entry, event):
            permissions = ChannelPermissions(self._transport, event.place.channel_id)
            willing = await to_the_willing(self._club, event.place.guild_id, screen)
            await post_notice(self._club, self._transport, entry, permissions, willing)
        return None

    async def _notice(self, entry: Entry, event: Event) -> Screen | None:
        item, localizer = entry.item, Localizer(event.place.language)
        if item.kind is Owed.EVENT_END:
            is_off = event.stage is not Stage.FINISHED and format_of(event).has_sign_up
            return announcement(localizer, event, self._to_tell(entry, event) if is_off else ())
        if item.kind is Owed.MOVED:
            told = self._to_tell(entry, event) if event.stage is Stage.SIGN_UP else []
            if not told:
                return None
            moved = moved_announcement(localizer, event, told)  # an organiser could skip again and again
            return moved if entry.tries or self._club.pings.take(item.user_id, told[0].id) else None
        if item.kind is Owed.DROP:
            organiser = await self._visibility.player(item.guild_id, item.user_id)
            return drop_announcement(localizer, event, organiser, event.entrants[item.detail - 1])
        if event.stage is Stage.SIGN_UP and event.reminded:
            return reminder(localizer, event, await schedule.regulars(self._club, event))
        has_begun = event.stage is Stage.RUNNING and not format_of(event).has_tables
        return reminder(localizer, event) if has_begun else None

    def _to_tell(self, entry: Entry, event: Event) -> list[Player]:
        """The entrants who are still in, but for whoever decided it."""
        decider, still = entry.item.user_id, still_in(event) if event.pairings else None
        return [
            each.player
            for each in event.entrants
            if each.player.id != decider and (still is None or each.number in still)
        ]
