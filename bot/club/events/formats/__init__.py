"""The kinds of event, one module to each. Nothing outside them asks which kind an event is."""

import importlib
import pkgutil

from bot.club.events.formats.base import Format
from bot.model.event import Event

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")

FORMATS = {each.kind: each() for each in sorted(Format.__subclasses__(), key=lambda each: each.kind)}
DEFAULT_FORMAT = FORMATS["knockout"]  # of /event
SIGN_UP_KINDS = tuple(kind for kind, each in FORMATS.items() if each.has_sign_up)

MENU: dict[str, tuple[str, bool]] = {
    name: (kind, rubbers)
    for kind in SIGN_UP_KINDS
    for name, rubbers in ((kind, False), (FORMATS[kind].name_with_rubbers, True))
    if name
}
"""What the menu of /event can open, by name: its kind, and whether it is played in rubbers."""


def format_of(event: Event) -> Format:
    return FORMATS[event.kind]


def still_in(event: Event) -> set[int]:
    return format_of(event).still_in(event)
