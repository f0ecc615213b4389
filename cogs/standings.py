"""/leaderboard and /profile."""

import re
from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club import names
from bot.club.standings.boards import ALL_TIME, Board, read_page
from bot.club.standings.profiles import read_profile
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click
from bot.interactions.reply import Reply, player_of
from bot.interactions.slash import command, translatable
from bot.model.errors import Refusal
from bot.screens.leaderboard import PERIODS, leaderboard_screen
from bot.screens.profile import RECENT_SHOWN, profile_screen

_PERIOD = re.compile(r"all|month|season( [0-9]{1,6})?")


class Standings(BaseCog):
    @command("leaderboard", board=Board, period=PERIODS)
    async def leaderboard(
        self,
        reply: Reply,
        board: str = Board.RATING,
        period: str = ALL_TIME,
        season: app_commands.Range[int, 1, 999_999] | None = None,
    ) -> None:
        await self.page(reply, Board(board), f"season {season}" if season else period, 0)

    @click("board")
    async def page(self, reply: Reply, board: Board, period: str, number: int) -> None:
        if not _PERIOD.fullmatch(period):
            raise Refusal("unknown-button")
        page = await read_page(self.club, reply.caller, board, period, number)
        await reply.show(leaderboard_screen(reply.localizer, page))

    @click("boards")
    async def other_board(self, reply: Reply, period: str, board: Board) -> None:
        await self.page(reply, board, period, 0)

    @click("periods")
    async def other_period(self, reply: Reply, board: Board, period: str) -> None:
        await self.page(reply, board, period, 0)

    @command("profile")
    async def profile(self, reply: Reply, member: discord.User | None = None) -> None:
        await self._profile(reply, member or reply.member)

    async def _profile(self, reply: Reply, user: discord.abc.User) -> None:
        if isinstance(user, discord.Member):
            await names.refresh(self.club, reply.caller.guild_id, player_of(user))
        profile = await read_profile(self.club, reply.caller, player_of(user))
        recent = await self.visible_results(
            reply, profile.recent, RECENT_SHOWN, own=user.id == reply.member.id
        )
        await reply.private(
            await self.drawn(reply, profile_screen(reply.localizer, profile._replace(recent=recent)))
        )

    async def profile_menu(self, interaction: discord.Interaction[Any], member: discord.User) -> None:
        await self.handler.run(interaction, "profile menu", lambda reply: self._profile(reply, member))


async def setup(bot: EcarteBot) -> None:
    cog = Standings(bot.services)
    await bot.add_cog(cog)
    # A cog cannot declare a context menu. discord.py removes this one when the extension is unloaded.
    bot.tree.add_command(
        app_commands.ContextMenu(name=translatable("menu-profile"), callback=cog.profile_menu)
    )
