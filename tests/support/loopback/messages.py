"""The fake's messages, and the interactions whose tokens reach them."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from tests.support.loopback import shapes
from tests.support.loopback.limits import Refused
from tests.support.loopback.shapes import Channel, Json, Message

ANSWER_WITHIN, TOKEN_LIFE = 3.0, 15 * 60.0
NEW_MESSAGE, THINKING, SILENCE, UPDATE, SUGGESTIONS = 4, 5, 6, 7, 8


class Upload(NamedTuple):
    """The body of a call."""

    json: Json
    files: dict[str, bytes]


@dataclass(slots=True, eq=False)
class Interaction:
    id: int
    channel: Channel
    user_id: int
    original: Message | None  # the one clicked, until an answer makes another
    began: float = field(default_factory=time.monotonic)
    answered_after: float | None = None
    showed_thinking: bool = False
    shown: asyncio.Future[Message] = field(default_factory=asyncio.Future)
    """The first thing that the member is shown in answer."""

    @property
    def token(self) -> str:
        return f"aW50ZXJhY3Rpb246{self.id}{'loopback' * 20}"


class Messages:
    def __init__(self) -> None:
        self.all: dict[int, Message] = {}
        self.watchers: list[Callable[[Message], None]] = []
        self.pushed: dict[int, str] = {}
        """The text of each member's latest push notification, which is blank for Components V2."""
        self.answer_within = ANSWER_WITHIN
        self._interactions: dict[str, Interaction] = {}
        self._nonces: dict[str, Message] = {}
        self._public: defaultdict[Channel, list[Message]] = defaultdict(list)  # the oldest first
        self.days_skipped, self._last_id = 0.0, 0

    def new_id(self) -> int:
        milliseconds = int((time.time() + self.days_skipped * 86400) * 1000) - 1_420_070_400_000
        self._last_id = max(self._last_id + 1, milliseconds << 22)
        return self._last_id

    def begin(self, channel: Channel, user_id: int, clicked: Message | None) -> Interaction:
        interaction = Interaction(self.new_id(), channel, user_id, clicked)
        self._interactions[interaction.token] = interaction
        return interaction

    def answer(self, token: str, upload: Upload) -> Json:
        interaction, kind = self._interactions.get(token), upload.json["type"]
        if interaction and interaction.answered_after is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if interaction is None or (waited := time.monotonic() - interaction.began) > self.answer_within:
            raise Refused(404, 10062, "Unknown interaction")
        upload = upload._replace(json=upload.json.get("data", {}))
        if kind == SUGGESTIONS:
            listed = "\n".join(str(choice["value"]) for choice in upload.json["choices"])
            interaction.answered_after = waited
            interaction.shown.set_result(Message(0, interaction.channel, interaction.user_id, content=listed))
            return {}
        message = (
            self._blank(interaction, upload) if kind in (NEW_MESSAGE, THINKING) else interaction.original
        )
        assert message is not None
        resource = {"type": kind}
        if kind == UPDATE and "components" not in upload.json:  # it only resets a menu
            resource["message"] = shapes.message(message)
        elif kind in (NEW_MESSAGE, UPDATE):
            resource["message"] = self._write(message, upload, interaction)
        interaction.answered_after, interaction.original = waited, message
        interaction.showed_thinking = kind == THINKING
        return {"interaction": {"id": str(interaction.id), "type": 3}, "resource": resource}

    def follow_up(self, token: str, upload: Upload) -> Json:
        interaction = self._holder(token)
        return self._write(self._blank(interaction, upload), upload, interaction)

    def edit_by_token(self, token: str, which: str, upload: Upload) -> Json:
        interaction = self._holder(token)
        message = interaction.original if which == "@original" else self.all.get(int(which))
        if message is None or (message.components and message.id not in self.all):  # deleted
            raise Refused(404, 10008, "Unknown Message")
        return self._write(message, upload, interaction)

    def original(self, token: str) -> Json:
        message = self._holder(token).original
        assert message is not None
        return shapes.message(message)

    def post(self, channel: Channel, upload: Upload) -> Json:
        nonce = str(upload.json.get("nonce", ""))
        if len(nonce) > 25:
            raise Refused(400, 50035, "Invalid Form Body: nonce")
        if upload.json.get("enforce_nonce") and nonce in self._nonces:
            return shapes.message(self._nonces[nonce])
        silent = bool(upload.json.get("flags", 0) & shapes.SILENT)
        written = self._write(message := Message(self.new_id(), channel, None, silent=silent), upload)
        self._nonces[nonce] = message
        return written

    def say(self, channel: Channel, user_id: int) -> None:
        """A member chats."""
        message = Message(self.new_id(), channel, None, content="Hello", author=user_id)
        self.all[message.id] = message
        self._public[channel].append(message)

    def history(self, channel: Channel, query: Json) -> list[Json]:
        before = int(query.get("before", 2**63))
        earlier = (
            each for each in reversed(self._public[channel]) if each.id < before and each.id in self.all
        )
        return list(map(shapes.message, islice(earlier, int(query.get("limit", 50)))))

    def edit(self, channel: Channel, message_id: int, upload: Upload) -> Json:
        message = self.all.get(message_id)
        if message is None or message.viewer or message.channel != channel:
            raise Refused(404, 10008, "Unknown Message")
        return self._write(message, upload)

    def delete(self, message_id: int) -> None:
        if self.all.pop(message_id, None) is None:
            raise Refused(404, 10008, "Unknown Message")

    def _holder(self, token: str) -> Interaction:
        interaction = self._interactions.get(token)
        if interaction is None or interaction.answered_after is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() - interaction.began > TOKEN_LIFE:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return interaction

    def _blank(self, interaction: Interaction, upload: Upload) -> Message:
        private = upload.json.get("flags", 0) & shapes.EPHEMERAL
        return Message(self.new_id(), interaction.channel, interaction.user_id if private else None)

    def _write(self, message: Message, upload: Upload, cause: Interaction | None = None) -> Json:
        body, is_new = upload.json, message.id not in self.all
        listed = [
            each["filename"]
            for each in body.get("attachments", ())
            if each["filename"] in upload.files
            or (each["filename"] in message.attachments and each["id"] == shapes.file_id(each["filename"]))
        ]
        content = body.get("content", message.content) or ""
        after = replace(message, components=body["components"], attachments=listed, content=content)
        if not set(after.pictures) <= set(listed):
            raise Refused(400, 50035, "Invalid Form Body: the referenced attachment was not found")
        if bool(content) == bool(body.get("flags", 0) & shapes.COMPONENTS_V2):
            raise Refused(400, 50035, "Invalid Form Body: a message has either content or Components V2")
        if content and not (is_new or message.content):
            raise Refused(400, 50035, "Invalid Form Body: Components V2 cannot be taken off a message")
        for user_id in body.get("allowed_mentions", {}).get("users", ()) if is_new else ():
            self.pushed[int(user_id)] = content
        message.components, message.attachments, message.content = after.components, listed, content
        self.all[message.id] = message
        if is_new and message.viewer is None:
            self._public[message.channel].append(message)
        for watcher in self.watchers:
            watcher(message)
        if cause and not cause.shown.done():
            cause.shown.set_result(after)
        return shapes.message(message)
