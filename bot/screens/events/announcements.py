"""The new messages that an event causes: its reminder, a change of plan, a drop and its end."""

from collections.abc import Iterable, Sequence

from bot.club.events.formats import format_of
from bot.model.event import Entrant, Event, Stage
from bot.model.terms import Player
from bot.screens.events import arena
from bot.screens.events.poster import ending_line, event_button, kind_name
from bot.screens.localizer import Localizer, mention, relative
from bot.screens.parts import (
    Button,
    Screen,
    Style,
    click_id,
    dotted,
    lines,
    notification,
    row,
    screen,
    small,
)

MAX_MENTIONED = 75  # with 22 characters to each, they fit in a plain message


def _calling(localizer: Localizer, text: str, players: Iterable[Player], *buttons: Button | None) -> Screen:
    called = [player for player in players if player.id > 0][:MAX_MENTIONED]
    return notification(
        lines(text, " ".join(map(mention, called))), row(*buttons), pings=map(localizer.ping, called)
    )


def _about(localizer: Localizer, event: Event) -> str:
    return dotted(localizer("event-number", event=event.id), kind_name(localizer, event))


def mute_button(localizer: Localizer, event_id: int, *, mute: bool) -> Button:
    return Button(
        localizer("weekly.mute" if mute else "weekly.unmute"), click_id("event-mute", event_id, int(mute))
    )


def reminder(localizer: Localizer, event: Event, regulars: Sequence[Player] = ()) -> Screen | None:
    """The one reminder; or, for those who checked in to an event without tables, word that it has begun."""
    begun = event.stage is Stage.RUNNING
    called = [each.player for each in event.entrants if each.present or not begun]
    key = "begun" if begun else "come" if format_of(event).is_open else "come-or-drop"
    text = localizer(f"scheduled.{key}", name=kind_name(localizer, event), when=relative(event.starts_at))
    button = (
        event_button(localizer, "game", event, Style.PRIMARY)
        if begun
        else event_button(localizer, "join", event, Style.GO)
    )
    mute = mute_button(localizer, event.id, mute=True) if regulars else None
    calling = _calling(localizer, text, (*called, *regulars), button, mute)
    return calling if calling.pings else None


def moved_announcement(localizer: Localizer, event: Event, told: Sequence[Player]) -> Screen:
    text = localizer(
        "scheduled.moved", name=kind_name(localizer, event), date=f"<t:{int(event.start or 0)}:F>"
    )
    return _calling(localizer, text, told, event_button(localizer, "show", event))


def announcement(localizer: Localizer, event: Event, told: Sequence[Player] = ()) -> Screen:
    """How an event ended, as a new message: its poster is by now far up the channel."""
    if format_of(event).has_standings and event.winner:
        return screen(
            f"### {ending_line(localizer, event)}",
            arena.podium(localizer, event),
            arena.standings(localizer, event, 3),
            arena.best_moment(localizer, event),
            small(_about(localizer, event)),
            row(event_button(localizer, "show", event), arena.league_button(localizer, event)),
        )
    text = lines(ending_line(localizer, event), small(_about(localizer, event)))
    return _calling(localizer, text, told, event_button(localizer, "show", event))


def drop_announcement(localizer: Localizer, event: Event, organiser: Player, entrant: Entrant) -> Screen:
    key = "event-dropped" if entrant.dropped else "event-let-back"
    return notification(localizer(key, organiser=organiser, name=entrant.player, event=event.id))
