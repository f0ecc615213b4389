"""Tries in a real channel all that a game asks of Discord and that needs no person, then tidies up.

It sends what the bot would, but with none of the bot's fallbacks, since those hide what it looks for.
"""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from statistics import median_high

import discord

from bot.delivery.access import gateway_probe, servers
from bot.delivery.foot import LOOKED_AT
from bot.delivery.transport.failures import CALL_ERRORS, CallFailed, FailureKind
from bot.delivery.transport.layout import MessageLayout, files_of, ids_of, layout_of, shows
from bot.delivery.transport.markup import Markup
from bot.delivery.transport.uploads import SLOW
from bot.doctor.finding import Finding, Severity
from bot.doctor.specimens import NOTICE, THREAD_NAME, silent_ping, table
from bot.model.owed import Reach
from bot.screens.art.emojis import every_emoji
from bot.screens.parts import Screen

# Seconds. A step may wait five for a rate limit. With the tidying up, it all fits in 90.
STEP_TIMEOUT, ALL_STEPS_TIMEOUT, GATEWAY_TIMEOUT = 12.0, 45.0, 20.0
SERVER_TIMEOUT = 12.0  # of the gateway's time, for a server that Discord sends late

_Channel = discord.TextChannel | discord.VoiceChannel | discord.Thread


class _Failed(Exception):
    """Discord took the call, but did not do as it should."""


async def try_channel(token: str, channel_id: int) -> list[Finding]:
    async with discord.Client(intents=discord.Intents(guilds=True), guild_ready_timeout=0.5) as client:
        trial = _Trial(client)
        try:
            await trial.run(token, channel_id)
        finally:
            await trial.tidy_up()
    return trial.findings


class _Trial:
    def __init__(self, client: discord.Client) -> None:
        self.findings: list[Finding] = []
        self._client, self._deadline = client, asyncio.get_running_loop().time() + ALL_STEPS_TIMEOUT
        self._channel: _Channel
        self._message: discord.Message
        self._nonce = secrets.token_hex(12)  # of its first post
        self._uploads: list[tuple[int, float]] = []  # the bytes and the seconds of each
        self._to_remove: dict[str, Callable[[], Awaitable[object]]] = {}  # by what the host would call it

    async def run(self, token: str, channel_id: int) -> None:
        if await self._try("Channel", partial(self._find_channel, token, channel_id), "View Channel"):
            gateway = self._try("Gateway", self._ask_gateway, seconds=GATEWAY_TIMEOUT)
            await asyncio.gather(self._try_messages(), gateway)

    async def _try_messages(self) -> None:
        in_thread = isinstance(self._channel, discord.Thread)
        if not await self._try("Plain message", self._post, "Send Messages" + " in Threads" * in_thread):
            return
        await self._try("Repeated post", self._post_again)
        has_history = await self._try("History", self._find_post, "Read Message History")
        for subject, step in (
            ("Table", self._become_table),
            ("Picture replaced", self._replace_picture),
            ("Picture kept", self._keep_picture),
        ):
            if not await self._try(subject, step, "Attach Files"):
                break  # each builds on the one before
        else:
            await self._try("Silent message", self._post_silently, "Attach Files")
            if has_history:
                await self._try("Table brought down", self._bring_down, "Attach Files")
            self.findings.append(_upload_times(self._uploads))
        await self._try("Card emojis", self._show_emojis)
        if isinstance(self._channel, discord.TextChannel):
            opening = partial(self._open_thread, self._channel)
            await self._try("Thread", opening, "Create Public Threads and Send Messages in Threads")
        else:
            self.findings.append(Finding(Severity.NOTE, "Thread", "not tried: only a text channel has them"))

    async def _try(
        self, subject: str, step: Callable[[], Awaitable[str]], needs: str = "", seconds: float | None = None
    ) -> bool:
        try:
            async with asyncio.timeout(seconds or STEP_TIMEOUT), asyncio.timeout_at(self._deadline):
                finding = Finding(Severity.OK, subject, await step())
        except _Failed as failure:
            finding = Finding(Severity.PROBLEM, subject, str(failure))
        except CALL_ERRORS as error:
            finding = Finding(Severity.PROBLEM, subject, _explained(CallFailed(error), needs))
        self.findings.append(finding)
        return finding.severity is Severity.OK

    # The steps. Each says what it found to work.

    async def _find_channel(self, token: str, channel_id: int) -> str:
        await self._client.login(token)
        channel = await self._client.fetch_channel(channel_id)
        if not isinstance(channel, _Channel):
            raise _Failed("it takes no messages. Name a text channel of a server")
        self._channel = channel
        return "found"

    async def _post(self) -> str:
        self._message = await self._send(NOTICE, "its message", self._nonce)
        return "posted"

    async def _post_again(self) -> str:
        if await self._send(NOTICE, "its repeated message", self._nonce) != self._message:
            raise _Failed("Discord posted it twice, so a ping whose reply is lost may come twice")
        del self._to_remove["its repeated message"]
        return "Discord drops a second try at the same post"

    async def _send(self, screen: Screen, what: str, nonce: str | None = None) -> discord.Message:
        layout = layout_of(screen, Markup(), pictures=True, new=True)
        sending = self._channel.send(nonce=nonce or secrets.token_hex(12), **layout.for_send())
        message = await self._timed(sending, layout)
        self._to_remove[what] = message.delete
        return message

    async def _timed(self, sending: Awaitable[discord.Message], layout: MessageLayout) -> discord.Message:
        began = time.monotonic()
        message = await sending
        if layout.uploads:
            self._uploads.append((sum(len(file) for _, file in layout.uploads), time.monotonic() - began))
        return message

    async def _post_silently(self) -> str:
        message = await self._send(silent_ping(), "its silent message")
        if not message.flags.silent:
            raise _Failed("Discord did not mark it as silent, so every ping will make a sound")
        if not message.attachments:
            raise _Failed("Discord left out its picture, so pings will show no cards")
        return "a plain message with a picture, which makes no sound"

    async def _bring_down(self) -> str:
        old = self._message
        self._message = await self._send(replace(table(moves=2), muted=True), "its second table")
        await old.delete()
        del self._to_remove["its message"]
        latest = [each async for each in self._channel.history(limit=LOOKED_AT)]
        if old in latest or self._message not in latest:
            raise _Failed("the channel's latest messages do not show the new table in the old one's place")
        if not ids_of(latest[latest.index(self._message)]):
            raise _Failed("the channel's history leaves out its buttons, so a crash may leave two tables")
        return "posted again, with the old one deleted, as the channel's latest messages show"

    async def _find_post(self) -> str:
        found = await discord.utils.get(self._channel.history(limit=100), id=self._message.id)
        if found is None:
            raise _Failed("the bot cannot find its own post. Give it Read Message History in that channel")
        if found.author != self._client.user or not shows(
            found, layout_of(NOTICE, Markup(), pictures=True, new=True)
        ):
            raise _Failed(
                "the bot cannot know its own post by its author and text, so a crash may repeat a ping"
            )
        return "the bot can find a post whose reply was lost"

    async def _edit(self, screen: Screen, markup: Markup = Markup()) -> dict[str, int]:  # noqa: B008
        """Returns the message's pictures."""
        layout = layout_of(screen, markup, pictures=True, new=False, kept=files_of(self._message))
        self._message = await self._timed(self._message.edit(**layout.for_edit()), layout)
        if self._message.content or not shows(self._message, layout):
            raise _Failed("Discord took the edit, but the message does not show it")
        return files_of(self._message)

    async def _become_table(self) -> str:
        if not await self._edit(table(moves=0)):
            raise _Failed("Discord gave its picture no id, so every move will upload it again")
        return "the plain message became one"

    async def _replace_picture(self) -> str:
        before = files_of(self._message)
        after = await self._edit(table(moves=2))
        if not after or after.keys() & before.keys():
            raise _Failed("the new picture did not take the old one's place")
        return "the new one took its place"

    async def _keep_picture(self) -> str:
        before = files_of(self._message)
        if await self._edit(table(moves=2, remark="The same picture, kept.")) != before:
            raise _Failed("an edit lost the picture that it was to keep")
        return "an edit kept it, with no upload"

    async def _show_emojis(self) -> str:
        ours = every_emoji()
        known = {emoji.name: emoji.id for emoji in await self._client.fetch_application_emojis()}
        if missing := ours.keys() - known.keys():
            raise _Failed(
                f"{len(missing)} of {len(ours)} are not uploaded, so cards show as text. The bot uploads "
                "them as it runs: start it, and try again in a few minutes"
            )
        await self._edit(table(moves=2, pictures=False), Markup(emojis=known))
        return f"all {len(ours)} are uploaded, and Discord takes them in text and on buttons"

    async def _open_thread(self, channel: discord.TextChannel) -> str:
        thread = await channel.create_thread(name=THREAD_NAME, type=discord.ChannelType.public_thread)
        self._to_remove["its thread"] = partial(self._remove_thread, thread)
        message = await thread.send(**layout_of(NOTICE, Markup(), pictures=True, new=True).for_send())
        self._to_remove["its message in the thread"] = message.delete
        return "opened, and posted in"

    async def _ask_gateway(self) -> str:
        connecting = asyncio.create_task(self._client.connect(reconnect=False))
        ready = asyncio.create_task(self._wait_for_server())
        try:
            await asyncio.wait((connecting, ready), return_when=asyncio.FIRST_COMPLETED)
            guild = servers.available(self._client, self._channel.guild.id)
            if not connecting.done() and servers.reach(self._client, self._channel.guild.id) is Reach.AWAY:
                raise _Failed("Discord says that this server is unavailable. Try again in a few minutes")
            if connecting.done() or guild is None:
                raise _Failed("no connection to this server. Check that the firewall allows WebSockets")
            if not await gateway_probe.answers(guild):
                raise _Failed("the test request got no answer, so nobody could ever lose on time")
            return "it answers the test request"
        finally:
            connecting.cancel()
            ready.cancel()
            await asyncio.gather(connecting, ready, return_exceptions=True)

    async def _wait_for_server(self) -> None:
        await self._client.wait_until_ready()
        guild_id = self._channel.guild.id
        if servers.reach(self._client, guild_id) is Reach.AWAY:
            with suppress(TimeoutError):
                await self._client.wait_for(
                    "guild_available", check=lambda guild: guild.id == guild_id, timeout=SERVER_TIMEOUT
                )

    # Tidying up

    async def tidy_up(self) -> None:
        for what, remove in reversed(self._to_remove.items()):
            try:
                async with asyncio.timeout(STEP_TIMEOUT):
                    await remove()
            except CALL_ERRORS as error:
                text = f"the doctor could not delete {what} ({CallFailed(error)}). Delete it yourself"
                self.findings.append(Finding(Severity.PROBLEM, "Tidying up", text))

    async def _remove_thread(self, thread: discord.Thread) -> None:
        try:
            await thread.delete()
        except discord.Forbidden:  # only Manage Threads may, and the bot does not ask for that
            await thread.edit(archived=True)
            text = f'the thread "{THREAD_NAME}" is empty and closed. Only a moderator can delete it'
            self.findings.append(Finding(Severity.NOTE, "Tidying up", text))


def _upload_times(uploads: list[tuple[int, float]]) -> Finding:
    times = ", ".join(f"{size / 1000:.0f} kB in {seconds:.2f} s" for size, seconds in uploads)
    if median_high(seconds for _, seconds in uploads) <= SLOW:
        return Finding(Severity.OK, "Upload times", times)
    cure = "Members who choose emojis in /preferences do not wait for them"
    return Finding(Severity.NOTE, "Upload times", f"{times}. Every card will come that late. {cure}")


def _explained(failure: CallFailed, needs: str) -> str:
    if failure.kind in (FailureKind.FORBIDDEN, FailureKind.NO_ACCESS) and needs:
        return f"refused ({failure}). Give the bot {needs} in that channel"
    if failure.kind is FailureKind.CHANNEL_GONE:
        return f"refused ({failure}). Check the id, and that the bot is in that server"
    if failure.kind.retryable:
        return f"Discord failed or did not answer ({failure}). Check the network, and try again"
    return f"refused ({failure})"
