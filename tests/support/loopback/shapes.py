"""Discord's objects as JSON, with the fields that its documentation gives them."""

import base64
import zlib
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import discord

from bot.delivery.transport.markup import unstamped

Json = dict[str, Any]

BOT_ID = 900_000_000_000_000_001
BOT_TOKEN = f"{base64.urlsafe_b64encode(str(BOT_ID).encode()).decode()}.LoOpBk.{'loopback-only' * 3}"
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2, OBFUSCATED = 1 << 6, 1 << 7, 1 << 12, 1 << 15, 1 << 17
EVERYONE_MAY = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    use_application_commands=True,
).value
VIEW_CHANNEL = discord.Permissions(view_channel=True).value
MANAGE_GUILD = discord.Permissions(manage_guild=True).value
_LONG_AGO = "2024-01-01T00:00:00+00:00"


class Channel(NamedTuple):
    guild_id: int
    id: int


@dataclass(slots=True, eq=False)
class Message:
    id: int
    channel: Channel
    viewer: int | None  # None: everyone
    components: list[Json] = field(default_factory=list)
    attachments: list[str] = field(default_factory=list)
    content: str = ""  # of a plain message
    author: int = BOT_ID
    silent: bool = False

    def parts(self) -> Iterator[Json]:
        waiting = self.components[::-1]
        while waiting:
            yield (part := waiting.pop())
            waiting += [part["accessory"]] if "accessory" in part else []
            waiting += part.get("components", ())[::-1]

    @property
    def texts(self) -> list[str]:
        return (
            [self.content]
            if self.content
            else [part["content"] for part in self.parts() if "content" in part]
        )

    @property
    def pictures(self) -> list[str]:
        items = (item for part in self.parts() for item in part.get("items", ()))
        return [item["media"]["url"].removeprefix("attachment://") for item in items]

    @property
    def controls(self) -> list[Json]:
        """With their ids as the screens wrote them, and each id's stamp apart."""
        found = ((part, *unstamped(part["custom_id"])) for part in self.parts() if "custom_id" in part)
        return [part | {"custom_id": custom_id, "stamp": stamp} for part, custom_id, stamp in found]

    def control(self, prefix: str) -> Json | None:
        return next((part for part in self.controls if part["custom_id"].split(":")[0] == prefix), None)


def user(user_id: int) -> Json:
    name = "Écarté" if user_id == BOT_ID else f"Member {user_id % 1_000_000}"
    return {
        "id": str(user_id),
        "username": name,
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member(user_id: int) -> Json:
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": _LONG_AGO,
        "flags": 0,
        "permissions": str(EVERYONE_MAY),
    }


def application() -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Écarté",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def channel(place: Channel) -> Json:
    return {
        "id": str(place.id),
        "guild_id": str(place.guild_id),
        "type": 0,
        "name": "cards",
        "position": 0,
        "permission_overwrites": [],
    }


def thread(place: Channel, parent: Channel, name: str) -> Json:
    metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": _LONG_AGO}
    own = {"parent_id": str(parent.id), "owner_id": str(BOT_ID), "message_count": 0, "member_count": 1}
    return channel(place) | own | {"type": 11, "name": name, "thread_metadata": metadata}


def obfuscated(place: Channel) -> Json:
    """A channel that the bot cannot view, as the gateway gives it."""
    denied = {"id": str(place.guild_id), "type": 0, "allow": "0", "deny": str(VIEW_CHANNEL)}
    return channel(place) | {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [denied]}


def guild(guild_id: int, channels: list[Channel], permissions: int, hidden: Container[int] = ()) -> Json:
    return {
        "id": str(guild_id),
        "name": f"Server {guild_id % 1_000_000}",
        "owner_id": "1",
        "unavailable": False,
        "permissions": str(permissions),
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(permissions)}],
        "members": [member(BOT_ID)],
        "channels": [(obfuscated if each.id in hidden else channel)(each) for each in channels],
    }


def message(shown: Message) -> Json:
    return {
        "id": str(shown.id),
        "channel_id": str(shown.channel.id),
        "type": 0,
        "author": user(shown.author),
        "content": shown.content,
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "embeds": [],
        "attachments": list(map(_attachment, shown.attachments)) if shown.content else [],
        "flags": (0 if shown.content else COMPONENTS_V2)
        | (EPHEMERAL if shown.viewer else 0)
        | (SILENT if shown.silent else 0)
        | (0 if shown.components or shown.content else LOADING),
        "components": list(map(_as_served, shown.components)),
    }


def file_id(name: str) -> str:
    return str(zlib.crc32(name.encode()) + 1)


def _attachment(name: str) -> Json:
    """Of a plain message. Discord does not list the files that a component shows."""
    url = f"http://127.0.0.1/attachments/{name}?ex=0"
    return {"id": file_id(name), "filename": name, "size": 1, "url": url, "proxy_url": url}


def _as_served(part: Json) -> Json:
    """Discord gives each picture's address and id in the place of its name."""
    if "components" in part and part["type"] == discord.ComponentType.container.value:
        return part | {"components": list(map(_as_served, part["components"]))}
    if "items" not in part:
        return part
    (item,) = part["items"]
    name = item["media"]["url"].removeprefix("attachment://")
    media = {"url": f"http://127.0.0.1/attachments/{name}?ex=0", "attachment_id": file_id(name)}
    return part | {"items": [item | {"media": media}]}


def interaction(
    interaction_id: int, token: str, place: Channel, user_id: int, data: Json, clicked: Message | None
) -> Json:
    is_typing = any(option.get("focused") for option in data.get("options", ()))
    return {
        "id": str(interaction_id),
        "application_id": str(BOT_ID),
        "type": 3 if clicked else 4 if is_typing else 2,
        "token": token,
        "version": 1,
        "guild_id": str(place.guild_id),
        "channel_id": str(place.id),
        "channel": channel(place),
        "member": member(user_id),
        "app_permissions": str(EVERYONE_MAY),
        "locale": "en-GB",
        "guild_locale": "en-US",
        "context": 0,
        "attachment_size_limit": 10 * 2**20,
        "data": data,
        **({"message": message(clicked)} if clicked else {}),
    }
