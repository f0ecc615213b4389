"""What surrounds a poster: the menu of /event, a private copy, pings, questions and announcements."""

from collections.abc import Sequence

from bot.club.events.formats import MENU, format_of
from bot.model.event import Entrant, Event, Stage
from bot.model.terms import Player
from bot.screens.events import arena
from bot.screens.events.poster import ending_line, event_button, kind_name, poster_screen
from bot.screens.localizer import Localizer, mention, relative
from bot.screens.notices import confirmation
from bot.screens.parts import (
    Accent,
    Button,
    Link,
    Option,
    Screen,
    Select,
    Style,
    click_id,
    dotted,
    lines,
    notification,
    row,
    screen,
    small,
)


def menu_screen(localizer: Localizer, under_way: Sequence[Event]) -> Screen:
    pitches = (f"**{localizer(f'event-kind.{form}')}**\n{localizer(f'event-pitch.{form}')}" for form in MENU)
    options = tuple(_option(localizer, event) for event in under_way)
    return screen(
        lines(f"### {localizer('event-menu.title')}", *pitches, small(localizer("event-menu.options"))),
        row(
            *(
                Button(localizer(f"event-kind.{form}"), click_id("event-open", form), Style.GO)
                for form in MENU
            )
        ),
        Select(click_id("event-show"), localizer("event-menu.under-way"), options) if options else None,
    )


def _option(localizer: Localizer, event: Event) -> Option:
    state = localizer(f"event-menu.{event.stage}", count=len(event.entrants), places=event.places)
    label = dotted(localizer("event-number", event=event.id), kind_name(localizer, event))
    return Option(label, str(event.id), dotted(state, localizer.label(event.organiser)))


def private_copy(localizer: Localizer, event: Event, *, moderator: bool = False) -> Screen:
    """Only a moderator can cancel an event that nobody organises, so only their copy offers that."""
    may_cancel = moderator and event.stage.live and not format_of(event).has_sign_up
    cancel = event_button(localizer, "cancel", event) if may_cancel else None
    bring_down = event_button(localizer, "down", event) if event.stage.live else None
    return poster_screen(localizer, event, more=row(_link(localizer, event), bring_down, cancel))


def _link(localizer: Localizer, event: Event) -> Link:
    channel = f"https://discord.com/channels/{event.place.guild_id}/{event.place.channel_id}"
    return Link(localizer("event-button.go"), f"{channel}/{event.poster_id}" if event.poster_id else channel)


def reminder(localizer: Localizer, event: Event) -> Screen | None:
    """The one reminder; or, for those who checked in to an event without tables, word that it has begun."""
    begun = event.stage is Stage.RUNNING
    called = [each.player for each in event.entrants if each.player.id > 0 and (each.present or not begun)]
    key = "begun" if begun else "come" if format_of(event).is_open else "come-or-drop"
    text = localizer(f"scheduled.{key}", name=kind_name(localizer, event), when=relative(event.starts_at))
    button = Button(localizer("event-button.check-in"), click_id("event-join", event.id), Style.GO)
    if begun:
        button = event_button(localizer, "game", event, Style.PRIMARY)
    who = " ".join(map(mention, called))
    return notification(lines(text, who), row(button), pings=map(localizer.ping, called)) if called else None


def announcement(localizer: Localizer, event: Event) -> Screen:
    """How an event ended, as a new message: its poster is by now far up the channel."""
    about = dotted(localizer("event-number", event=event.id), kind_name(localizer, event))
    if format_of(event).has_standings and event.winner:
        return screen(
            f"### {ending_line(localizer, event)}",
            arena.podium(localizer, event),
            arena.standings(localizer, event, 3),
            arena.best_moment(localizer, event),
            small(about),
            row(event_button(localizer, "show", event), arena.league_button(localizer, event)),
        )
    return notification(
        lines(ending_line(localizer, event), small(about)),
        row(event_button(localizer, "show", event)),
    )


def leave_question(localizer: Localizer, event: Event) -> Screen:
    question = localizer(format_of(event).leave_question, event=event.id)
    return confirmation(
        localizer, question, localizer("event-button.leave-sure"), click_id("event-leave-sure", event.id)
    )


def cancel_question(localizer: Localizer, event: Event) -> Screen:
    question = lines(
        localizer("event-question.cancel", event=event.id),
        localizer("weekly.question") if event.weekly else None,
    )
    asked = confirmation(
        localizer, question, localizer("event-button.cancel-sure"), click_id("event-cancel-sure", event.id)
    )
    skip = Button(localizer("weekly.skip"), click_id("event-skip", event.id, int(event.starts_at or 0)))
    instead = row(skip if event.stage is Stage.SIGN_UP else None, event_button(localizer, "last", event))
    return screen(*asked.parts, instead if event.weekly else None, accent=asked.accent)


def drop_question(localizer: Localizer, event: Event, entrants: Sequence[Entrant]) -> Screen:
    options = [Option(localizer.label(each.player), str(each.player.id)) for each in entrants]
    menus = (
        Select(
            click_id("event-drop-sure", event.id, first),
            localizer("event-question.drop-menu"),
            tuple(options[first : first + 25]),
        )
        for first in range(0, len(options), 25)
    )
    return screen(localizer("event-question.drop", event=event.id), *menus, accent=Accent.WARNING)


def drop_announcement(localizer: Localizer, event: Event, organiser: Player, dropped: Player) -> Screen:
    return notification(localizer("event-dropped", organiser=organiser, name=dropped, event=event.id))
