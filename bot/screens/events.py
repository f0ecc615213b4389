"""What surrounds a poster: the menu of /event, a private copy, pings, questions and announcements."""

from collections.abc import Sequence

from bot.club.sheets import Sheet
from bot.screens.buttons import game_button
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
    row,
    screen,
    small,
)
from bot.screens.poster import ending_line, event_button, kind_name, poster_screen
from bot.screens.voice import Voice, mention, relative
from bot.store.event import Event, Kind
from bot.store.terms import Player

FORMS = ("pool", "knockout", "rubbers")  # what the menu can open


def menu_screen(voice: Voice, under_way: Sequence[Event]) -> Screen:
    pitches = (f"**{voice(f'event-kind.{form}')}**\n{voice(f'event-pitch.{form}')}" for form in FORMS)
    options = tuple(_option(voice, event) for event in under_way)
    return screen(
        lines(f"### {voice('event-menu.title')}", *pitches, small(voice("event-menu.options"))),
        row(*(Button(voice(f"event-kind.{form}"), click_id("event-open", form), Style.GO) for form in FORMS)),
        Select(click_id("event-show"), voice("event-menu.under-way"), options) if options else None,
    )


def _option(voice: Voice, event: Event) -> Option:
    state = voice(f"event-menu.{event.stage}", count=len(event.entrants), places=event.places)
    label = dotted(voice("event-number", event=event.id), kind_name(voice, event))
    return Option(label, str(event.id), dotted(state, voice.label(event.organiser)))


def private_copy(voice: Voice, event: Event) -> Screen:
    bring_down = event_button(voice, "down", event) if event.stage.live else None
    return poster_screen(voice, event, more=row(_link(voice, event), bring_down))


def _link(voice: Voice, event: Event) -> Link:
    channel = f"https://discord.com/channels/{event.place.guild_id}/{event.place.channel_id}"
    return Link(voice("event-button.go"), f"{channel}/{event.poster_id}" if event.poster_id else channel)


def event_ping(voice: Voice, sheet: Sheet, absent: Sequence[Player]) -> Screen:
    who = " ".join(map(mention, absent))
    text = voice("event-ping", who=who, event=sheet.event_id, game=sheet.id, when=relative(sheet.deadline))
    button = game_button(voice, "ready", sheet.id, Style.GO)
    return screen(text, row(button), accent=Accent.YOUR_TURN, pings=(player.id for player in absent))


def announcement(voice: Voice, event: Event) -> Screen:
    """How an event ended, as a new message: its poster is by now far up the channel."""
    about = dotted(voice("event-number", event=event.id), kind_name(voice, event))
    return screen(
        lines(ending_line(voice, event), small(about)),
        row(event_button(voice, "show", event)),
        accent=Accent.YOUR_TURN if event.winner else Accent.QUIET,
    )


def leave_question(voice: Voice, event: Event) -> Screen:
    question = voice(
        "event-question.rubber" if event.kind is Kind.RUBBER else "event-question.leave", event=event.id
    )
    return confirmation(
        voice, question, voice("event-button.leave-sure"), click_id("event-leave-sure", event.id)
    )


def cancel_question(voice: Voice, event: Event) -> Screen:
    question = voice("event-question.cancel", event=event.id)
    return confirmation(
        voice, question, voice("event-button.cancel-sure"), click_id("event-cancel-sure", event.id)
    )
