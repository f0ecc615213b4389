"""/leaderboard and /profile."""

import re
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club import names
from bot.club.standings.boards import ALL_TIME, Board, Page, others_than, read_page
from bot.club.standings.friends import Friends, ReadersSight, games_under_way, read_friends
from bot.club.standings.league import read_league
from bot.club.standings.profiles import Profile, read_profile
from bot.interactions.base_cog import MAX_CHOICES, BaseCog
from bot.interactions.clicks import click, parse_part
from bot.interactions.reply import Reply, player_of
from bot.interactions.slash import command, translatable
from bot.model.errors import Refusal
from bot.model.terms import Player
from bot.screens.events.arena import league_screen
from bot.screens.parts import Screen
from bot.screens.standings.leaderboard import LEAGUE, PERIODS, leaderboard_screen, shared_board
from bot.screens.standings.profile import RECENT_SHOWN, profile_screen, shared_profile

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
        await reply.show(await self._screen(reply, await self._page(reply, board, period, number)))

    async def _screen(self, reply: Reply, page: Page, *, shared: bool = False) -> Screen:
        guild_id, sight = reply.caller.guild_id, ReadersSight(partial(self.sees_channel, reply))
        friends = await self._friends(reply, page, sight)
        live = await games_under_way(self.club, guild_id, sight, MAX_CHOICES) if friends else ()
        others = await others_than(self.club, guild_id, page)
        return leaderboard_screen(reply.localizer, page, others, friends, live, shared=shared)

    async def _friends(self, reply: Reply, page: Page, sight: ReadersSight) -> Friends | None:
        """The friends' records, which are shown only at the top of the default board."""
        is_first = (page.board, page.period) == (Board.RATING, ALL_TIME)
        return await read_friends(self.club, reply.caller.guild_id, sight) if is_first else None

    async def _page(self, reply: Reply, board: Board, period: str, number: int) -> Page:
        if not _PERIOD.fullmatch(period):
            raise Refusal("unknown-button")
        return await read_page(self.club, reply.caller, board, period, number)

    @click("share-board")
    async def share_board(self, reply: Reply, board: Board, period: str) -> None:
        async def readers_see(channel_id: int) -> bool:
            return self.delivery.visibility.readers_see(reply.channel_id, channel_id)

        page = await self._page(reply, board, period, 0)
        friends = await self._friends(reply, page, ReadersSight(readers_see))
        if not (page.entries or friends):
            raise Refusal("nothing-to-share")
        public = shared_board(await self.localizer_for_posting(reply), page, reply.caller.player, friends)
        with self.services.flood.posted_once(reply, public):
            await reply.share(public, await self._screen(reply, page, shared=True))

    @click("boards")
    async def other_board(self, reply: Reply, period: str, board: str) -> None:
        if board == LEAGUE:
            await self.league(reply, (await self.club.server(reply.caller.guild_id)).season)
        else:
            await self.page(reply, parse_part(Board, board), period, 0)

    @click("periods")
    async def other_period(self, reply: Reply, board: Board, period: str) -> None:
        await self.page(reply, board, period, 0)

    @click("league")
    async def league(self, reply: Reply, season: int) -> None:
        """0 is the present season."""
        shown = league_screen(
            reply.localizer, await read_league(self.club, reply.caller.guild_id, season), reply.member.id
        )
        await (reply.show if season else reply.private)(shown)

    @command("profile")
    async def profile(self, reply: Reply, member: discord.User | None = None) -> None:
        await self._profile(reply, member or reply.member)

    async def _profile(self, reply: Reply, user: discord.abc.User) -> None:
        if isinstance(user, discord.Member):
            await names.refresh(self.club, reply.caller.guild_id, player_of(user))
        profile = await self._read_profile(reply, player_of(user))
        await reply.private(await self.drawn(reply, profile_screen(reply.localizer, profile)))

    async def _read_profile(self, reply: Reply, player: Player) -> Profile:
        profile = await read_profile(self.club, reply.caller, player)
        recent = await self.visible_results(
            reply, profile.recent, RECENT_SHOWN, own=player.id == reply.member.id
        )
        return profile._replace(recent=recent)

    @click("share-profile")
    async def share_profile(self, reply: Reply, user: str) -> None:
        player = await names.known(self.club, reply.caller.guild_id, parse_part(int, user))
        if player is None or (profile := await self._read_profile(reply, player)).hidden:
            raise Refusal("nothing-to-share")
        public = shared_profile(await self.localizer_for_posting(reply), profile, reply.caller.player)
        own = profile_screen(reply.localizer, profile, shared=True)
        with self.services.flood.posted_once(reply, public):
            await reply.share(await self.drawn(reply, public), await self.drawn(reply, own))

    async def profile_menu(self, interaction: discord.Interaction[Any], member: discord.User) -> None:
        await self.handler.run(interaction, "profile menu", lambda reply: self._profile(reply, member))


async def setup(bot: EcarteBot) -> None:
    cog = Standings(bot.services)
    await bot.add_cog(cog)
    # A cog cannot declare a context menu. discord.py removes this one when the extension is unloaded.
    bot.tree.add_command(
        app_commands.ContextMenu(name=translatable("menu-profile"), callback=cog.profile_menu)
    )
