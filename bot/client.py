"""The bot: builds every service, loads the extensions, and follows the gateway."""

import asyncio
import importlib.util
import logging
import os
import pkgutil
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.backups import Backups
from bot.club import places, restoring
from bot.club.club import Club
from bot.club.clubhouse import contents
from bot.club.clubhouse.calendar import Calendar
from bot.club.clubhouse.matchmaking import Matchmaker
from bot.club.coach.reviews import Reviews
from bot.club.events.runner import EventRunner
from bot.club.games.clock import Clock
from bot.club.privacy import Scrubber
from bot.club.retention import Retention
from bot.club.standings import rerating
from bot.club.uptime import Uptime
from bot.club.work import WorkQueue
from bot.delivery.access.availability import Availability
from bot.delivery.access.outages import OutageWatch
from bot.delivery.access.permissions import invite_link
from bot.delivery.delivery import Delivery
from bot.delivery.emojis import EMOJIS
from bot.delivery.transport.failures import CALL_ERRORS, CallFailed
from bot.delivery.transport.global_limit import global_limit
from bot.delivery.transport.transport import Transport
from bot.interactions.base_cog import Services
from bot.interactions.clicks import ClickRouter
from bot.interactions.flood import FloodLimit
from bot.interactions.handler import InteractionHandler
from bot.interactions.sync import CatalogueTranslator, sync_if_changed
from bot.model.errors import StoreUnavailable
from bot.model.owed import EVERY_SERVER, Item, Owed, Undelivered
from bot.store.database import Database

__all__ = ["create_bot"]

_CLOSE_TIMEOUT = 2.0  # seconds for the clicks and edits under way

_log = logging.getLogger(__name__)


def create_bot(
    database: str | os.PathLike[str],
    *,
    shard_count: int | None = 1,
    backups: str | os.PathLike[str] | None = None,
) -> commands.AutoShardedBot:
    """The whole bot, not logged in. It opens the database on login, and `close()` releases everything.

    With `shard_count=None`, Discord chooses the number of shards. `backups` is a folder for a daily
    copy of the database, from which a missing one comes back.
    """
    return EcarteBot(Path(database), shard_count, Path(backups) if backups else None)


class _Tree(app_commands.CommandTree["EcarteBot"]):
    async def interaction_check(self, interaction: discord.Interaction["EcarteBot"], /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        return await self.client.services.handler.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction["EcarteBot"], error: app_commands.AppCommandError, /
    ) -> None:
        await self.client.report_command_error(interaction, error)


class EcarteBot(commands.AutoShardedBot):
    def __init__(self, database: Path, shard_count: int | None, backups: Path | None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            shard_count=shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=0.5,
            http_trace=global_limit(),
        )
        club = self.club = Club(Database(database), lambda: discord.utils.utcnow().timestamp())
        transport = self._transport = Transport(self, club.tasks)
        delivery, flood, work = Delivery(club, transport), FloodLimit(club.now), WorkQueue(club.now)
        availability = Availability(transport)
        self._retention = Retention(club, availability.is_out)
        handler = InteractionHandler(club, transport, flood, self._retention)
        self.services = Services(club, delivery, handler, flood, work, Reviews(club))
        self.clicks = ClickRouter(handler, club)
        self._uptime = Uptime(club)
        self._clock = Clock(club, availability.obstacle, self._uptime.interrupted)
        self._event_runner, self._calendar = EventRunner(club, availability.obstacle), Calendar(club)
        self._matchmaker = Matchmaker(club, delivery.visibility.can_play)
        self._backups = Backups(club, backups)
        self._scrubber = Scrubber(club)
        rerating.finish_in_background(club)
        self._outages = OutageWatch(transport, club.presence, self._uptime.discord_was_down)
        self._shards_away: set[int] = set()
        self._opened = False

    # Starting and stopping

    async def setup_hook(self) -> None:
        await self._backups.open_database()
        self._opened = True
        await restoring.settle(self.club)
        if not await self.club.is_new():
            await self.club.begin_era()
        self.club.outbox.started()
        self.services.reviews.start()
        await self._backups.start()
        for name in _extensions():
            await self.load_extension(name)
        await self.tree.set_translator(CatalogueTranslator())
        self.club.outbox.senders[Owed.COMMANDS] = lambda _: self._register_commands()
        try:
            await self._register_commands()
        except Undelivered as failure:
            _log.warning("The commands could not be registered (%s); the bot will try again", failure)
            self.club.outbox.add_failed(Item(EVERY_SERVER, Owed.COMMANDS), failure.problem)
        self.club.outbox.add(EMOJIS)
        _log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def _register_commands(self) -> None:
        try:
            registered = await sync_if_changed(self.tree, self.club)
        except CALL_ERRORS as error:
            raise CallFailed(error) from None
        finally:  # Discord's commands may have shown that the bot has run before
            self._transport.markup = self._transport.markup._replace(stamp=self.club.era.stamp)
        self._transport.markup = self._transport.markup._replace(commands=registered)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        """Also route the cog's `@click` methods."""
        await super().add_cog(cog, **options)
        self.clicks.add(cog)
        for command in cog.get_commands():
            if not isinstance(command, commands.HybridCommand | commands.HybridGroup):
                _log.warning("The bot reads no messages, so make %r a slash or hybrid command", command.name)

    async def remove_cog(self, name: str, /, **options: Any) -> commands.Cog | None:
        cog = await super().remove_cog(name, **options)
        self.clicks.remove(cog)
        return cog

    async def close(self) -> None:
        opened, self._opened = self._opened, False
        try:
            if opened:
                self._uptime.disconnected()
                for shard in self.shards.values():  # take no more clicks, and finish those under way
                    self.club.tasks.start(shard.disconnect(), "leaving the gateway")
                await self.club.tasks.close(_CLOSE_TIMEOUT)
                with suppress(StoreUnavailable):
                    await self.club.late.save()
                await self.services.reviews.close()
                await self._backups.write_ledger()
            if not isinstance(self.loop, asyncio.AbstractEventLoop):
                await self.__aenter__()  # discord.py cannot close a sharded client that it never set up
            await super().close()
        finally:
            await self.club.database.close()

    # Interactions

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.clicks.dispatch(interaction)

    async def on_view_error(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        await self.services.handler.report(interaction, "a view", error)

    async def on_command_error(self, context: commands.Context[Any], error: commands.CommandError, /) -> None:
        if context.interaction:  # a hybrid command
            await self.report_command_error(context.interaction, error)

    async def report_command_error(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        about = f"/{interaction.command.qualified_name}" if interaction.command else "a command"
        await self.services.handler.report(interaction, about, error)

    # The gateway

    async def on_ready(self) -> None:
        _log.info("Ready as %s. Servers: %d", self.user, len(self.guilds))
        self._resume()
        self.club.tasks.keep_trying(partial(contents.redraw_all, self.club), "finding the clubhouses")
        self.club.tasks.keep_trying(self._matchmaker.start, "finding the open seats")
        self.club.tasks.keep_trying(self._take_stock, "noting the bot's servers")

    async def _take_stock(self) -> None:
        await self._retention.take_stock(self.application_id or 0, {guild.id for guild in self.guilds})

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_away.add(shard_id)
        self._uptime.disconnected()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_away.discard(shard_id)
        self._resume()

    on_shard_ready = on_shard_resumed

    def _resume(self) -> None:
        if self.is_ready() and not self._shards_away:
            self._uptime.connected()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._note_server(guild)

    def _note_server(self, guild: discord.Guild) -> None:
        joined = partial(self._retention.joined, self.application_id or 0, [guild.id])
        self.club.tasks.keep_trying(joined, f"joining server {guild.id}")
        self.club.outbox.arrived(guild.id)
        self.services.delivery.clubhouses.refresh(guild.id)
        self._matchmaker.look_at(guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():  # else `on_ready` notes them all at once
            self._note_server(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.club.tasks.keep_trying(partial(self._retention.removed, guild.id), f"leaving server {guild.id}")

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._lose_channel(channel.guild.id, channel.id)

    async def on_guild_channel_update(
        self, _before: object, changed: discord.abc.GuildChannel | discord.Role
    ) -> None:
        self.services.delivery.clubhouses.refresh(changed.guild.id)  # its readers may now see other games
        self._matchmaker.look_at(changed.guild.id)
        self.club.outbox.retry(changed.guild.id)

    on_guild_role_update = on_guild_channel_update

    async def on_member_update(self, _before: object, member: discord.Member) -> None:
        """Without the members intent, Discord tells only of the bot itself."""
        self.club.outbox.retry(member.guild.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._lose_channel(event.guild_id, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):  # no button works there
            self._lose_channel(event.guild_id, event.thread_id)

    def _lose_channel(self, guild_id: int, channel_id: int) -> None:
        losing = partial(places.lose_channel, self.club, guild_id, channel_id)
        self.club.tasks.keep_trying(losing, f"losing channel {channel_id}")


def _extensions() -> list[str]:
    package = importlib.util.find_spec("cogs")
    assert package is not None
    modules = pkgutil.iter_modules(package.submodule_search_locations)
    return [f"cogs.{module.name}" for module in modules if not module.name.startswith("_")]
