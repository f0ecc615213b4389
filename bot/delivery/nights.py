"""The panels of an open event's entrants while they have no game."""

from functools import partial

from bot.club.events.context import night_of
from bot.delivery.live_message import PrivateMessage
from bot.delivery.responder import Responder
from bot.delivery.transport import Draft, Transport
from bot.model.event import Event
from bot.screens.localizer import Localizer
from bot.screens.night import night_screen
from bot.screens.notices import sentence
from bot.screens.parts import Screen


class NightPanels:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._events: dict[int, Event] = {}
        self._panels: dict[int, dict[int, tuple[PrivateMessage, Localizer]]] = {}  # by event, then by member

    def of(self, event_id: int, user_id: int) -> tuple[PrivateMessage, Localizer] | None:
        return self._panels.get(event_id, {}).get(user_id)

    async def show(self, reply: Responder, event: Event, *, in_place: bool) -> None:
        if not event.stage.live:  # nothing is kept of it, so no erased name is either
            draft = Draft(_draw(reply.localizer, event, reply.interaction.user.id), reply.pictures)
            await (reply.update(draft) if reply.in_private else reply.send(draft, private=True))
            return
        user_id, known = reply.interaction.user.id, self._events.get(event.id, event)
        event = self._events[event.id] = max(known, event, key=lambda each: each.revision)
        draw = partial(_draw, reply.localizer, event, user_id)
        if (found := self.of(event.id, user_id)) is None:
            found = (
                PrivateMessage(self._transport, f"event {event.id}, a panel", draw, lambda: None),
                reply.localizer,
            )
        panel = found[0]
        panel.draw, panel.draw_replaced = draw, partial(sentence, reply.localizer, "night.replaced")
        self._panels.setdefault(event.id, {})[user_id] = panel, reply.localizer
        await panel.answer(reply, in_place=in_place and reply.in_private, private=True)

    def follow(self, event: Event) -> None:
        if event.id not in self._events:
            return
        self._events[event.id] = event
        for user_id, (panel, localizer) in self._panels.get(event.id, {}).items():
            if panel.reachable:
                panel.draw = partial(_draw, localizer, event, user_id)
                panel.refresh()
        if not event.stage.live:
            del self._events[event.id]
            self._panels.pop(event.id, None)


def _draw(localizer: Localizer, event: Event, user_id: int) -> Screen:
    if (number := event.number_of(user_id)) is None:
        return sentence(localizer, "event-left", event=event.id)
    return night_screen(localizer, event, night_of(event, number), event.game_of(number))
