"""What a moderator can do."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from bot.club.club import Caller, Club
from bot.club.clubhouse import calendar
from bot.club.coach import daily_standings
from bot.club.days import in_zone
from bot.club.events import drops, publishing, schedule
from bot.club.events.own_interest import Sanction, gains_by
from bot.club.games import moves
from bot.club.games.flow import happen
from bot.club.standings import boards, recording, seasons
from bot.model.errors import Refusal
from bot.model.event import Event, Ruling
from bot.model.happenings import Stopped
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.scores import BoardEntry
from bot.model.settings import Activity
from bot.model.terms import Player, Status
from bot.model.wait import EndReason
from bot.store import bars, erasures, settings, titles


class Voided(NamedTuple):
    match: Match
    moved_title: tuple[int, list[BoardEntry]] | None  # a closed season that it decided, and its new podium


def check_voidable(match: Match) -> None:
    if match.status is Status.VOID:
        raise Refusal("already-void", game=match.id)
    if not match.status.live and match.status is not Status.FINISHED:
        raise Refusal("nothing-to-void", game=match.id)


async def places_at_stake_in_void(club: Club, moderator: Caller, game_id: int) -> list[int]:
    """The event, if any, in which the moderator would give up their place by voiding this game."""
    async with club.change() as change:
        affected = await publishing.of_games(change, moderator.guild_id, [game_id])
    return [each.id for each in affected if gains_by(each, moderator.player.id, Sanction(voided=[game_id]))]


async def void(club: Club, guild_id: int, game_id: int, moderator_id: int) -> Voided:
    """End a game unrated, or take a finished one out of every rating, board and title."""
    async with club.change() as change:
        sql, match, moved_title = change.sql, await change.find(guild_id, game_id), None
        check_voidable(match)
        affected = await publishing.of_games(change, guild_id, [game_id])
        await drops.impose(change, affected, moderator_id, Sanction(voided=[game_id]))
        match = await change.find(guild_id, game_id)  # a moderator who stood down may have forfeited it
        if not match.private:
            await change.owe(Item(guild_id, Owed.VOID, game_id, user_id=moderator_id))
        season = await titles.season_of(sql, game_id)
        await boards.note_week(sql, guild_id, change.now)
        await recording.strike_out(sql, guild_id, [game_id])
        if season and season < (await settings.load_server(sql, guild_id)).season:
            before = await titles.holders(sql, guild_id, season)
            podium = await seasons.crown(change, guild_id, season)
            if await titles.holders(sql, guild_id, season) != before:
                moved_title = season, podium
        return Voided(await happen(change, match, Stopped(EndReason.VOID)), moved_title)


async def configure(
    club: Club,
    guild_id: int,
    *,
    by: int = 0,
    automatic: str | None = None,
    allows: Callable[[int], bool] = lambda _: True,
    **choices: Any,
) -> list[Event]:
    """Change the named settings of a server, and leave the rest. Returns the weekly events that this moved.

    `by` is the moderator, and `automatic` is the language that events take if the server's is unset. With a
    new list of channels, `allows` says whether it includes a channel or thread.
    """
    async with club.change() as change:
        change.actor_id = by
        before = server = await settings.load_server(change.sql, guild_id)
        if "pace" in choices:
            choices["offer_friendly"] = False
        if "time_zone" in choices:
            choices["zone_in_doubt"] = False
        if (zone := choices.get("time_zone", server.time_zone)) != server.time_zone:
            server = await in_zone(change.sql, guild_id, server, zone, change.now)
        await settings.save_server(change.sql, guild_id, server := replace(server, **choices))
        if choices.keys() & {"time_zone", "digest", "season_length"}:
            await calendar.reschedule(change, guild_id, server)
        if "champion_role_id" in choices:
            await change.owe(Item(guild_id, Owed.ROLE))
        if server.language != before.language and (language := server.language or automatic):
            await schedule.follow_language(change, guild_id, language)
        change.touch(guild_id)
        return await schedule.follow_settings(change, guild_id, before, server, allows)


async def hide(club: Club, guild_id: int, player: Player, *, hidden: bool) -> None:
    async with club.change() as change:
        await settings.set_hidden(change.sql, guild_id, player, hidden)
        await change.owe(Item(guild_id, Owed.ROLE))  # it would name a hidden champion
        await daily_standings.redraw_those_with(change, guild_id, player.id)
        change.touch(guild_id)


async def hidden_members(club: Club, guild_id: int) -> list[Player]:
    return await settings.hidden_members(club.database.read, guild_id)


async def places_at_stake_in_bar(club: Club, moderator: Caller, player: Player) -> list[int]:
    """The events in which the moderator would give up their place by barring this member from playing."""
    async with club.change() as change:
        entered = await drops.entered_by(change, moderator.guild_id, player.id)
    return [
        each.id for each in entered if gains_by(each, moderator.player.id, Sanction(Ruling.BAR, [player.id]))
    ]


async def bar(club: Club, moderator: Caller, player: Player, activity: Activity, *, barred: bool) -> None:
    """Any bar ends a member's weekly series. A bar from playing also ends their challenges and entries."""
    guild_id = moderator.guild_id
    async with club.change() as change:
        await settings.enrol(change.sql, guild_id, player)
        await bars.set_barred(change.sql, guild_id, player.id, activity, barred=barred)
        if barred:
            await schedule.end_series_of(change, guild_id, player.id)
        if activity is Activity.PLAYING and not barred:
            await drops.after_a_lifted_bar(change, moderator, player)
        elif activity is Activity.PLAYING:
            entered = await drops.entered_by(change, guild_id, player.id)
            await drops.impose(change, entered, moderator.player.id, Sanction(Ruling.BAR, [player.id]))
            for match in await change.matches_of(guild_id, player.id):
                if (
                    match.game is None
                    and (match.event_id is None or match.status is Status.OFFERED)
                    and (seat := match.seat_of(player.id)) is not None
                ):
                    await moves.leave(change, match, seat)


async def barred_members(club: Club, guild_id: int) -> dict[Activity, list[Player]]:
    return {activity: await bars.barred(club.database.read, guild_id, activity) for activity in Activity}


async def bars_on(club: Club, guild_id: int, user_id: int) -> set[Activity]:
    """This includes the bars from before an erasure, since they come back with the member."""
    sql = club.database.read
    ids = await erasures.ids_of(sql, guild_id, user_id)
    known = ids[:1] if await settings.name_of(sql, guild_id, user_id) is not None else ids[1:2]
    return {each for each in Activity for own in known if await bars.is_barred(sql, guild_id, own, each)}


async def is_hidden(club: Club, guild_id: int, user_id: int) -> bool:
    sql = club.database.read
    known = await settings.name_of(sql, guild_id, user_id) is not None
    return await (settings.is_hidden if known else erasures.is_hidden)(sql, guild_id, user_id)
