"""The new messages that an event causes: its reminder, a change of plan, a drop and its end."""

from collections.abc import Iterable, Sequence

from bot.club.events.formats import format_of
from bot.club.standings.seasons import PODIUM
from bot.model.event import Entrant, Event, Stage
from bot.model.terms import Player
from bot.screens.events import arena
from bot.screens.events.poster import ending_line, event_button, kind_name, numbered_name
from bot.screens.localizer import Localizer, full_date, mention, relative
from bot.screens.parts import Button, Screen, Style, click_id, lines, notification, row, screen, small

MAX_MENTIONED = 75  # with 22 characters to each, they fit in a plain message


def _calling(localizer: Localizer, text: str, players: Iterable[Player], *buttons: Button | None) -> Screen:
    called = [player for player in players if player.id > 0][:MAX_MENTIONED]
    return notification(
        lines(text, " ".join(map(mention, called))), row(*buttons), pings=map(localizer.ping, called)
    )


def mute_button(localizer: Localizer, event_id: int, *, mute: bool) -> Button:
    return Button(
        localizer("weekly.mute" if mute else "weekly.unmute"), click_id("event-mute", event_id, int(mute))
    )


def reminder(localizer: Localizer, event: Event, regulars: Sequence[Player] = ()) -> Screen:
    """The one reminder; or, for those who checked in to an event without tables, word that it has begun."""
    begun = event.stage is Stage.RUNNING
    called = [each.player for each in event.entrants if each.present or not begun]
    key = "scheduled.begun" if begun else format_of(event).reminder
    text = localizer(key, name=kind_name(localizer, event), when=relative(event.starts_at))
    button = (
        event_button(localizer, "game", event, Style.PRIMARY)
        if begun
        else event_button(localizer, "join", event, Style.GO)
    )
    mute = mute_button(localizer, event.id, mute=True) if regulars else None
    return _calling(localizer, text, (*called, *regulars), button, mute)


def moved(localizer: Localizer, event: Event, told: Sequence[Player]) -> Screen:
    text = localizer("scheduled.moved", name=kind_name(localizer, event), date=full_date(event.start))
    return _calling(localizer, text, told, event_button(localizer, "show", event))


def last_night(localizer: Localizer, event: Event, told: Sequence[Player]) -> Screen:
    text = localizer("weekly.last", name=kind_name(localizer, event), event=event.id)
    return _calling(localizer, text, told, event_button(localizer, "show", event))


def result(localizer: Localizer, event: Event, told: Sequence[Player] = ()) -> Screen:
    """How an event ended, as a new message: its poster is by now far up the channel."""
    if format_of(event).has_standings and event.winner:
        return screen(
            f"### {ending_line(localizer, event)}",
            arena.podium(localizer, event),
            arena.standings(localizer, event, PODIUM),
            arena.best_moment(localizer, event),
            small(numbered_name(localizer, event)),
            row(event_button(localizer, "show", event), arena.league_button(localizer, event)),
        )
    text = lines(ending_line(localizer, event), small(numbered_name(localizer, event)))
    return _calling(localizer, text, told, event_button(localizer, "show", event))


def correction(localizer: Localizer, event: Event) -> Screen:
    text = lines(localizer("event-corrected", event=event.id), ending_line(localizer, event))
    return notification(text, row(event_button(localizer, "show", event)))


def drop(localizer: Localizer, event: Event, decider: Player, entrant: Entrant) -> Screen:
    """An entrant who is let back is pinged. In an arena they rest until they say that they are there."""
    facts = {"organiser": decider, "name": entrant.player, "event": event.id}
    if entrant.dropped:
        return notification(localizer("event-dropped", **facts))
    rests = event.ends_at and not entrant.present
    text = lines(localizer("event-let-back", **facts), localizer("arena.join-again") if rests else None)
    return _calling(
        localizer, text, [entrant.player], event_button(localizer, "join", event, Style.GO) if rests else None
    )
