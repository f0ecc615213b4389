"""What a screen is made of. Delivery turns these into Discord's components."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from functools import partial
from typing import NamedTuple

from bot.screens.names import escaped

MAX_AS_BUTTONS = 3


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
    """One of our uploaded emojis, and the label that is then still needed beside it, if any."""

    name: str
    label: str | None = None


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
    ROLES = "roles"


@dataclass(frozen=True, slots=True)
class Select:
    id: str
    placeholder: str
    options: tuple[Option, ...] = ()  # of channels or roles, only those chosen already
    least: int = 1
    most: int = 1
    source: Source = Source.OURS


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only if it has to be sent. Its name must change whenever its content does."""

    name: str
    alt: str
    draw: Callable[[], bytes] = field(compare=False)
    stand_in: Callable[[], str] | None = field(default=None, compare=False)
    """The text to send where the picture cannot be."""


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Section:
    """Text with a button beside it."""

    text: str
    button: Button


@dataclass(frozen=True, slots=True)
class Separator:
    """A thin line."""


Part = str | Row | Select | Picture | Download | Section | Separator


class Ping(NamedTuple):
    """A member whom a screen mentions, and the name to show instead if they are not to be notified."""

    user_id: int
    name: str


@dataclass(frozen=True, slots=True)
class Screen:
    parts: tuple[Part, ...]
    accent: Accent = Accent.FELT
    pings: tuple[Ping, ...] = ()  # the only members whom it may notify
    plain: bool = False
    """Sent as an ordinary message of text and buttons, because a container reaches a phone as a blank
    notification. The message gets its container when it is edited."""
    muted: bool = False  # it mentions without a sound

    def notifying(self, user_ids: Container[int]) -> "Screen":
        """The screen with only these pings. A phone may not resolve any other mention, so it gets a name."""
        parts = self.parts
        for user_id, name in (ping for ping in self.pings if ping.user_id not in user_ids):
            parts = tuple(
                part.replace(f"<@{user_id}>", name) if isinstance(part, str) else part for part in parts
            )
        return replace(
            self, parts=parts, pings=tuple(ping for ping in self.pings if ping.user_id in user_ids)
        )

    def drawn(self) -> "Screen":
        """The screen with its pictures drawn now, and not when it is sent."""
        parts = (
            replace(part, draw=partial(bytes, part.draw())) if isinstance(part, Picture) else part
            for part in self.parts
        )
        return replace(self, parts=tuple(parts))

    @property
    def silent(self) -> "Screen":
        return self.notifying(()) if self.pings else self


def screen(*parts: Part | None, accent: Accent = Accent.FELT) -> Screen:
    """A screen of those parts that are not empty."""
    return Screen(tuple(filter(None, parts)), accent)


def notification(
    *parts: str | Row | Picture | None, pings: Iterable[Ping] = (), accent: Accent = Accent.YOUR_TURN
) -> Screen:
    """A public screen that is news to somebody."""
    return Screen(tuple(filter(None, parts)), accent, tuple(pings), plain=True)


def row(*buttons: Button | Link | None) -> Row | None:
    present = tuple(filter(None, buttons))
    return Row(present) if present else None


def beside(text: str | None, button: Button | None) -> Section | str | None:
    return Section(text, button) if text and button else text


def pick_one(prefix: str, options: Sequence[Option], placeholder: str, label: str) -> list[Part]:
    """Up to three things are lines with a button each, and more are a menu. Either clicks `prefix:value`."""
    if len(options) > MAX_AS_BUTTONS:
        return [Select(click_id(prefix), placeholder, tuple(options[:25]))]
    return [
        Section(
            lines(escaped(each.label), small(escaped(each.description or ""))),
            Button(label, click_id(prefix, each.value)),
        )
        for each in options
    ]


def inline_emoji(name: str, otherwise: str) -> str:
    """One of our emojis within text. Delivery puts in its id, or else the other text."""
    return f"<:{name}:{otherwise}>"


def lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def dotted(*texts: str | None) -> str:
    return " · ".join(filter(None, texts))


def spaced(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def first_few(texts: Sequence[str], most: int) -> str:
    """A list with commas, which trails off if there are more than `most`."""
    return ", ".join(texts[:most]) + "…" * (len(texts) > most)


def small(text: str | None) -> str | None:
    return f"-# {text}" if text else None


def text_of(parts: Iterable[Part]) -> str:
    texts = (part.text if isinstance(part, Section) else part for part in parts)
    return "\n".join(text for text in texts if isinstance(text, str))


def click_id(prefix: str, *arguments: object) -> str:
    """A component's `custom_id`."""
    return ":".join((prefix, *map(str, arguments)))
