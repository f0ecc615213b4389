"""What an event posts besides its poster: a reminder, a change of plan, a drop and its result."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.club.club import Club
from bot.club.events import publishing, results, schedule
from bot.club.events.formats import format_of, still_in
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.access.visibility import Visibility
from bot.delivery.direct import DirectMessages
from bot.delivery.live.notices import edit_notice, post_notice, without_unwanted_pings
from bot.delivery.transport.transport import Draft, Sent, Transport
from bot.model.event import Event, Stage
from bot.model.owed import Entry, Owed
from bot.model.terms import MINUTE, Player
from bot.screens.buttons import message_url
from bot.screens.events import announcements
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen

Tell = Callable[[Entry, Event, Localizer], Awaitable[float | None]]


class EventNews:
    def __init__(
        self, club: Club, transport: Transport, visibility: Visibility, direct: DirectMessages
    ) -> None:
        self._club, self._transport, self._visibility, self._direct = club, transport, visibility, direct
        tells: dict[Owed, Tell] = {
            Owed.REMINDER: self._reminder,
            Owed.MOVED: self._change_of_plan,
            Owed.DROP: self._drop,
            Owed.EVENT_END: self._result,
        }
        club.outbox.senders |= {kind: partial(self._send, tell) for kind, tell in tells.items()}

    async def _send(self, tell: Tell, entry: Entry) -> float | None:
        event = await publishing.load(self._club, entry.item.subject)
        if event is None or event.stage in (Stage.OFFERED, Stage.ABANDONED):
            return None
        return await tell(entry, event, Localizer(event.place.language))

    async def _reminder(self, entry: Entry, event: Event, _: Localizer) -> None:
        """A reminder asks members to act, so it goes where each member chose to be told."""
        if event.stage is Stage.SIGN_UP and event.reminded:
            regulars = await schedule.regulars(self._club, event)
        elif event.stage is Stage.RUNNING and not format_of(event).has_tables:
            regulars = []
        else:
            return
        url = message_url(event.place, event.message_id)
        public, _sent = await self._direct.divert(
            entry, event.place, lambda each: announcements.reminder(each, event, regulars), url
        )
        if public.pings:
            await self._post(entry, event, public)

    async def _change_of_plan(self, entry: Entry, event: Event, localizer: Localizer) -> float | None:
        told = _to_tell(entry, event)
        if entry.item.detail == schedule.LAST_NIGHT:
            await self._post(entry, event, announcements.last_night(localizer, event, told))
        elif told and event.stage is Stage.SIGN_UP:
            later = self._held_until(entry, told[0])
            if later and later < (event.start or 0) - schedule.REMINDER:  # or it would come too late
                return later
            await self._post(entry, event, announcements.moved(localizer, event, told))
        return None

    async def _drop(self, entry: Entry, event: Event, localizer: Localizer) -> float | None:
        item = entry.item
        entrant, let_back = event.entrants[abs(item.detail) - 1], item.detail < 0
        if entrant.dropped == let_back or (let_back and not event.stage.live):  # it is no longer true
            return None
        if let_back and (later := self._held_until(entry, entrant.player)):
            return later
        decider = await self._visibility.player(item.guild_id, item.user_id)
        await self._post(entry, event, announcements.drop(localizer, event, decider, entrant))
        return None

    async def _result(self, entry: Entry, event: Event, localizer: Localizer) -> float | None:
        if event.announced is None:
            if format_of(event).has_standings and event.live_pairings:
                return self._club.now() + MINUTE  # it was cut short, and its last games still count
            is_off = event.stage is not Stage.FINISHED and format_of(event).has_sign_up
            told = _to_tell(entry, event) if is_off else []
            await self._announce(entry, event, announcements.result(localizer, event, told))
        elif event.announced != (event.winner or 0):  # before the edits, since a post reopens a thread
            await self._announce(entry, event, announcements.correction(localizer, event))
        for index, message_id in enumerate(event.result_ids):
            draw = announcements.correction if index else announcements.result
            screen = draw(localizer, event)
            await edit_notice(self._transport, event.place.channel_id, message_id, Draft(screen))
        return None

    async def _announce(self, entry: Entry, event: Event, screen: Screen) -> None:
        sent = await self._post(entry, event, screen) or Sent(None, current=True)
        await results.note_announced(self._club, event, sent.message_id, current=sent.current)

    def _held_until(self, entry: Entry, pinged: Player) -> float | None:
        """An organiser could skip or let back again and again, so those pings wait their turn."""
        pings, pair = self._club.pings, (entry.item.user_id, pinged.id)
        return None if entry.tries or pings.take(*pair) else self._club.now() + pings.wait(*pair)

    async def _post(self, entry: Entry, event: Event, screen: Screen) -> Sent | None:
        permissions = ChannelPermissions(self._transport, event.place.channel_id)
        willing = await without_unwanted_pings(self._club, event.place.guild_id, screen)
        return await post_notice(self._club, self._transport, entry, permissions, willing)


def _to_tell(entry: Entry, event: Event) -> list[Player]:
    """The entrants who are still in, except the member who made the decision."""
    still = still_in(event) if event.pairings else {each.number for each in event.entrants}
    return [
        each.player
        for each in event.entrants
        if each.number in still and each.player.id != entry.item.user_id
    ]
