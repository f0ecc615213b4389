"""/admin: a server's settings."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from operator import itemgetter
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.club import moderation, names
from bot.club.clubhouse import calendar, contents
from bot.club.events import entries
from bot.club.games.views import match_view
from bot.delivery.roles import why_not
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.responder import localizer_of
from bot.delivery.transport.transport import Draft, Token
from bot.interactions.base_cog import MAX_CHOICES, automatic_language, first_of, require_moderator
from bot.interactions.clicks import click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import TypedGame, command
from bot.locales import LANGUAGES
from bot.model.errors import Refusal, StoreUnavailable
from bot.model.event import Event
from bot.model.settings import SeasonLength
from bot.model.terms import Pace, Player
from bot.rules.ruleset import Code
from bot.screens.clubhouse.admin import (
    AUTOMATIC,
    HIDDEN,
    MAX_CHANNELS,
    admin_screen,
    calendar_screen,
    friendly_offer,
    games_screen,
    moved_lines,
    zone_doubt,
    zone_label,
    zone_question,
)
from bot.screens.clubhouse.stuck import stuck_lines
from bot.screens.parts import Accent, Screen, lines, screen
from bot.typed.zones import find_zones, suggest_zones
from cogs.admin.moderating import Moderating

CALENDAR_SETTINGS = ("time_zone", "season_length", "digest", "daily_post")


class Admin(Moderating):
    @app_commands.default_permissions(manage_guild=True)
    @command("admin")
    async def admin(
        self,
        reply: Reply,
        void: TypedGame | None = None,
        hide: str | None = None,
        time_zone: str | None = None,
        disqualify: str | None = None,
    ) -> None:
        """Each option that is given has its own answer."""
        require_moderator(reply)
        hidden = await self._named(reply, hide) if hide is not None else None
        suspect = await self._named(reply, disqualify, erased=True) if disqualify is not None else None
        game = await self.game_typed(reply, void, playing=True, finished=True) if void is not None else None
        if time_zone is not None:
            await self.configure(reply, "time_zone", time_zone)
        if hidden:
            await self.restrict(reply, HIDDEN, True, str(hidden.id))
        if suspect:
            await self.preview_disqualifying(reply, 0, str(suspect.id))
        if game is not None:
            await self.void(reply, game)
        if {void, hide, time_zone, disqualify} == {None}:
            await self.show_main(reply)

    @admin.autocomplete("void")
    async def suggest(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        if not interaction.permissions.manage_guild:
            return []
        return await self.suggest_games(interaction, typed, playing=True, finished=True)

    @admin.autocomplete("hide")
    async def suggest_members(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggest_members(interaction, typed, erased=False)

    @admin.autocomplete("disqualify")
    async def suggest_players(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggest_members(interaction, typed, erased=True)

    async def _suggest_members(
        self, interaction: discord.Interaction[Any], typed: str, *, erased: bool
    ) -> list[app_commands.Choice[str]]:
        """Discord's own list of members lacks those who have left."""
        if not (interaction.guild_id and interaction.permissions.manage_guild):
            return []
        label = localizer_of(interaction).label
        found = await names.search(self.club, interaction.guild_id, typed, label, erased=erased)
        return [app_commands.Choice(name=label(each), value=str(each.id)) for each in found[:MAX_CHOICES]]

    async def _named(self, reply: Reply, typed: str, *, erased: bool = False) -> Player:
        found = await names.search(
            self.club, reply.caller.guild_id, typed, reply.localizer.label, erased=erased
        )
        if len(found) != 1:
            raise Refusal("unknown-member")
        return found[0]

    @admin.autocomplete("time_zone")
    async def suggest_zones(self, _: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        zones = await asyncio.to_thread(suggest_zones, typed, discord.utils.utcnow())
        return [app_commands.Choice(name=zone_label(zone, self.club.now()), value=zone) for zone in zones]

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: discord.Interaction[Any], _: object) -> None:
        """Ask after any command, since a moderator whose settings are made may never open /admin again."""
        if interaction.guild_id and interaction.permissions.manage_guild:
            self.club.tasks.adopt_current_task()
            with suppress(CallFailed, StoreUnavailable):  # the next command asks again
                await self._ask_once(interaction, interaction.guild_id)

    async def _ask_once(self, interaction: discord.Interaction[Any], guild_id: int) -> None:
        """What an upgrade has left for a moderator to decide, one question to a command."""
        server, now = await self.club.server(guild_id), self.club.now()
        localizer = localizer_of(interaction)
        asked: dict[str, Any]
        if server.zone_in_doubt:
            question, asked = zone_doubt(localizer, server.time_zone, now), {"zone_in_doubt": False}
        elif server.offer_friendly:
            question, asked = friendly_offer(localizer), {"offer_friendly": False}
        else:
            return
        await self.delivery.transport.follow_up(Token.of(interaction, now), Draft(question), private=True)
        await moderation.configure(self.club, guild_id, **asked)

    @click("admin-main")
    async def show_main(self, reply: Reply) -> None:
        require_moderator(reply)
        await self._show_page(
            reply, admin_screen(reply.localizer, await self.club.server(reply.caller.guild_id))
        )

    @click("admin-games")
    async def show_games(self, reply: Reply) -> None:
        require_moderator(reply)
        await self._show_page(reply, await self._games_page(reply))

    async def _games_page(self, reply: Reply) -> Screen:
        guild_id = reply.caller.guild_id
        live, server = await self.club.watchable(guild_id), await self.club.server(guild_id)
        visible = await first_of(self.delivery.visibility.visible(reply.interaction, live, itemgetter(1)), 25)
        matches = [match_view(await self.club.find(guild_id, game)) for game, _ in visible]
        existing = tuple(channel for channel in server.channels if reply.member.guild.get_channel(channel))
        return games_screen(reply.localizer, replace(server, channels=existing), matches)

    @click("admin-calendar")
    async def show_calendar(self, reply: Reply) -> None:
        require_moderator(reply)
        await self._show_page(reply, await self._calendar_page(reply))

    async def _calendar_page(self, reply: Reply) -> Screen:
        guild_id = reply.caller.guild_id
        server, due = await self.club.server(guild_id), await calendar.due_times(self.club, guild_id)
        if reply.member.guild.get_role(server.champion_role_id or 0) is None:
            server = replace(server, champion_role_id=None)
        place = await contents.place_of(self.club, guild_id)
        return calendar_screen(reply.localizer, server, place, due, self.club.now())

    async def _show_page(self, reply: Reply, page: Screen, moved: Sequence[Event] = ()) -> None:
        stuck = stuck_lines(reply.localizer, await self.club.outbox.stuck(reply.caller.guild_id))
        news = lines(moved_lines(reply.localizer, moved), stuck)
        await reply.show(screen(news, *page.parts, accent=Accent.WARNING if stuck else page.accent))

    @click("admin")
    async def configure(self, reply: Reply, setting: str, value: str) -> None:
        require_moderator(reply)
        choice: Any
        match setting:
            case "code":
                choice = parse_part(Code, value)
            case "pace":
                choice = parse_part(Pace, value)
            case "time_zone":
                if not (zones := await asyncio.to_thread(find_zones, value, discord.utils.utcnow())):
                    raise Refusal("unknown-zone")
                if len(zones) > 1:
                    await reply.show(zone_question(reply.localizer, zones, self.club.now()))
                    return
                choice = zones[0]
            case "season_length":
                choice = parse_part(SeasonLength, value)
            case "threads" | "follows_chat" | "digest" | "daily_post":
                choice = value == "1"
            case "language" if value in (*LANGUAGES, AUTOMATIC):
                choice = None if value == AUTOMATIC else value
            case _:
                raise Refusal("unknown-button")
        moved = await moderation.configure(
            self.club,
            reply.caller.guild_id,
            by=reply.member.id,
            automatic=automatic_language(reply),
            **{setting: choice},
        )
        page = self._calendar_page if setting in CALENDAR_SETTINGS else self._games_page
        await self._show_page(reply, await page(reply), moved)

    @click("admin-channels")
    async def choose_channels(self, reply: Reply) -> None:
        require_moderator(reply)
        channels = tuple(parse_part(int, value) for value in reply.values[:MAX_CHANNELS])

        def allows(channel_id: int) -> bool:
            thread = reply.member.guild.get_thread(channel_id)
            return not channels or (thread.parent_id if thread else channel_id) in channels

        for event in await entries.under_way(self.club, reply.caller):
            self.delivery.posters.of(event)  # so that a poster which is left behind is known, and retired
        moved = await moderation.configure(
            self.club, reply.caller.guild_id, by=reply.member.id, allows=allows, channels=channels
        )
        await self._show_page(reply, await self._games_page(reply), moved)

    @click("admin-take-down")
    async def take_down_clubhouse(self, reply: Reply) -> None:
        require_moderator(reply)
        await self.delivery.clubhouses.take_down(reply.caller.guild_id)
        await self.show_calendar(reply)

    @click("admin-role")
    async def choose_role(self, reply: Reply) -> None:
        require_moderator(reply)
        role_id = parse_part(int, reply.values[0]) if reply.values else None
        if role_id is not None:
            if (role := reply.member.guild.get_role(role_id)) is None:
                raise Refusal("unknown-button")
            if reason := why_not(role, reply.member):
                raise Refusal(f"role.{reason}")
        await moderation.configure(self.club, reply.caller.guild_id, champion_role_id=role_id)
        await self.show_calendar(reply)
