"""The panels of an arena's entrants while they have no game, and how often any of its panels is redrawn."""

from functools import partial

from bot.club.events.context import EventContext, arena_place
from bot.delivery.live.live_message import PrivateMessage
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Draft, Transport
from bot.model.event import Event
from bot.screens.events.arena import arena_screen
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.parts import Screen


class ArenaPanels:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._events: dict[int, Event] = {}
        self._panels: dict[int, dict[int, tuple[PrivateMessage, Localizer]]] = {}  # by event, then by member
        self._behind: dict[int, dict[PrivateMessage, None]] = {}  # by event, the longest wait first

    def of(self, event_id: int, user_id: int) -> tuple[PrivateMessage, Localizer] | None:
        return self._panels.get(event_id, {}).get(user_id)

    async def show(self, reply: Responder, event: Event, *, in_place: bool) -> None:
        if not event.stage.live:  # an ended event is not kept, since a name in it may be erased later
            draft = Draft(_draw(reply.localizer, event, reply.interaction.user.id), reply.pictures)
            await (reply.update(draft) if reply.in_private else reply.send(draft, private=True))
            return
        user_id, known = reply.interaction.user.id, self._events.get(event.id, event)
        event = self._events[event.id] = max(known, event, key=lambda each: each.revision)
        draw = partial(_draw, reply.localizer, event, user_id)
        found = self.of(event.id, user_id)
        panel = found[0] if found else PrivateMessage(self._transport, f"event {event.id}, a panel", draw)
        panel.draw, panel.draw_replaced = draw, partial(sentence, reply.localizer, "arena.replaced")
        self._panels.setdefault(event.id, {})[user_id] = panel, reply.localizer
        await panel.answer(reply, in_place=in_place and reply.in_private, private=True)

    def redraw(self, event: Event, panel: PrivateMessage, before: EventContext, after: EventContext) -> None:
        """A result or a join changes the standings on every panel, and 64 edits for each would be too
        many. So only a panel whose own situation has changed is edited at once; the rest take turns."""
        if before.without_standings == after.without_standings and after.arena and event.stage.live:
            self._behind.setdefault(event.id, {})[panel] = None
        else:
            self._behind.get(event.id, {}).pop(panel, None)
            panel.refresh()

    def follow(self, event: Event) -> None:
        """Call this after the panels of the event's games have been given to `redraw`."""
        before = self._events.get(event.id, event)
        self._events[event.id] = event
        for user_id, (panel, localizer) in self._panels.get(event.id, {}).items():
            if panel.reachable:
                panel.draw = partial(_draw, localizer, event, user_id)
                self.redraw(event, panel, _context(before, user_id), _context(event, user_id))
        behind = [panel for panel in self._behind.get(event.id, ()) if panel.reachable and not panel.busy]
        if behind and _has_new_standings(before, event):
            behind.pop(0).refresh()
        self._behind[event.id] = dict.fromkeys(behind)
        if not event.stage.live:
            del self._events[event.id], self._behind[event.id]
            self._panels.pop(event.id, None)


def _has_new_standings(before: Event, after: Event) -> bool:
    has_new_entrants = len(before.entrants) != len(after.entrants)
    return has_new_entrants or len(before.decided_pairings) != len(after.decided_pairings)


def _context(event: Event, user_id: int) -> EventContext:
    number = event.number_of(user_id)
    return EventContext(next_game=event.game_of(number), arena=arena_place(event, number) if number else None)


def _draw(localizer: Localizer, event: Event, user_id: int) -> Screen:
    if (number := event.number_of(user_id)) is None:
        return sentence(localizer, "event-left", event=event.id)
    return arena_screen(localizer, event, arena_place(event, number), event.game_of(number))
