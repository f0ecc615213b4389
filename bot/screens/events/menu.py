"""/event with no options: opening an event, scheduling one, and finding one that is under way."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from babel.dates import format_datetime, format_skeleton, format_timedelta

from bot.club.days import date_of
from bot.club.events.formats import MENU, SIGN_UP_KINDS, format_of
from bot.model.event import Event
from bot.screens.buttons import message_url
from bot.screens.events.poster import event_button, numbered_name, poster_screen
from bot.screens.localizer import Localizer
from bot.screens.parts import (
    Button,
    Link,
    Option,
    Screen,
    Section,
    Select,
    Style,
    click_id,
    dotted,
    lines,
    pick_one,
    row,
    screen,
    small,
)
from bot.typed.zones import zone_name

DAYS_OFFERED = 14


class EventDraft(NamedTuple):
    """An event that is being scheduled. Each control's id carries the rest of it."""

    form: str
    day: int  # since 1970
    hour: int
    weekly: int


def menu_screen(localizer: Localizer, under_way: Sequence[Event]) -> Screen:
    forms = (
        Section(
            f"**{localizer(f'event-kind.{form}')}** · {localizer(f'event-gist.{form}')}",
            Button(localizer(f"event-kind.{form}"), click_id("event-open", form), Style.GO),
        )
        for form in SIGN_UP_KINDS
    )
    options = [_option(localizer, event) for event in under_way]
    return screen(
        f"### {localizer('event-menu.title')}",
        *forms,
        row(
            Button(
                localizer("event-menu.schedule"),
                click_id("event-plan", SIGN_UP_KINDS[0], 0, 20, 0),
                Style.PRIMARY,
            )
        ),
        *pick_one("event-show", options, localizer("event-menu.under-way"), localizer("event-button.show")),
    )


def planner_screen(localizer: Localizer, draft: EventDraft, today: int, zone: str) -> Screen:
    def menu(field: str, labels: dict[str, str]) -> Select:
        options = (
            Option(label, value, chosen=value == str(getattr(draft, field)))
            for value, label in labels.items()
        )
        return Select(
            click_id("event-plan-set", *draft, field), localizer("event-menu.schedule"), tuple(options)
        )

    days = range(today, today + DAYS_OFFERED)
    weekly = localizer("event-menu.weekly" if draft.weekly else "event-menu.once")
    return screen(
        lines(
            f"### {localizer('event-menu.schedule')}",
            small(localizer("event-menu.zone", zone=zone_name(zone))),
        ),
        menu("form", {form: localizer(f"event-kind.{form}") for form in MENU}),
        menu(
            "day",
            {str(day): format_skeleton("MMMMEEEEd", date_of(day), locale=localizer.language) for day in days},
        ),
        menu("hour", {str(hour): f"{hour:02}:00" for hour in range(24)}),
        row(
            Button(localizer("event-menu.open"), click_id("event-schedule", *draft), Style.GO),
            Button(weekly, click_id("event-plan", *draft._replace(weekly=int(not draft.weekly)))),
        ),
    )


def time_label(localizer: Localizer, start: datetime, now: datetime) -> str:
    """For autocomplete. `bot.typed.times` reads it back, since a client may send it in place of its value."""
    until = timedelta(seconds=start.timestamp() - now.timestamp())
    shown = format_datetime(start, "EEEE d MMMM y, HH:mm", locale=localizer.language)
    ahead = format_timedelta(until, threshold=1.9, add_direction=True, locale=localizer.language)
    return dotted(f"{shown} ({zone_name(str(start.tzinfo))})", ahead)


def _option(localizer: Localizer, event: Event) -> Option:
    state = localizer(f"event-menu.{event.stage}", count=len(event.entrants), places=event.places)
    description = dotted(state, localizer.label(event.organiser))
    return Option(numbered_name(localizer, event), str(event.id), description)


def private_copy(localizer: Localizer, event: Event, *, moderator: bool = False) -> Screen:
    """Only a moderator can cancel an event that nobody organises, so only their copy offers that."""
    may_cancel = moderator and event.stage.live and not format_of(event).has_sign_up
    cancel = event_button(localizer, "cancel", event) if may_cancel else None
    bring_down = event_button(localizer, "down", event) if event.stage.live else None
    link = Link(localizer("event-button.go"), message_url(event.place, event.poster_id))
    return poster_screen(localizer, event, more=row(link, bring_down, cancel))
