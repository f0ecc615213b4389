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
        backend.emit = self._on_event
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
        self._emit(event, payload)

    def _on_request(self, backend, method, path, **request):
        if isinstance(body := request.get("json"), dict):
            is_new = (
                method == "POST" and body.get("type") != discord.InteractionResponseType.message_update.value
            )
            self._check_message(body.get("data") or body, is_new=is_new)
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


def _is_locked(channel):
    return channel.is_thread and channel.thread_metadata.locked
