"""The fake Discord: the routes that the bot uses, with latency, rate limits and faults."""

import asyncio
import json
import random
import re
import socket
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple, Self

import discord
from aiohttp import web

from bot.delivery.transport.markup import Markup
from tests.support.loopback import limits, shapes
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.limits import Buckets, Refused
from tests.support.loopback.messages import Interaction, Messages, Upload
from tests.support.loopback.shapes import Channel, Json, Message

_FIRST_GUILD, _FIRST_CHANNEL = 700_000_000_000_000_001, 800_000_000_000_000_001
_VARIABLE = re.compile(r"(?<=/)(?:\d+|aW50\w+|(?:@|%40)original)")


class Call(NamedTuple):
    route: str  # such as "PATCH /channels/*/messages/*"
    upload: Upload


class Fault(NamedTuple):
    delay: float = 0  # before the call takes effect
    refusal: Refused | None = None
    takes_effect: bool = False  # in spite of the refusal
    reply_delay: float = 0  # after it has taken effect


class FakeDiscord:
    def __init__(
        self, *, servers: int = 1, channels_each: int = 1, latency: float = 0, limited: bool = True
    ) -> None:
        """A call takes `latency` seconds on average, and takes effect about half-way through."""
        self.channels = [
            Channel(_FIRST_GUILD + number % servers, _FIRST_CHANNEL + number)
            for number in range(servers * channels_each)
        ]
        self.latency, self.limited = latency, limited
        self.messages, self.gateway = Messages(), Gateway(self._guilds)
        self.application, self.permissions = shapes.application(), shapes.EVERYONE_MAY
        self.hidden: set[int] = set()
        """Channels that the bot cannot view, though members can."""
        self.locked: set[int] = set()
        """Channels that refuse the bot's messages as a locked thread does."""
        self.timed_out: dict[int, str] = {}
        """Until when, by member."""
        self.moderators: set[int] = set()
        self.threads: dict[str, Json] = {}
        self.commands: list[Json] = []
        self.emojis: list[Json] = []
        self.fault: Callable[[Call], Fault | None] = lambda call: None
        """Asked about every call as it arrives."""
        self.calls: Counter[str] = Counter()
        self.refusals: Counter[tuple[int, int]] = Counter()  # by status and code
        self.under_way = self.port = 0
        self._buckets, self._rng = Buckets(), random.Random(0)
        self._by_id = {str(channel.id): channel for channel in self.channels}

    async def __aenter__(self) -> Self:
        server = web.Server(self._serve, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.05)
        await self._runner.setup()
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        await web.SockSite(self._runner, listener, backlog=1024).start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    # What members do

    async def command(self, channel: Channel, user_id: int, name: str, **options: int | str) -> Interaction:
        """Use a slash command. An option that is a number names a member."""
        members = [value for value in options.values() if isinstance(value, int)]
        data = {
            "id": "1",
            "type": 1,
            "name": name,
            "options": [
                {"name": option, "type": 6 if value in members else 3, "value": str(value)}
                for option, value in options.items()
            ],
            "resolved": {
                "users": {str(who): shapes.user(who) for who in members},
                "members": {str(who): shapes.member(who) for who in members},
            },
        }
        return await self._interact(channel, user_id, data, None)

    async def type_in(
        self, channel: Channel, user_id: int, name: str, option: Json, typed: str
    ) -> Interaction:
        """Type in an option as it was registered. The suggestions' values are shown as a message's lines."""
        options = [{"name": option["name"], "type": option["type"], "value": typed, "focused": True}]
        data = {"id": "1", "type": 1, "name": name, "options": options}
        return await self._interact(channel, user_id, data, None)

    async def click(self, message: Message, user_id: int, control: Json, *values: str) -> Interaction:
        assert message.viewer in (None, user_id)
        stamp = control["stamp"] if "stamp" in control else self._latest_stamp()
        custom_id = Markup(stamp=stamp).stamped(control["custom_id"])
        data = {"custom_id": custom_id, "component_type": control["type"]}
        if control["type"] != discord.ComponentType.button.value:
            data["values"] = values
        return await self._interact(message.channel, user_id, data, message)

    def _latest_stamp(self) -> str:
        """For a button that a test has made up."""
        controls = (each for message in list(self.messages.all.values())[-20:] for each in message.controls)
        return max((str(each["stamp"]) for each in controls), default="")

    async def _interact(
        self, channel: Channel, user_id: int, data: Json, clicked: Message | None
    ) -> Interaction:
        begun = self.messages.begin(channel, user_id, clicked)
        event = shapes.interaction(begun.id, begun.token, channel, user_id, data, clicked)
        if user_id in self.moderators:
            event["member"]["permissions"] = str(self.permissions | shapes.MANAGE_GUILD)
        if channel.id in self.hidden:
            event["app_permissions"] = str(self.permissions & ~shapes.VIEW_CHANNEL)
        if channel.id not in self.locked and user_id not in self.timed_out:  # else the control is dead
            await self.gateway.dispatch("INTERACTION_CREATE", event)
        return begun

    # What the bot calls

    def add_emoji(self, name: str) -> Json:
        self.emojis.append({"id": str(self.messages.new_id()), "name": name})
        return self.emojis[-1]

    def _guilds(self) -> list[Json]:
        channels: dict[int, list[Channel]] = {}
        for channel in self.channels:
            channels.setdefault(channel.guild_id, []).append(channel)
        return [
            shapes.guild(guild_id, own, self.permissions, self.hidden) for guild_id, own in channels.items()
        ]

    async def _serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.path == "/gateway":
            return await self.gateway.serve(request)
        path = request.path.removeprefix("/api/v10")
        try:
            call = Call(f"{request.method} {_VARIABLE.sub('*', path)}", await _read(request))
        except ConnectionError:  # the bot was killed while it sent this
            return web.Response()
        self.calls[call.route] += 1
        self.under_way += 1
        try:
            fault, status = self.fault(call) or Fault(), 200
            await self._travel(fault.delay)
            try:
                if fault.refusal and not fault.takes_effect:
                    raise fault.refusal
                headers = self._admit(call, path.split("/"), request.headers.get("Authorization"))
                body = self._perform(call, path.split("/"))
                if fault.refusal:
                    raise fault.refusal
            except Refused as refusal:
                status, headers, body = refusal.status, refusal.headers, refusal.body
                self.refusals[status, refusal.body["code"]] += 1
            await self._travel(fault.reply_delay)
        finally:
            self.under_way -= 1
        # No charset, or discord.py does not read it as JSON.
        headers = headers | {"Content-Type": "application/json"}
        return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)

    async def _travel(self, delay: float = 0) -> None:
        if delay or self.latency:
            await asyncio.sleep(delay + self.latency * self._rng.uniform(0.25, 0.75))

    def _admit(self, call: Call, path: list[str], authorization: str | None) -> dict[str, str]:
        if path[1] in ("interactions", "webhooks"):  # these need no login, and are outside the global limit
            return self._buckets.spend(limits.TOKEN, path[3]) if self.limited else {}
        if authorization != f"Bot {shapes.BOT_TOKEN}":
            raise Refused(401, 0, "401: Unauthorized")
        if self.limited:
            self._buckets.spend(limits.GLOBAL)
        if self.limited and path[1] == "channels":
            limit = {"POST": limits.POSTS, "GET": limits.READS}.get(call.route.split()[0], limits.EDITS)
            return self._buckets.spend(limit, path[2])
        return {"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"}

    def _perform(self, call: Call, path: list[str]) -> object:
        messages, upload = self.messages, call.upload
        match call.route:
            case "POST /interactions/*/*/callback":
                return messages.answer(path[3], upload)
            case "PATCH /webhooks/*/*/messages/*":
                return messages.edit_by_token(path[3], path[5], upload)
            case "GET /webhooks/*/*/messages/*":
                return messages.original(path[3])
            case "POST /webhooks/*/*":
                return messages.follow_up(path[3], upload)
            case "POST /channels/*/messages":
                return messages.post(self._channel(path[2]), upload)
            case "GET /channels/*/messages":
                return messages.history(self._channel(path[2]), upload.json)
            case "PATCH /channels/*/messages/*":
                return messages.edit(self._channel(path[2]), int(path[4]), upload)
            case "DELETE /webhooks/*/*/messages/*":
                messages.delete(int(path[5]))
                return {}
            case "DELETE /channels/*/messages/*":
                self._channel(path[2])
                messages.delete(int(path[4]))
                return {}
            case "GET /channels/*":
                return self.threads.get(path[2]) or shapes.channel(self._channel(path[2]))
            case "POST /channels/*/threads":
                parent, thread_id = self._channel(path[2]), str(messages.new_id())
                thread = self._by_id[thread_id] = parent._replace(id=int(thread_id))
                return self.threads.setdefault(thread_id, shapes.thread(thread, parent, upload.json["name"]))
            case "PATCH /channels/*":
                self.threads[path[2]]["thread_metadata"] |= upload.json
                return self.threads[path[2]]
            case "DELETE /channels/*":
                if not discord.Permissions(self.permissions).manage_threads:
                    raise Refused(403, 50013, "Missing Permissions")
                return self.threads.pop(path[2])
            case "GET /guilds/*/members/*":
                return shapes.member(int(path[4])) | {
                    "communication_disabled_until": self.timed_out.get(int(path[4]))
                }
            case "GET /guilds/*":
                return next(guild for guild in self._guilds() if guild["id"] == path[2])
            case "GET /users/@me" | "GET /users/*":
                return shapes.user(shapes.BOT_ID)
            case "GET /users/@me/guilds":
                return self._guilds()
            case "GET /oauth2/applications/@me":
                return self.application
            case "GET /gateway/bot":
                logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": self.gateway.url, "shards": 1, "session_start_limit": logins}
            case "PUT /applications/*/commands":
                given = {"id": "1", "application_id": path[2], "description": ""}
                self.commands = [given | command for command in upload.json["list"]]
                return self.commands
            case "GET /applications/*/commands":
                return self.commands
            case "GET /applications/*/emojis":
                return {"items": self.emojis}
            case "POST /applications/*/emojis":
                return self.add_emoji(upload.json["name"])
        raise Refused(404, 0, f"the fake has no route {call.route}")

    def _channel(self, channel_id: str) -> Channel:
        if channel_id not in self._by_id:
            raise Refused(404, 10003, "Unknown Channel")
        if int(channel_id) in self.hidden:
            raise Refused(403, 50001, "Missing Access")
        if int(channel_id) in self.locked:
            raise Refused(403, 160005, "Thread is locked")
        return self._by_id[channel_id]


async def _read(request: web.BaseRequest) -> Upload:
    body, files = await request.read(), {}
    _, multipart, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if multipart:  # split by hand: aiohttp's reader costs as much as the bot's whole move
        for part in body.split(b"--" + boundary.encode())[1:-1]:
            head, _, content = part[:-2].partition(b"\r\n\r\n")
            if name := re.search(rb'filename="(.*?)"', head):
                files[name[1].decode()] = content
            else:
                body = content
    parsed = json.loads(body) if body else dict(request.query)
    return Upload({"list": parsed} if isinstance(parsed, list) else parsed, files)
