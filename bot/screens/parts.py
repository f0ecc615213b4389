"""What a screen is made of. Delivery turns these into Discord's components."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


class Accent(IntEnum):
    FELT = 0x1F7A4D
    YOUR_TURN = 0xF2B632
    QUIET = 0x80848E
    WARNING = 0xD9534F


class Emoji(NamedTuple):
    """One of our uploaded emojis, and the shorter label that is enough beside it."""

    name: str
    label: str


class Button(NamedTuple):
    label: str
    id: str
    style: Style = Style.PLAIN
    disabled: bool = False
    emoji: Emoji | None = None


class Link(NamedTuple):
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Row:
    buttons: tuple[Button | Link, ...]


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None
    chosen: bool = False
    emoji: Emoji | None = None


class Source(StrEnum):
    """Who supplies a select's options."""

    OURS = "ours"
    CHANNELS = "channels"
    MEMBERS = "members"


@dataclass(frozen=True, slots=True)
class Select:
    id: str
    placeholder: str
    options: tuple[Option, ...] = ()  # of channels, only those chosen already
    least: int = 1
    most: int = 1
    source: Source = Source.OURS


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only if it has to be sent. Its name must change whenever its content does."""

    name: str
    alt: str
    draw: Callable[[], bytes] = field(compare=False)


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    content: bytes


Part = str | Row | Select | Picture | Download


@dataclass(frozen=True, slots=True)
class Screen:
    parts: tuple[Part, ...]
    accent: Accent = Accent.FELT
    pings: tuple[int, ...] = ()  # the only members whom it may notify

    @property
    def silent(self) -> "Screen":
        """The same screen, notifying nobody."""
        return Screen(self.parts, self.accent) if self.pings else self


def screen(*parts: Part | None, accent: Accent = Accent.FELT, pings: Iterable[int] = ()) -> Screen:
    """A screen of those parts that are not empty."""
    return Screen(tuple(filter(None, parts)), accent, tuple(pings))


def row(*buttons: Button | Link | None) -> Row | None:
    present = tuple(filter(None, buttons))
    return Row(present) if present else None


def lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def dotted(*texts: str | None) -> str:
    return " · ".join(filter(None, texts))


def small(text: str | None) -> str | None:
    return f"-# {text}" if text else None


def click_id(prefix: str, *arguments: object) -> str:
    """A component's `custom_id`. Old messages keep theirs, so a released one must keep working."""
    return ":".join((prefix, *map(str, arguments)))
