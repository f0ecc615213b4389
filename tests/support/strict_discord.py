"""What Discord does and SimCord does not, in the stricter reading wherever the sources disagree."""

import json
import re
from contextlib import contextmanager

import discord
from cachetools import TTLCache
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.components import walk_components
from simcord.http import router

COMPONENTS_V2, OBFUSCATED = 1 << 15, 1 << 17
STRING_SELECT = discord.ComponentType.string_select.value
_REAL_DISPATCH, _REAL_CHANNEL = router.dispatch, serializers.channel_payload


class DeadControl(Exception):
    """Discord would not have let the member use this command or button."""


class StrictDiscord:
    def __init__(self, backend, monkeypatch):
        self.complaints = []
        """Mistakes that the bot might survive, and that members would see."""
        self._loses_replies = False
        self._by_nonce = TTLCache(1000, 60, lambda: backend.clock.now().timestamp())
        self._backend, self._emit = backend, backend.emit
        self._chosen = {}  # what each member's menus show, by message, member and menu
        self._edit_message = backend.edit_message
        backend.emit, backend.edit_message = self._on_event, self._on_edit
        monkeypatch.setattr(router, "dispatch", self._on_request)
        monkeypatch.setattr(serializers, "channel_payload", self._channel_as_the_bot_gets_it)

    def _permissions(self, channel, user_id=None):
        user_id = user_id or self._backend.bot_user.id
        return discord.Permissions(self._backend.compute_permissions(channel.guild_id, user_id, channel.id))

    def _channel_as_the_bot_gets_it(self, backend, channel):
        payload = _REAL_CHANNEL(backend, channel)
        if channel.guild_id is None or channel.is_thread or self._permissions(channel).view_channel:
            return payload
        denied = str(discord.Permissions(view_channel=True).value)
        overwrite = {"id": str(channel.guild_id), "type": 0, "allow": "0", "deny": denied}
        return payload | {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [overwrite]}

    def _on_event(self, event, payload):
        if event == "INTERACTION_CREATE" and "member" in payload:
            channel = self._backend.get_channel(int(payload["channel_id"]))
            until = discord.utils.parse_time(payload["member"].get("communication_disabled_until"))
            if _is_locked(channel) or (until and until > self._backend.clock.now()):
                raise DeadControl
            payload["channel"] = _REAL_CHANNEL(self._backend, channel)
            for user_id, member in payload["data"].get("resolved", {}).get("members", {}).items():
                member["permissions"] = str(self._permissions(channel, int(user_id)).value)
            self._check_menu(payload)
        self._emit(event, payload)

    def _check_menu(self, payload):
        """A menu keeps its value, and choosing that again sends nothing."""
        data, message = payload["data"], payload.get("message", {})
        menu = _menus(message.get("components")).get(data.get("custom_id"))
        if menu is None or "values" not in data:
            return
        key = int(message["id"]), payload["member"]["user"]["id"], menu["custom_id"]
        preset = [each["value"] for each in menu.get("options", ()) if each.get("default")]
        preset += [str(each["id"]) for each in menu.get("default_values", ())]
        if self._chosen.get(key, preset) == data["values"]:
            raise DeadControl
        self._chosen[key] = data["values"]

    def _on_edit(self, *arguments, **fields):
        """No edit is marked. It resets every menu, except that one of members keeps its value."""
        message = self._edit_message(*arguments, **fields)
        message.edited_timestamp, menus = None, _menus(message.components)
        for key in [key for key in self._chosen if key[0] == message.id]:
            if menus.get(key[2], {}).get("type") != discord.ComponentType.user_select.value:
                del self._chosen[key]
        return message

    def _on_request(self, backend, method, path, **request):
        if isinstance(body := request.get("json"), dict):
            is_new = (
                method == "POST" and body.get("type") != discord.InteractionResponseType.message_update.value
            )
            self._check_message(body.get("data") or body, is_new=is_new)
            self._check_choices(body.get("data") or {})
            menus = _menus(body.get("components")).values() if method == "PATCH" else ()
            if any(menu["type"] == STRING_SELECT and menu.get("max_values", 1) > 1 for menu in menus):
                self.complaints.append("an edit resets a menu that may be half filled in")
        if (found := re.match(r"/channels/(\d+)/", path)) and (
            channel := backend.channels.get(int(found[1]))
        ):
            self._check_access(channel, method)
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        if (answer := self._by_nonce.get(nonce)) is None:
            answer = _REAL_DISPATCH(backend, method, path, **request)
            if nonce:
                self._by_nonce[nonce] = answer
        if self._loses_replies and method != "GET":
            raise BackendError(503, 0, "Service Unavailable")
        return answer

    @contextmanager
    def losing_replies(self):
        """Each call takes effect, and the bot is told that it failed."""
        self._loses_replies = True
        yield
        self._loses_replies = False

    def _check_message(self, message, *, is_new):
        text = json.dumps([message.get("content"), message.get("components")])
        listed = {attachment.get("filename") for attachment in message.get("attachments", ())}
        if unlisted := set(re.findall(r'attachment://([^"]+)', text)) - listed:
            self.complaints.append(f"{unlisted} is shown but not listed")
            raise BackendError(400, 50035, "Invalid Form Body: the referenced attachment was not found")
        notified = set(map(str, message.get("allowed_mentions", {}).get("users", ()))) if is_new else set()
        if notified and message.get("flags", 0) & COMPONENTS_V2:
            self.complaints.append(f"a phone gets a blank notification for {text}")
        shown = [message, *walk_components(message.get("components") or [])]
        if set(re.findall(r"<@(\d+)>", " ".join(part.get("content") or "" for part in shown))) - notified:
            self.complaints.append(f"a phone may not resolve a mention in {text}")

    def _check_choices(self, answer):
        """A client may send a choice's name for its value, or check an integer option against the name."""
        for choice in answer.get("choices", ()):
            if isinstance(choice["value"], int) and choice["name"] != str(choice["value"]):
                self.complaints.append(f"{choice} cannot be sent by its name")

    def _check_access(self, channel, method):
        if channel.guild_id is None:
            return
        permissions, kind = self._permissions(channel), discord.ChannelType(channel.type)
        if kind is discord.ChannelType.voice and not permissions.connect:
            raise BackendError(403, 50001, "Missing Access")
        outside = kind is discord.ChannelType.private_thread and not permissions.manage_threads
        if outside and self._backend.bot_user.id not in channel.thread_members:
            raise BackendError(403, 50001, "Missing Access")
        if _is_locked(channel) and method != "GET":
            raise BackendError(403, 160005, "Thread is locked")


def _menus(components):
    return {
        part["custom_id"]: part
        for part in walk_components(components or [])
        if "custom_id" in part and part["type"] != 2
    }


def _is_locked(channel):
    return channel.is_thread and channel.thread_metadata.locked
