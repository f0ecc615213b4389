"""The fake's messages, and the interactions whose tokens reach them."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tools.loopback import shapes
from tools.loopback.limits import Refused
from tools.loopback.shapes import Channel, Json, Message

ANSWER_WITHIN, TOKEN_LIFE = 3.0, 15 * 60.0
NEW_MESSAGE, THINKING, SILENCE, UPDATE = 4, 5, 6, 7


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
    shown: asyncio.Future[Message] = field(default_factory=asyncio.Future)
    """The first thing that the member is shown in answer."""

    @property
    def token(self) -> str:
        return f"aW50ZXJhY3Rpb246{self.id}{'loopback' * 20}"


class Messages:
    def __init__(self) -> None:
        self.all: dict[int, Message] = {}
        self.watchers: list[Callable[[Message], None]] = []
        self.checks_attachments = True
        self._interactions: dict[str, Interaction] = {}
        self._nonces: dict[str, Message] = {}
        self._ids = itertools.count(int(time.time() * 1000 - 1_420_070_400_000) << 22)

    def new_id(self) -> int:
        return next(self._ids)

    def begin(self, channel: Channel, user_id: int, clicked: Message | None) -> Interaction:
        interaction = Interaction(self.new_id(), channel, user_id, clicked)
        self._interactions[interaction.token] = interaction
        return interaction

    def answer(self, token: str, upload: Upload) -> Json:
        interaction, kind = self._interactions.get(token), upload.json["type"]
        if interaction and interaction.answered_after is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if interaction is None or (waited := time.monotonic() - interaction.began) > ANSWER_WITHIN:
            raise Refused(404, 10062, "Unknown interaction")
        upload = upload._replace(json=upload.json.get("data", {}))
        message = (
            self._blank(interaction, upload) if kind in (NEW_MESSAGE, THINKING) else interaction.original
        )
        assert message is not None
        resource = {"type": kind}
        if kind in (NEW_MESSAGE, UPDATE):
            resource["message"] = self._write(message, upload, interaction)
        interaction.answered_after, interaction.original = waited, message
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

    def post(self, channel: Channel, upload: Upload) -> Json:
        nonce = str(upload.json.get("nonce", ""))
        if len(nonce) > 25:
            raise Refused(400, 50035, "Invalid Form Body: nonce")
        if upload.json.get("enforce_nonce") and nonce in self._nonces:
            return shapes.message(self._nonces[nonce])
        written = self._write(message := Message(self.new_id(), channel, None), upload)
        self._nonces[nonce] = message
        return written

    def edit(self, channel: Channel, message_id: int, upload: Upload) -> Json:
        message = self.all.get(message_id)
        if message is None or message.viewer or message.channel != channel:
            raise Refused(404, 10008, "Unknown Message")
        return self._write(message, upload)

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
        kept = [] if "attachments" in upload.json else message.attachments
        after = replace(message, components=upload.json["components"], attachments=[*kept, *upload.files])
        if self.checks_attachments and not set(after.pictures) <= set(after.attachments):
            raise Refused(400, 50035, "Invalid Form Body: the referenced attachment was not found")
        message.components, message.attachments = after.components, after.attachments
        self.all[message.id] = message
        for watcher in self.watchers:
            watcher(message)
        if cause and not cause.shown.done():
            cause.shown.set_result(after)
        return shapes.message(message)
