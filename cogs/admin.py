"""/admin."""

from dataclasses import replace
from operator import itemgetter
from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club import moderation, names
from bot.club.clubhouse import calendar
from bot.club.games.views import match_view
from bot.club.standings import seasons
from bot.delivery.roles import why_not
from bot.interactions.base_cog import BaseCog, first_of, require_moderator
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply, player_of
from bot.interactions.slash import GameNumber, command
from bot.locales import LANGUAGES
from bot.model.errors import Refusal
from bot.model.settings import Activity, SeasonLength
from bot.model.terms import Pace, Player
from bot.rules.ruleset import Code
from bot.screens.clubhouse.settings import (
    AUTOMATIC,
    COMMON_ZONES,
    MAX_CHANNELS,
    admin_screen,
    bars_screen,
    calendar_screen,
)
from bot.screens.clubhouse.stuck import stuck_lines
from bot.screens.localizer import Localizer
from bot.screens.notices import confirmation, sentence, void_question
from bot.screens.parts import Accent, Screen, click_id, screen
from bot.screens.standings.leaderboard import moved_title_announcement, season_announcement


class Admin(BaseCog):
    @app_commands.default_permissions(manage_guild=True)
    @command("admin")
    async def admin(
        self,
        reply: Reply,
        void: GameNumber | None = None,
        hide: str | None = None,
        time_zone: str | None = None,
    ) -> None:
        if void is not None:
            await self.void(reply, void)
        elif hide is not None:
            require_moderator(reply)
            found = await names.search(self.club, reply.caller.guild_id, hide, 2)
            if len(found) != 1:
                raise Refusal("unknown-member")
            await self.hide(reply, str(found[0].id))
        elif time_zone is not None:
            await self.configure(reply, "time_zone", time_zone)
        else:
            await self._show(reply)

    @admin.autocomplete("void")
    async def suggest(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[int]]:
        if not interaction.permissions.manage_guild:
            return []
        return await self.suggest_games(interaction, typed, playing=True, finished=True)

    @admin.autocomplete("hide")
    async def suggest_members(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        """Discord's own list of members lacks those who have left."""
        if not (interaction.guild_id and interaction.permissions.manage_guild):
            return []
        found = await names.search(self.club, interaction.guild_id, typed, 25)
        return [app_commands.Choice(name=Localizer().label(each), value=str(each.id)) for each in found]

    @admin.autocomplete("time_zone")
    async def suggest_zones(self, _: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        zones = calendar.find_zones(typed)[:25] if typed.strip() else COMMON_ZONES
        return [app_commands.Choice(name=zone, value=zone) for zone in zones]

    @click("admin-main")
    async def _show(self, reply: Reply) -> None:
        require_moderator(reply)
        guild_id = reply.caller.guild_id
        live = await self.club.watchable(guild_id)
        visible = await first_of(self.delivery.visibility.visible(reply.interaction, live, itemgetter(1)), 25)
        matches = [match_view(await self.club.find(guild_id, game)) for game, _ in visible]
        server, hidden = (
            await self.club.server(guild_id),
            await moderation.hidden_members(self.club, guild_id),
        )
        existing = tuple(channel for channel in server.channels if reply.member.guild.get_channel(channel))
        await self._show_page(
            reply, admin_screen(reply.localizer, replace(server, channels=existing), hidden, matches)
        )

    async def _show_page(self, reply: Reply, page: Screen) -> None:
        stuck = stuck_lines(reply.localizer, await self.club.outbox.stuck(reply.caller.guild_id))
        await reply.show(screen(stuck, *page.parts, accent=Accent.WARNING) if stuck else page)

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
                if len(zones := calendar.find_zones(value)) != 1:
                    raise Refusal("unknown-zone")
                choice = zones[0]
            case "season_length":
                choice = parse_part(SeasonLength, value)
            case "threads" | "digest":
                choice = value == "1"
            case "language" if value in (*LANGUAGES, AUTOMATIC):
                choice = None if value == AUTOMATIC else value
            case _:
                raise Refusal("unknown-button")
        await moderation.configure(self.club, reply.caller.guild_id, **{setting: choice})
        await (self.show_calendar if setting in ("time_zone", "season_length", "digest") else self._show)(
            reply
        )

    @click("admin-rhythm")
    async def show_calendar(self, reply: Reply) -> None:
        require_moderator(reply)
        guild_id = reply.caller.guild_id
        server, due = await self.club.server(guild_id), await calendar.due_times(self.club, guild_id)
        if reply.member.guild.get_role(server.champion_role_id or 0) is None:
            server = replace(server, champion_role_id=None)
        await self._show_page(
            reply, calendar_screen(reply.localizer, server, self.delivery.clubhouses.place_of(guild_id), due)
        )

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

    @click("admin-bars")
    async def show_bars(self, reply: Reply) -> None:
        require_moderator(reply)
        await reply.show(
            bars_screen(reply.localizer, await moderation.barred_members(self.club, reply.caller.guild_id))
        )

    @click("admin-bar")
    async def bar(self, reply: Reply, activity: Activity, user: str) -> None:
        require_moderator(reply)
        guild_id, player = reply.caller.guild_id, await self._member(reply, user)
        barred = {each.id for each in (await moderation.barred_members(self.club, guild_id))[activity]}
        await moderation.bar(self.club, guild_id, player, activity, barred=player.id not in barred)
        await self.show_bars(reply)

    async def _member(self, reply: Reply, user: str) -> Player:
        """One who has played here, even if they have left, or else any member."""
        user_id = parse_part(int, user)
        if player := await names.known(self.club, reply.caller.guild_id, user_id):
            return player
        if member := await self.delivery.visibility.member(reply.member.guild, user_id):
            return player_of(member)
        raise Refusal("unknown-member")

    @click("admin-channels")
    async def choose_channels(self, reply: Reply) -> None:
        require_moderator(reply)
        channels = tuple(parse_part(int, value) for value in reply.values[:MAX_CHANNELS])
        await moderation.configure(self.club, reply.caller.guild_id, channels=channels)
        await self._show(reply)

    @click("admin-hide")
    async def hide(self, reply: Reply, user: str) -> None:
        require_moderator(reply)
        guild_id, player = reply.caller.guild_id, await self._member(reply, user)
        hidden = {each.id for each in await moderation.hidden_members(self.club, guild_id)}
        await moderation.hide(self.club, guild_id, player, hidden=player.id not in hidden)
        await self._show(reply)

    @click("void")
    async def void(self, reply: Reply, game: GameId) -> None:
        require_moderator(reply)
        match = await self.club.find(reply.caller.guild_id, game)
        moderation.check_voidable(match)
        shown = match_view(match) if await self.may_see(reply, match) else None
        await reply.private(void_question(reply.localizer, game, shown))

    @click("void-sure")
    async def void_for_sure(self, reply: Reply, game: GameId) -> None:
        require_moderator(reply)
        localizer = Localizer(await self.public_language(reply))
        _, moved_title = await moderation.void(self.club, reply.caller.guild_id, game, reply.member.id)
        await reply.show(sentence(reply.localizer, "admin.voided", game=game))
        if moved_title:
            await reply.public(moved_title_announcement(localizer, *moved_title))

    @click("season")
    async def close_season(self, reply: Reply, season: int) -> None:
        require_moderator(reply)
        question, label = (
            reply.localizer("season.question", season=season),
            reply.localizer("season.close-sure"),
        )
        await reply.private(confirmation(reply.localizer, question, label, click_id("season-sure", season)))

    @click("season-sure")
    async def close_season_for_sure(self, reply: Reply, season: int) -> None:
        require_moderator(reply)
        localizer = Localizer(await self.public_language(reply))
        podium = await seasons.close(self.club, reply.caller.guild_id, season)
        closed = sentence(reply.localizer, "season.closed", season=season)
        await reply.share(season_announcement(localizer, season, podium), closed)


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Admin(bot.services))
