"""Voids all of one member's games of the season, in one step."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot.club.club import Caller, Club
from bot.club.events import drops
from bot.club.standings import boards, recording, seasons
from bot.model.errors import Refusal
from bot.model.owed import Item, Owed
from bot.model.results import Disqualification, Recent, Result
from bot.model.terms import Player, Status
from bot.store import disqualifications, erasures, placings, results, settings
from bot.store.database import Sql

RECENT = 25


class Preview(NamedTuple):
    """What disqualifying a member would change."""

    player: Player
    season: int
    games: int
    won: int
    last_game: int
    recent: list[Recent]
    points: list[tuple[Player, int]]  # by how much each player's club points change, the largest first
    leaders: tuple[list[Player], list[Player]]  # of the season: now, and afterwards
    medals: int
    league_points: int


async def candidates(club: Club, guild_id: int) -> list[Player]:
    """The season's players by club points, whether or not they are still here."""
    season = (await club.server(guild_id)).season
    return [entry.player for entry in await seasons.contenders(club.database.read, guild_id, season)]


async def _results(sql: Sql, guild_id: int, user_id: int, season: int) -> list[Result]:
    """The latest first, with those from before an erasure."""
    ids = await erasures.ids_of(sql, guild_id, user_id)
    found = [result for each in ids for result in await results.of_season(sql, guild_id, each, season)]
    if not found:
        raise Refusal("nothing-to-disqualify", season=season)
    return sorted(found, key=lambda result: -result.number)


async def preview(club: Club, guild_id: int, user_id: int) -> Preview:
    sql, season = club.database.read, (await club.server(guild_id)).season
    played = await _results(sql, guild_id, user_id, season)
    players = {each.id: each for each in await settings.members(sql, guild_id, erased=True)}
    changes, games_lost = Counter[int](), Counter[int]()
    for result in (each for each in played if each.mu is not None):
        value = result.value if result.won else -result.value
        changes.update({result.user_id: -value, result.opponent_user_id: value})
        games_lost.update((result.user_id, result.opponent_user_id))
    entries = await seasons.contenders(sql, guild_id, season)
    after = {
        each.player: each.score.score + changes[each.player.id]
        for each in entries
        if each.score.games > games_lost[each.player.id]
    }
    most, own_ids = max(after.values(), default=0), {result.user_id for result in played}
    won = [await placings.won_in(sql, guild_id, each, season) for each in own_ids]
    game_ids = {result.game_id for result in played}
    return Preview(
        player=players[played[0].user_id],
        season=season,
        games=len(played),
        won=sum(result.won for result in played),
        last_game=played[0].game_id,
        recent=[
            each
            for each in await results.recent(sql, guild_id, played[0].user_id, RECENT)
            if each.game_id in game_ids
        ],
        points=[
            (players[user], by) for user, by in sorted(changes.items(), key=lambda pair: -abs(pair[1])) if by
        ],
        leaders=(
            [each.player for each in entries if each.place == 1],
            [each for each in after if after[each] == most],
        ),
        medals=sum(medals for medals, _ in won),
        league_points=sum(points for _, points in won),
    )


async def disqualify(
    club: Club, moderator: Caller, user_id: int, season: int, last_game: int
) -> Disqualification | None:
    """Nothing happens if they have finished a game since the preview, which `last_game` comes from."""
    guild_id = moderator.guild_id
    async with club.change() as change:
        sql = change.sql
        if season != (await settings.load_server(sql, guild_id)).season:
            raise Refusal("season-closed", season=season)
        if (played := await _results(sql, guild_id, user_id, season))[0].game_id != last_game:
            return None
        matches = {result.game_id: await change.find(guild_id, result.game_id) for result in played}
        for own_id in {result.user_id for result in played}:
            entered = {
                each.event_id
                for each in matches.values()
                if each.event_id and each.seat_of(own_id) is not None
            }
            await drops.after_disqualification(change, guild_id, own_id, entered)
        await boards.note_week(sql, guild_id, change.now)
        await recording.strike_out(sql, guild_id, matches.values())
        for match in matches.values():  # their tables are edited a few at a time, through the outbox
            await change.save(replace(match, status=Status.VOID, ratings=None), quietly=True)
            if match.table_id:
                await change.owe(Item(guild_id, Owed.TABLE, match.id))
        name = await settings.name_of(sql, guild_id, played[0].user_id)
        made = Disqualification(Player(played[0].user_id, name or ""), season, len(matches))
        number = await disqualifications.add(sql, guild_id, made)
        await change.owe(Item(guild_id, Owed.DISQUALIFIED, number, last_game, moderator.player.id))
        change.touch(guild_id)
        return made


async def load(club: Club, number: int) -> Disqualification | None:
    return await disqualifications.load(club.database.read, number)
