"""Every use of SimCord's private parts, for the demo and the tests. This is why SimCord is pinned."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

import simcord
from cachetools import FIFOCache
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.interactions import base_payload
from simcord.preview import _media, _server

_COMPONENT = 3
_REVISIONS_KEPT = 20
_PAGE_STYLE = """
/* A browser lays out a loading image as its alt text. One of unknown size is taken for a panel's picture. */
.gallery-image:not([src]), .custom-emoji:not([src]) { overflow: hidden; visibility: hidden; }
.gallery-image:not([src]) { width: 448px; }
.gallery-image:not([src], [width]) { aspect-ratio: 448 / 332; }
.custom-emoji:not([src]) { display: inline-block; }

/* On a phone, a whole panel matters more than SimCord's tools. */
@media (max-width: 600px) {
  #preview-shell { --toolbar-height: 68px; }
  #messages-toggle, #refresh, #capture-open, #inspector-toggle, #view-action-output, .session-menu {
    display: none;
  }
}
"""
_AT_THE_END = "ui.timeline.clientHeight <= {} ?"  # pixels from the end, within which the page keeps to it


def prepare(env: simcord.Env, *, start: datetime | None = None, idle: float = 0.005) -> None:
    """Before the bot starts: timers fire only as time is advanced, and settling polls more often."""
    hidden: Any = env
    if start:
        hidden.backend.clock._epoch = start
    hidden.backend.bot_user.name = "Écarté"
    hidden._schedule_timer = lambda *_: None
    settle = hidden._settle_internal
    hidden._settle_internal = lambda **options: settle(**{**options, "idle": idle})


def count_ids_from(env: simcord.Env, number: int) -> None:
    """Set the counter in the low bits of the ids that are made until the clock next moves."""
    backend: Any = env.backend
    backend._sequences[max(backend._sequences)] = number


def speak(env: simcord.Env, locales: Mapping[int, str]) -> None:
    """Give interactions a locale, by the id of a member or of a server."""
    backend: Any = env.backend
    emit = backend.emit

    def emit_in_locale(event: str, payload: dict[str, Any]) -> None:
        if event == "INTERACTION_CREATE" and "member" in payload:
            payload["locale"] = locales.get(int(payload["member"]["user"]["id"]), "en-US")
            payload["guild_locale"] = locales.get(int(payload["guild_id"]), "en-US")
        emit(event, payload)

    backend.emit = emit_in_locale


def start_click(
    env: simcord.Env, member: simcord.MemberActor, message: Any, custom_id: str, values: Any = None
) -> Any:
    """Send a click with any id, without waiting for the bot, so that several can coincide."""
    stored = env.backend.get_message(message.channel.id, message.id)
    data = {"custom_id": custom_id, "component_type": 2} | (
        {"component_type": 3, "values": values} if values is not None else {}
    )
    record, payload = base_payload(
        env.backend,
        type=_COMPONENT,
        channel_id=stored.channel_id,
        guild_id=member.guild.id,
        user_id=member.id,
        data=data,
    )
    record.source_message_id = stored.id
    env.backend.emit(
        "INTERACTION_CREATE", payload | {"message": serializers.message_payload(env.backend, stored)}
    )
    return simcord.InteractionResult(env, record)


def dispatch(env: simcord.Env, event: str, *arguments: object) -> None:
    """Give the bot an event that SimCord never sends, such as a shard's disconnection."""
    with env._bot_scope():
        env.bot.dispatch(event, *arguments)


async def as_the_bot(env: simcord.Env, work: Coroutine[Any, Any, None]) -> None:
    """Run work whose tasks and timers SimCord must count as the bot's."""
    with env._bot_scope():
        task = asyncio.create_task(work)
    await task


def steady_the_page() -> None:
    """Before a preview starts. Its page jumps as pictures load, and loses the foot of a panel that grows."""
    server: Any = _server.PreviewServer
    serve = server._static

    async def steadied(self: Any, request: Any) -> Any:
        response = await serve(self, request)
        if request.path == "/preview.css":
            response.text += _PAGE_STYLE
        elif request.path == "/timeline.js":
            response.text = response.text.replace(_AT_THE_END.format(1), _AT_THE_END.format(200))
        return response

    server._static = steadied


def emoji_url(emoji_id: int) -> str:
    return f"{CDN_BASE}/emojis/{emoji_id}.png"


class LivePreview:
    """Makes a preview follow the bot and the clock, where SimCord's own waits to be refreshed."""

    def __init__(self, env: simcord.Env, preview: Any) -> None:
        self._env, self._preview = env, preview
        self._turn = asyncio.Lock()  # SimCord refuses a click that overlaps anything else
        self._published: dict[str, FIFOCache[int, dict[int, Any]]] = defaultdict(
            lambda: FIFOCache(_REVISIONS_KEPT)
        )
        self._shown: dict[int, Any] = {}
        self._newest_before_action: dict[str, int | None] = {}  # by page, while it acts
        _media.MAX_QUEUE = 200  # its eight would drop some of a hand's emojis
        self._act, self._publish = preview._action, preview._publish
        preview._action, preview._publish = self._act_in_turn, self._publish_and_remember

    @property
    def tabs(self) -> int:
        return len(self._preview._pages) - 1  # one page is SimCord's own

    def _messages(self) -> dict[int, Any]:
        messages = self._env.backend.messages.get(self._preview.channel.id, {})
        return {message.id: (message.content, message.components) for message in messages.values()}

    def _publish_and_remember(self, page: Any, **options: Any) -> None:
        if options.get("reason") == "refresh" and page.window_end_id == page.target_id:
            page.window_end_id = None  # follow the newest message
        if self._newest_before_action.get(page.id) not in (None, newest := self._newest(page)):
            page.target_id, page.window_end_id = newest, None  # scroll to the answer
        self._publish(page, **options)
        # The page draws a message again only if it has changed, which would freeze its countdown.
        for message in page.snapshot["messages"].values():
            if '"timestamp", "unix"' in json.dumps(message):
                message["drawnAt"] = self._env.backend.now_iso()
        self._published[page.id][page.revision] = self._messages()

    def _newest(self, page: Any) -> int | None:
        newest: int | None = self._preview._initial_target(page.viewer, page.channel_id)
        return newest

    async def _act_in_turn(self, context_id: str, body: Any) -> Any:
        async with self._turn:
            page = self._preview._pages.get(context_id)
            with suppress(KeyError, TypeError, ValueError, AttributeError):
                # A refresh that left the clicked message as it was is no reason to refuse the click.
                target = int(body.get("target_id") or 0)
                seen = self._published[context_id][body["published_revision"]]
                if seen.get(target) == self._messages().get(target):
                    body = {**body, "published_revision": page.revision}
            self._newest_before_action[context_id] = self._newest(page) if page else None
            try:
                return await self._act(context_id, body)
            finally:
                del self._newest_before_action[context_id]

    async def advance(
        self, seconds: float, *, republish: bool, meanwhile: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        async with self._turn:
            with suppress(TimeoutError):  # on a busy machine a review can outlast SimCord's patience
                if meanwhile:
                    await meanwhile()
                await self._env.advance_time(seconds)
                messages = self._messages()
                if (republish or messages != self._shown) and self._preview._active:
                    await self._preview.refresh()
                    self._shown = messages
