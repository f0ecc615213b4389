"""/admin."""

from dataclasses import replace
from operator import itemgetter
from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club import moderation, names
from bot.club.games.views import match_view
from bot.club.standings import seasons
from bot.interactions.base_cog import BaseCog, first_of, require_moderator
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply, player_of
from bot.interactions.slash import GameNumber, command
from bot.locales import LANGUAGES
from bot.model.errors import Refusal
from bot.model.terms import Pace
from bot.rules.ruleset import Code
from bot.screens.leaderboard import moved_title_announcement, season_announcement
from bot.screens.localizer import Localizer
from bot.screens.notices import confirmation, sentence, void_announcement, void_question
from bot.screens.parts import click_id
from bot.screens.settings import AUTOMATIC, MAX_CHANNELS, admin_screen


class Admin(BaseCog):
    @app_commands.default_permissions(manage_guild=True)
    @command("admin")
    async def admin(self, reply: Reply, void: GameNumber | None = None, hide: str | None = None) -> None:
        if void is not None:
            await self.void(reply, void)
        elif hide is not None:
            require_moderator(reply)
            found = await names.search(self.club, reply.caller.guild_id, hide, 2)
            if len(found) != 1:
                raise Refusal("unknown-member")
            await self.hide(reply, str(found[0].id))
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
        await reply.show(admin_screen(reply.localizer, replace(server, channels=existing), hidden, matches))

    @click("admin")
    async def configure(self, reply: Reply, setting: str, value: str) -> None:
        require_moderator(reply)
        choice: Any
        match setting:
            case "code":
                choice = parse_part(Code, value)
            case "pace":
                choice = parse_part(Pace, value)
            case "threads":
                choice = value == "1"
            case "language" if value in (*LANGUAGES, AUTOMATIC):
                choice = None if value == AUTOMATIC else value
            case _:
                raise Refusal("unknown-button")
        await moderation.configure(self.club, reply.caller.guild_id, **{setting: choice})
        await self._show(reply)

    @click("admin-channels")
    async def choose_channels(self, reply: Reply) -> None:
        require_moderator(reply)
        channels = tuple(parse_part(int, value) for value in reply.values[:MAX_CHANNELS])
        await moderation.configure(self.club, reply.caller.guild_id, channels=channels)
        await self._show(reply)

    @click("admin-hide")
    async def hide(self, reply: Reply, user: str) -> None:
        require_moderator(reply)
        guild_id, user_id = reply.caller.guild_id, parse_part(int, user)
        hidden = {player.id for player in await moderation.hidden_members(self.club, guild_id)}
        player = await names.known(self.club, guild_id, user_id)
        if player is None and (member := await self.delivery.visibility.member(reply.member.guild, user_id)):
            player = player_of(member)
        if player is None:
            raise Refusal("unknown-member")
        await moderation.hide(self.club, guild_id, player, hidden=user_id not in hidden)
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
        match, moved_title = await moderation.void(self.club, reply.caller.guild_id, game)
        if not match.private:
            messages = self.delivery.messages_of(match)
            announcement = void_announcement(localizer, messages.view, reply.caller.player)
            self.club.tasks.start(
                self.delivery.notifications.notify(messages, announcement, "void"), f"game {game}, void"
            )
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
