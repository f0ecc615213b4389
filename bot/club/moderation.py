"""What a moderator can do."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.club.club import Club
from bot.club.clubhouse import calendar
from bot.club.events import entries
from bot.club.games import moves
from bot.club.standings import boards, recording, seasons
from bot.model.errors import Refusal
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.scores import Entry
from bot.model.settings import Activity, Server
from bot.model.terms import Player, Status
from bot.store import bars, settings, titles


class Voided(NamedTuple):
    match: Match
    moved_title: tuple[int, list[Entry]] | None  # a closed season that it had decided, and its new podium


def check_voidable(match: Match) -> None:
    if match.status is Status.VOID:
        raise Refusal("already-void", game=match.id)
    if not match.status.live and match.status is not Status.FINISHED:
        raise Refusal("nothing-to-void", game=match.id)


async def void(club: Club, guild_id: int, game_id: int, moderator_id: int) -> Voided:
    """End a game unrated, or take a finished one out of every rating, board and title."""
    async with club.change() as change:
        sql, match, moved_title = change.sql, await change.find(guild_id, game_id), None
        check_voidable(match)
        if not match.private:
            await change.owe(Item(guild_id, Owed.VOID, game_id, user_id=moderator_id))
        season = await titles.season_of(sql, game_id)
        await boards.note_week(sql, guild_id, change.now)
        await recording.strike_out(sql, match)
        if season and season < (await settings.load_server(sql, guild_id)).season:
            before = await titles.holders(sql, guild_id, season)
            podium = await seasons.crown(change, guild_id, season)
            if await titles.holders(sql, guild_id, season) != before:
                moved_title = season, podium
        return Voided(await change.save(replace(match, status=Status.VOID, ratings=None)), moved_title)


async def configure(club: Club, guild_id: int, **choices: Any) -> Server:
    """Change the named settings of a server, and leave the rest."""
    async with club.change() as change:
        server = replace(await settings.load_server(change.sql, guild_id), **choices)
        await settings.save_server(change.sql, guild_id, server)
        if choices.keys() & {"time_zone", "digest", "season_length"}:
            await calendar.reschedule(change, guild_id, server)
        if "champion_role_id" in choices:
            await change.owe(Item(guild_id, Owed.ROLE))
        change.touch(guild_id)
        return server


async def hide(club: Club, guild_id: int, player: Player, *, hidden: bool) -> None:
    async with club.change() as change:
        await settings.set_hidden(change.sql, guild_id, player, hidden)
        await change.owe(Item(guild_id, Owed.ROLE))  # it would name a hidden champion
        change.touch(guild_id)


async def hidden_members(club: Club, guild_id: int) -> list[Player]:
    return await settings.hidden_members(club.database.read, guild_id)


async def bar(club: Club, guild_id: int, player: Player, activity: Activity, *, barred: bool) -> None:
    """One who may not play loses their challenges and their places in events. A dealt game is played out."""
    async with club.change() as change:
        await settings.enrol(change.sql, guild_id, player)
        await bars.set_barred(change.sql, guild_id, player.id, activity, barred=barred)
        if barred and activity is Activity.PLAYING:
            await entries.drop_from_all(change, guild_id, player)
            for match in await change.matches_of(guild_id, player.id):
                if match.game is None and (seat := match.seat_of(player.id)) is not None:
                    await moves.leave(change, match, seat)


async def barred_members(club: Club, guild_id: int) -> dict[Activity, list[Player]]:
    return {activity: await bars.barred(club.database.read, guild_id, activity) for activity in Activity}
