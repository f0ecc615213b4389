"""A screen as the arguments that discord.py's send and edit methods take."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from io import BytesIO
from typing import Any, NamedTuple, assert_never
from urllib.parse import urlsplit

import discord
from discord import ui

from bot.delivery.transport.markup import Markup, unstamped
from bot.screens.parts import (
    Button,
    Download,
    Emoji,
    Link,
    Option,
    Part,
    Picture,
    Row,
    Screen,
    Section,
    Select,
    Separator,
    Source,
    text_of,
)

MAX_TEXT = 4000  # in one message

_PLAYABLE_CHANNELS = [discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.voice]


class KeptFile(NamedTuple):
    """A file that a message already has. Discord does not list those that components show among a
    message's attachments, so this stands in for the `Attachment` that an edit would keep."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, object]:
        return {"id": str(self.id), "filename": self.filename}


class MessageLayout(NamedTuple):
    content: str | None
    view: ui.View | ui.LayoutView
    mentions: discord.AllowedMentions
    uploads: list[tuple[str, bytes]]
    kept: list[KeptFile]
    muted: bool = False
    alt: str | None = None  # of a plain message's picture, which has no component to carry it

    def for_send(self) -> dict[str, Any]:
        return self._arguments("files") | {"silent": self.muted}

    def for_edit(self) -> dict[str, Any]:
        """An edit keeps only the files that it lists. `content=None` lets a plain message take components."""
        return self._arguments("attachments")

    def _arguments(self, files_key: str) -> dict[str, Any]:
        # They are made anew for each try, since a file can be read only once.
        files = [discord.File(BytesIO(content), name, description=self.alt) for name, content in self.uploads]
        return {
            "content": self.content,
            "view": self.view,
            "allowed_mentions": self.mentions,
            files_key: [*self.kept, *files],
        }


def layout_of(
    screen: Screen, markup: Markup, *, pictures: bool, new: bool, kept: Mapping[str, int] | None = None
) -> MessageLayout:
    """`new` is for a message that is still to be sent, since only that can be plain."""
    parts = _marked_up(screen.parts if pictures else _without_pictures(screen.parts), markup)
    view: ui.View | ui.LayoutView
    alt = None
    if screen.plain and new:
        alt = next((part.alt for part in parts if isinstance(part, Picture)), None)
        content, view = text_of(parts), ui.View(timeout=None)
        for button in (button for part in parts if isinstance(part, Row) for button in part.buttons):
            view.add_item(_button(button, markup))
    else:
        content, view = None, ui.LayoutView(timeout=None)
        items = (_item(part, markup) for part in parts)
        view.add_item(ui.Container(*items, accent_colour=int(screen.accent)))
    # discord.py would keep a running view for ever. Ours need no callbacks: clicks are routed by id.
    view.stop()
    users = [discord.Object(ping.user_id) for ping in screen.pings]
    mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
    unchanged = {
        part.name: kept[part.name]
        for part in parts
        if kept and isinstance(part, Picture) and part.name in kept
    }
    uploads = [
        (part.name, part.draw() if isinstance(part, Picture) else part.content)
        for part in parts
        if isinstance(part, Picture | Download) and part.name not in unchanged
    ]
    files = [KeptFile(number, name) for name, number in unchanged.items()]
    return MessageLayout(content, view, mentions, uploads, files, screen.muted, alt)


def _without_pictures(parts: Sequence[Part]) -> list[Part]:
    replaced = (part.stand_in and part.stand_in() if isinstance(part, Picture) else part for part in parts)
    return list(filter(None, replaced))


def _marked_up(parts: Sequence[Part], markup: Markup) -> list[Part]:
    marked = [
        markup.text(part)
        if isinstance(part, str)
        else replace(part, text=markup.text(part.text))
        if isinstance(part, Section)
        else part
        for part in parts
    ]
    # An emoji takes some 40 characters, so a screen of many cards may fit only without them.
    too_long = markup.emojis and len(text_of(marked).encode("utf-16-le")) > 2 * MAX_TEXT
    return _marked_up(parts, markup._replace(emojis={})) if too_long else marked


def _components(message: discord.Message) -> Sequence[discord.Component]:
    """Discord may leave the field out, and discord.py then leaves the attribute unset."""
    return getattr(message, "components", ())


def _walk(components: Sequence[discord.Component]) -> Iterator[discord.Component]:
    for component in components:
        yield component
        yield from _walk(getattr(component, "children", ()))
        if isinstance(component, discord.SectionComponent):
            yield component.accessory


def files_of(message: discord.Message) -> dict[str, int]:
    """The id of each of our pictures in a message, by name. A name changes whenever its content does."""
    containers = (each for each in _components(message) if isinstance(each, discord.Container))
    parts = (part for container in containers for part in container.children)
    media = (
        item.media for part in parts if isinstance(part, discord.MediaGalleryComponent) for item in part.items
    )
    return {
        urlsplit(each.url).path.rpartition("/")[2]: each.attachment_id for each in media if each.attachment_id
    }


def ids_of(message: discord.Message) -> set[str]:
    """The ids of a message's buttons and menus, as screens wrote them."""
    parts = _walk(_components(message))
    return {unstamped(custom_id)[0] for part in parts if (custom_id := getattr(part, "custom_id", None))}


def shows(message: discord.Message, layout: MessageLayout) -> bool:
    """Whether a message has the text of a layout."""
    if layout.content is not None:
        return message.content == layout.content
    shown = [part.content for part in _walk(_components(message)) if isinstance(part, discord.TextDisplay)]
    return shown == [item.content for item in layout.view.walk_children() if isinstance(item, ui.TextDisplay)]


def _item(part: Part, markup: Markup) -> ui.Item[ui.LayoutView]:
    match part:
        case str():
            return ui.TextDisplay(part)
        case Row(buttons):
            return ui.ActionRow(*(_button(button, markup) for button in buttons))
        case Section(text, button):
            return ui.Section(text, accessory=_button(button, markup))
        case Separator():
            return ui.Separator()
        case Select():
            return ui.ActionRow(_select(part, markup))
        case Picture(name, alt):
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))
        case Download(name):
            return ui.File(f"attachment://{name}")
    assert_never(part)


def _labelled(label: str, emoji: Emoji | None, emojis: Mapping[str, int]) -> dict[str, Any]:
    if emoji and emoji.name in emojis:
        return {"label": emoji.label, "emoji": discord.PartialEmoji(name=emoji.name, id=emojis[emoji.name])}
    return {"label": label}


def _button(button: Button | Link, markup: Markup) -> ui.Item[Any]:
    if isinstance(button, Link):
        return ui.Button(label=button.label, url=button.url)
    return ui.Button(
        style=discord.ButtonStyle(button.style),
        custom_id=markup.stamped(button.id),
        disabled=button.disabled,
        **_labelled(button.label, button.emoji, markup.emojis),
    )


def _select(select: Select, markup: Markup) -> ui.Item[ui.LayoutView]:
    common: dict[str, Any] = {
        "custom_id": markup.stamped(select.id),
        "placeholder": select.placeholder,
        "min_values": select.least,
        "max_values": select.most,
        "required": select.least > 0,
    }
    if select.source is Source.MEMBERS:
        return ui.UserSelect(**common)
    if select.source is Source.ROLES:
        return ui.RoleSelect(
            default_values=[discord.Object(option.value) for option in select.options], **common
        )
    if select.source is Source.CHANNELS:
        chosen = [discord.Object(option.value) for option in select.options]
        return ui.ChannelSelect(channel_types=_PLAYABLE_CHANNELS, default_values=chosen, **common)
    return ui.Select(options=[_option(option, markup.emojis) for option in select.options], **common)


def _option(option: Option, emojis: Mapping[str, int]) -> discord.SelectOption:
    return discord.SelectOption(
        value=str(option.value),
        description=option.description,
        default=option.chosen,
        **_labelled(option.label, option.emoji, emojis),
    )
