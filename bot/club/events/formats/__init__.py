"""The kinds of event, one module to each. Nothing outside them asks which kind an event is."""

from bot.club.events.formats.arena import Arena
from bot.club.events.formats.base import Format
from bot.club.events.formats.knockout import Knockout
from bot.club.events.formats.pool import Pool
from bot.club.events.formats.rubber import Rubber
from bot.model.event import Event, Kind, Progress

FORMATS: dict[Kind, Format] = {each.kind: each for each in (Rubber(), Pool(), Knockout(), Arena())}
DEFAULT_FORMAT = FORMATS[Knockout.kind]  # of /event
SIGN_UP_KINDS = tuple(kind for kind, each in FORMATS.items() if each.has_sign_up)

MENU: dict[str, tuple[Kind, bool]] = {
    name: (kind, rubbers)
    for kind in SIGN_UP_KINDS
    for name, rubbers in ((kind.value, False), (FORMATS[kind].name_with_rubbers, True))
    if name
}
"""What the menu of /event can open, by name: its kind, and whether it is played in rubbers."""


def format_of(event: Event) -> Format:
    return FORMATS[event.kind]


def progress_of(event: Event) -> Progress:
    return format_of(event).progress(event)


def still_in(event: Event) -> set[int]:
    return format_of(event).still_in(event)
