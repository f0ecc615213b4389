"""The bot: wires the club, delivery and the cogs together, and follows the gateway."""

import asyncio
import logging
import os
from contextlib import suppress
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.club import places
from bot.club.club import Club
from bot.club.games.clock import Clock
from bot.club.privacy import Retention
from bot.club.standings.rerating import Rerating
from bot.commands import CatalogueTranslator, sync_if_changed
from bot.delivery.access import invite_link
from bot.delivery.delivery import Delivery
from bot.delivery.emojis import upload_emojis
from bot.delivery.pulse import Pulse
from bot.delivery.trouble import CALL_ERRORS, CallFailed
from bot.model.errors import StoreUnavailable
from bot.model.match import Match
from bot.store.database import Database
from cogs.clicks import Clicks
from cogs.guard import Guard
from cogs.topic import Services, every_topic

__all__ = ["create_bot"]

_CLOSE_TIMEOUT = 2.0  # seconds for the clicks and edits under way

_log = logging.getLogger(__name__)


def create_bot(database: str | os.PathLike[str], *, shard_count: int | None = 1) -> commands.AutoShardedBot:
    """The whole bot, not logged in. It opens the database on login, and `close()` releases everything.

    With `shard_count=None`, Discord chooses the number of shards.
    """
    return _Bot(Path(database), shard_count)


class _Bot(commands.AutoShardedBot):
    def __init__(self, database: Path, shard_count: int | None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            shard_count=shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=0.5,
        )
        self.club = Club(Database(database), lambda: discord.utils.utcnow().timestamp())
        self.delivery = Delivery(self, self.club)
        self._guard = Guard(self.club, self.delivery)
        self.tree.error(self._guard.answer_error)
        self._pulse = Pulse(self)
        self._clock = Clock(self.club, self._reachable, self.delivery.backlog.start)
        self._retention = Retention(self.club)
        self._rerating = Rerating(self.club)
        self._shards_away: set[int] = set()
        self._opened = False

    async def setup_hook(self) -> None:
        await self.club.database.open()
        self._opened = True
        await self.delivery.backlog.note_interrupted()
        services = Services(self.tree, self.club, self.delivery, self._guard)
        topics = [topic(services) for topic in every_topic()]
        for cog in (*topics, Clicks(services, topics)):
            await self.add_cog(cog)
        await self.tree.set_translator(CatalogueTranslator())
        try:
            await sync_if_changed(self.tree, self.club)
        except CALL_ERRORS as error:
            _log.warning(
                "The commands could not be registered (%s); the next start tries again", CallFailed(error)
            )
        self.club.tasks.start(self._load_emojis(), "uploading emojis")
        _log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def _load_emojis(self) -> None:
        self.delivery.line.wire.emojis = await upload_emojis(self)

    async def on_ready(self) -> None:
        _log.info("Ready as %s, in %d servers", self.user, len(self.guilds))
        self._start_clock()
        self._rerating.start()
        await self._retention.take_stock({guild.id for guild in self.guilds})

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_away.add(shard_id)
        self._clock.stop()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_away.discard(shard_id)
        self._start_clock()

    on_shard_ready = on_shard_resumed

    async def _reachable(self, match: Match) -> bool:
        guild = self.get_guild(match.place.guild_id)
        if guild is None or guild.unavailable or not self.delivery.line.wire.reachable:
            return False
        return await self._pulse.beats(guild.shard_id)

    def _start_clock(self) -> None:
        if self.is_ready() and not self._shards_away:
            self._clock.start()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._retention.joined(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._retention.removed(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await places.lose_channel(self.club, channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await places.lose_channel(self.club, event.guild_id, event.thread_id)

    async def close(self) -> None:
        opened, self._opened = self._opened, False
        try:
            if opened:
                self._clock.stop()
                for shard in self.shards.values():  # take no more clicks, and finish those under way
                    self.club.tasks.start(shard.disconnect(), "leaving the gateway")
                await self.club.tasks.close(_CLOSE_TIMEOUT)
                with suppress(StoreUnavailable):
                    await self.delivery.backlog.save()
            if not isinstance(self.loop, asyncio.AbstractEventLoop):
                await self.__aenter__()  # discord.py cannot close a sharded client that it never set up
            await super().close()
        finally:
            await self.club.database.close()
