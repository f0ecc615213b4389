"""A screen as the arguments that discord.py's send and edit methods take."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any, NamedTuple, assert_never

import discord
from discord import ui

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
    Select,
    Source,
)

_PLAYABLE_CHANNELS = [discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.voice]


class Layout(NamedTuple):
    content: str | None
    view: ui.View | ui.LayoutView
    mentions: discord.AllowedMentions
    uploads: list[tuple[str, bytes]]

    def for_send(self) -> dict[str, Any]:
        return self._arguments("files")

    def for_edit(self) -> dict[str, Any]:
        """An edit keeps only the files that it lists, and discord.py is not told the ids of those that
        components show. So all are uploaded again. `content=None` lets a plain message take components."""
        return self._arguments("attachments")

    def _arguments(self, files_key: str) -> dict[str, Any]:
        files = [discord.File(BytesIO(content), name) for name, content in self.uploads]  # each is read once
        return {
            "content": self.content,
            "view": self.view,
            "allowed_mentions": self.mentions,
            files_key: files,
        }


def layout_of(screen: Screen, emojis: Mapping[str, int], *, pictures: bool, new: bool) -> Layout:
    """`new` is for a message that is still to be sent, since only that can be plain."""
    parts = [part for part in screen.parts if pictures or not isinstance(part, Picture)]
    view: ui.View | ui.LayoutView
    if screen.plain and new:
        content, view = _text_of(screen), ui.View(timeout=None)
        for button in (button for part in parts if isinstance(part, Row) for button in part.buttons):
            view.add_item(_button(button, emojis))
    else:
        content, view = None, ui.LayoutView(timeout=None)
        view.add_item(
            ui.Container(*(_item(part, emojis) for part in parts), accent_colour=int(screen.accent))
        )
    # discord.py would keep a running view for ever. Ours need no callbacks: clicks are routed by id.
    view.stop()
    users = [discord.Object(ping.user_id) for ping in screen.pings]
    mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
    uploads = [
        (part.name, part.draw() if isinstance(part, Picture) else part.content)
        for part in parts
        if isinstance(part, Picture | Download)
    ]
    return Layout(content, view, mentions, uploads)


def shows(message: discord.Message, screen: Screen) -> bool:
    """Whether a message has the text of a screen."""
    containers = (each for each in message.components if isinstance(each, discord.Container))
    children = (child for container in containers for child in container.children)
    texts = (child.content for child in children if isinstance(child, discord.TextDisplay))
    return (message.content or "\n".join(texts)) == _text_of(screen)


def _text_of(screen: Screen) -> str:
    return "\n".join(part for part in screen.parts if isinstance(part, str))


def _item(part: Part, emojis: Mapping[str, int]) -> ui.Item[ui.LayoutView]:
    match part:
        case str():
            return ui.TextDisplay(part)
        case Row(buttons):
            return ui.ActionRow(*(_button(button, emojis) for button in buttons))
        case Select():
            return ui.ActionRow(_select(part, emojis))
        case Picture(name, alt):
            return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{name}", description=alt))
        case Download(name):
            return ui.File(f"attachment://{name}")
    assert_never(part)


def _labelled(label: str, emoji: Emoji | None, emojis: Mapping[str, int]) -> dict[str, Any]:
    if emoji and emoji.name in emojis:
        return {"label": emoji.label, "emoji": discord.PartialEmoji(name=emoji.name, id=emojis[emoji.name])}
    return {"label": label}


def _button(button: Button | Link, emojis: Mapping[str, int]) -> ui.Item[Any]:
    if isinstance(button, Link):
        return ui.Button(label=button.label, url=button.url)
    return ui.Button(
        style=discord.ButtonStyle(button.style),
        custom_id=button.id,
        disabled=button.disabled,
        **_labelled(button.label, button.emoji, emojis),
    )


def _select(select: Select, emojis: Mapping[str, int]) -> ui.Item[ui.LayoutView]:
    common: dict[str, Any] = {
        "custom_id": select.id,
        "placeholder": select.placeholder,
        "min_values": select.least,
        "max_values": select.most,
        "required": select.least > 0,
    }
    if select.source is Source.MEMBERS:
        return ui.UserSelect(**common)
    if select.source is Source.CHANNELS:
        chosen = [discord.Object(option.value) for option in select.options]
        return ui.ChannelSelect(channel_types=_PLAYABLE_CHANNELS, default_values=chosen, **common)
    return ui.Select(options=[_option(option, emojis) for option in select.options], **common)


def _option(option: Option, emojis: Mapping[str, int]) -> discord.SelectOption:
    return discord.SelectOption(
        value=str(option.value),
        description=option.description,
        default=option.chosen,
        **_labelled(option.label, option.emoji, emojis),
    )
