"""What a moderator decides about members and results: hiding, bars, voids, seasons, Disqualify and Export."""

import asyncio
from functools import partial

from bot.club import disqualifying, moderation, names
from bot.club.games.views import match_view
from bot.club.standings import export, seasons
from bot.club.work import Cost
from bot.interactions.base_cog import BaseCog, require_moderator
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply, player_of
from bot.model.errors import Refusal
from bot.model.settings import Activity
from bot.model.terms import Player
from bot.screens.clubhouse.admin import (
    HIDDEN,
    Restrictions,
    admin_screen,
    bar_question,
    member_screen,
    members_screen,
)
from bot.screens.clubhouse.disqualify import chooser_screen, preview_screen
from bot.screens.clubhouse.export import export_screen
from bot.screens.events.questions import with_own_stake
from bot.screens.localizer import Localizer
from bot.screens.notices import confirmation, sentence, void_question
from bot.screens.parts import click_id, screen
from bot.screens.standings.leaderboard import moved_title_announcement, season_announcement

MAX_UPLOAD = 10_000_000  # bytes, in any server


class Moderating(BaseCog):
    @click("admin-bars")
    async def show_members(self, reply: Reply) -> None:
        require_moderator(reply)
        await reply.show(members_screen(reply.localizer, await self._restrictions(reply)))

    async def _restrictions(self, reply: Reply) -> Restrictions:
        barred = await moderation.barred_members(self.club, reply.caller.guild_id)
        hidden = await moderation.hidden_members(self.club, reply.caller.guild_id)
        return {HIDDEN: hidden} | {str(activity): players for activity, players in barred.items()}

    async def _restrictions_on(self, reply: Reply, player: Player) -> set[str]:
        member = self.club, reply.caller.guild_id, player.id
        return {*await moderation.bars_on(*member), *[HIDDEN] * await moderation.is_hidden(*member)}

    async def _member(self, reply: Reply, user: str) -> Player:
        """A member who has played here, even if they have left, or else any member who is not a bot."""
        require_moderator(reply)
        user_id = parse_part(int, user)
        if player := await names.known(self.club, reply.caller.guild_id, user_id):
            return player
        if (member := await self.delivery.visibility.member(reply.member.guild, user_id)) is None:
            raise Refusal("unknown-member")
        if member.bot:
            raise Refusal("bot-member", name=player_of(member))
        return player_of(member)

    @click("admin-member")
    async def show_member(self, reply: Reply, _menu: int, user: str) -> None:
        player = await self._member(reply, user)
        await reply.show(member_screen(reply.localizer, player, await self._restrictions_on(reply, player)))

    @click("admin-bar-ask")
    async def ask_to_bar(self, reply: Reply, user: str) -> None:
        player = await self._member(reply, user)
        at_stake = await moderation.places_at_stake_in_bar(self.club, reply.caller, player)
        await reply.show(with_own_stake(reply.localizer, bar_question(reply.localizer, player), at_stake))

    @click("admin-restrict")
    async def restrict(self, reply: Reply, what: str, on: int, user: str) -> None:
        player = await self._member(reply, user)
        if what == HIDDEN:
            await moderation.hide(self.club, reply.caller.guild_id, player, hidden=bool(on))
        else:
            await moderation.bar(self.club, reply.caller, player, parse_part(Activity, what), barred=bool(on))
        await self.show_member(reply, 0, user)

    @click("admin-disqualify")
    async def choose_whom_to_disqualify(self, reply: Reply) -> None:
        require_moderator(reply)
        await reply.show(
            chooser_screen(reply.localizer, await disqualifying.candidates(self.club, reply.caller.guild_id))
        )

    @click("disqualify")
    async def preview_disqualifying(self, reply: Reply, _menu: int, user: str) -> None:
        await self._preview(reply, _user_id(user))

    async def _preview(self, reply: Reply, user_id: int, *, outdated: bool = False) -> None:
        require_moderator(reply)
        reply.may_take_long()
        preview = await disqualifying.preview(self.club, reply.caller, user_id)
        if not _sees_all(reply):
            recent = await self.visible_results(reply, preview.recent, len(preview.recent), own=False)
            preview = preview._replace(recent=recent)
        await reply.show(preview_screen(reply.localizer, preview, user_id, outdated=outdated))

    @click("disqualify-sure")
    async def disqualify(self, reply: Reply, user: str, season: int, last_game: GameId) -> None:
        require_moderator(reply)
        reply.may_take_long()
        if made := await disqualifying.disqualify(self.club, reply.caller, _user_id(user), season, last_game):
            await reply.show(
                sentence(reply.localizer, "disqualify.voided", name=made.player, games=made.games)
            )
        else:
            await self._preview(reply, _user_id(user), outdated=True)

    @click("admin-export")
    async def export(self, reply: Reply) -> None:
        require_moderator(reply)
        reply.may_take_long()
        seen_among = partial(self.delivery.visibility.seen_among, reply.member, reply.channel_id)
        async with self.services.work.turn(reply.member.id, Cost.EXPORT):
            found = await export.read(
                self.club, reply.caller.guild_id, None if _sees_all(reply) else seen_among
            )
            files = await asyncio.to_thread(
                export_screen, reply.localizer, reply.interaction.locale.value, found, MAX_UPLOAD
            )
        await reply.download(files)

    @click("void")
    async def void(self, reply: Reply, game: GameId) -> None:
        require_moderator(reply)
        match = await self.club.find(reply.caller.guild_id, game)
        moderation.check_voidable(match)
        shown = match_view(match) if await self.may_see(reply, match) else None
        at_stake = await moderation.places_at_stake_in_void(self.club, reply.caller, game)
        await reply.private(
            with_own_stake(reply.localizer, void_question(reply.localizer, game, shown), at_stake)
        )

    @click("void-sure")
    async def void_for_sure(self, reply: Reply, game: GameId) -> None:
        require_moderator(reply)
        reply.may_take_long()
        localizer = Localizer(await self.public_language(reply))
        _, moved_title = await moderation.void(self.club, reply.caller.guild_id, game, reply.member.id)
        await reply.show(sentence(reply.localizer, "admin.voided", game=game))
        if moved_title:
            await reply.public(moved_title_announcement(localizer, *moved_title))

    @click("season")
    async def close_season(self, reply: Reply, season: int) -> None:
        require_moderator(reply)
        question = reply.localizer("season.question", season=season)
        label = reply.localizer("season.close-sure")
        await reply.show(confirmation(reply.localizer, question, label, click_id("season-sure", season)))

    @click("season-sure")
    async def close_season_for_sure(self, reply: Reply, season: int) -> None:
        require_moderator(reply)
        localizer = Localizer(await self.public_language(reply))
        podium = await seasons.close(self.club, reply.caller.guild_id, season)
        next_page = admin_screen(reply.localizer, await self.club.server(reply.caller.guild_id))
        closed = screen(reply.localizer("season.closed", season=season), *next_page.parts)
        await reply.share(season_announcement(localizer, season, podium), closed)


def _sees_all(reply: Reply) -> bool:
    """No channel is hidden from an administrator, so they could also see one that has been deleted."""
    return reply.interaction.permissions.administrator


def _user_id(text: str) -> int:
    """A member's id, which is below zero if they have erased their data."""
    if abs(user_id := parse_part(int, text)) >= 2**63:
        raise Refusal("unknown-button")
    return user_id
