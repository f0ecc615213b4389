"""A screen as the JSON and files of a Components V2 message."""

from collections.abc import Mapping
from typing import Any, NamedTuple, assert_never

import discord
from discord import ComponentType as Kind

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

Json = dict[str, Any]

COMPONENTS_V2 = discord.MessageFlags.components_v2.flag
EPHEMERAL = discord.MessageFlags.ephemeral.flag

_PLAYABLE_CHANNELS = [
    kind.value for kind in (discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.voice)
]


class Payload(NamedTuple):
    body: Json
    files: list[tuple[str, bytes]]
    attached: tuple[str, ...]  # the names of all the files that the message will then have


def payload_of(
    screen: Screen, emojis: Mapping[str, int], *, pictures: bool, attached: tuple[str, ...] | None
) -> Payload:
    """`attached` names the files that the message is known to have already; they are not sent again."""
    parts = [part for part in screen.parts if pictures or not isinstance(part, Picture)]
    wanted = [part for part in parts if isinstance(part, Picture | Download)]
    names = tuple(part.name for part in wanted)
    container = {
        "type": Kind.container.value,
        "accent_color": int(screen.accent),
        "components": [_component(part, emojis) for part in parts],
    }
    body: Json = {
        "flags": COMPONENTS_V2,
        "components": [container],
        "allowed_mentions": {"parse": [], "users": [str(user) for user in screen.pings]},
    }
    if names == attached:
        return Payload(body, [], names)
    body["attachments"] = [{"id": index, "filename": name} for index, name in enumerate(names)]
    files = [(part.name, part.draw() if isinstance(part, Picture) else part.content) for part in wanted]
    return Payload(body, files, names)


def texts_of(message: Json) -> list[str]:
    parts = (part for container in message.get("components", ()) for part in container.get("components", ()))
    return [part["content"] for part in parts if "content" in part]


def _component(part: Part, emojis: Mapping[str, int]) -> Json:
    match part:
        case str():
            return {"type": Kind.text_display.value, "content": part}
        case Row(buttons):
            return {
                "type": Kind.action_row.value,
                "components": [_button(button, emojis) for button in buttons],
            }
        case Select():
            return {"type": Kind.action_row.value, "components": [_select(part, emojis)]}
        case Picture(name, alt):
            item = {"media": {"url": f"attachment://{name}"}, "description": alt}
            return {"type": Kind.media_gallery.value, "items": [item]}
        case Download(name):
            return {"type": Kind.file.value, "file": {"url": f"attachment://{name}"}}
    assert_never(part)


def _labelled(label: str, emoji: Emoji | None, emojis: Mapping[str, int]) -> Json:
    if emoji and emoji.name in emojis:
        return {"label": emoji.label, "emoji": {"id": str(emojis[emoji.name]), "name": emoji.name}}
    return {"label": label}


def _button(button: Button | Link, emojis: Mapping[str, int]) -> Json:
    if isinstance(button, Link):
        return {"type": Kind.button.value, "style": discord.ButtonStyle.link.value, **button._asdict()}
    return {
        "type": Kind.button.value,
        "style": int(button.style),
        "custom_id": button.id,
        "disabled": button.disabled,
        **_labelled(button.label, button.emoji, emojis),
    }


def _select(select: Select, emojis: Mapping[str, int]) -> Json:
    common = {
        "custom_id": select.id,
        "placeholder": select.placeholder,
        "min_values": select.least,
        "max_values": select.most,
    }
    if not select.least:
        common["required"] = False
    if select.source is Source.MEMBERS:
        return {"type": Kind.user_select.value, **common}
    if select.source is Source.CHANNELS:
        chosen = [{"id": option.value, "type": "channel"} for option in select.options]
        return {
            "type": Kind.channel_select.value,
            "channel_types": _PLAYABLE_CHANNELS,
            "default_values": chosen,
            **common,
        }
    return {
        "type": Kind.string_select.value,
        "options": [_option(option, emojis) for option in select.options],
        **common,
    }


def _option(option: Option, emojis: Mapping[str, int]) -> Json:
    described = {"description": option.description} if option.description else {}
    return {
        "value": str(option.value),
        "default": option.chosen,
        **described,
        **_labelled(option.label, option.emoji, emojis),
    }
