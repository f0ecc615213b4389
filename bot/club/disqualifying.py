"""Voids all of one member's games of the season, finished or not, in one step."""

from collections import Counter
from typing import NamedTuple

from bot.club.club import Caller, Change, Club
from bot.club.events import drops, publishing
from bot.club.events.own_interest import Sanction, gains_by
from bot.club.games.flow import happen
from bot.club.standings import boards, recording, seasons
from bot.model.errors import Refusal
from bot.model.event import Ruling
from bot.model.happenings import Stopped
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.results import Disqualification, Recent, Result
from bot.model.terms import Player, Status
from bot.model.wait import EndReason
from bot.store import disqualifications, erasures, placings, results, settings
from bot.store.database import Sql

RECENT = OFFERED = 25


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
    unfinished: int
    at_stake: list[int]  # the events in which the moderator would give up their own place


async def candidates(club: Club, guild_id: int) -> list[Player]:
    """The season's first players by club points, whether or not they are still here."""
    season = (await club.server(guild_id)).season
    return [entry.player for entry in await seasons.contenders(club.database.read, guild_id, season, OFFERED)]


async def _results(sql: Sql, guild_id: int, user_id: int, season: int) -> list[Result]:
    """A member's results of the season, the latest first, including any from before an erasure."""
    ids = await erasures.ids_of(sql, guild_id, user_id)
    found = [result for each in ids for result in await results.of_season(sql, guild_id, each, season)]
    if not found:
        raise Refusal("nothing-to-disqualify", season=season)
    return sorted(found, key=lambda result: -result.number)


async def _unfinished(change: Change, guild_id: int, user_id: int) -> list[Match]:
    own = await change.matches_of(guild_id, user_id)
    return [each for each in own if each.status is not Status.OFFERED and not each.is_practice]


def _sanction(played: list[Result], unfinished: list[Match], user_id: int) -> Sanction:
    game_ids = {result.game_id for result in played} | {match.id for match in unfinished}
    return Sanction(Ruling.DISQUALIFIED, {user_id, *(result.user_id for result in played)}, game_ids)


async def preview(club: Club, moderator: Caller, user_id: int) -> Preview:
    sql, guild_id = club.database.read, moderator.guild_id
    season = (await club.server(guild_id)).season
    played = await _results(sql, guild_id, user_id, season)
    async with club.change() as change:
        unfinished = await _unfinished(change, guild_id, user_id)
        sanction = _sanction(played, unfinished, user_id)
        affected = await publishing.of_games(change, guild_id, sanction.voided)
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
        unfinished=len(unfinished),
        at_stake=[each.id for each in affected if gains_by(each, moderator.player.id, sanction)],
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
        sanction = _sanction(played, await _unfinished(change, guild_id, user_id), user_id)
        affected = await publishing.of_games(change, guild_id, sanction.voided)
        await drops.impose(change, affected, moderator.player.id, sanction)
        matches = [await change.find(guild_id, result.game_id) for result in played]
        await boards.note_week(sql, guild_id, change.now)
        await recording.strike_out(sql, guild_id, [match.id for match in matches])
        for match in matches:  # their tables are edited a few at a time, through the outbox
            await happen(change, match, Stopped(EndReason.VOID), quietly=True)
            if match.table_id:
                await change.owe(Item(guild_id, Owed.TABLE, match.id))
        unfinished = await _unfinished(change, guild_id, user_id)  # without those forfeited just now
        for match in unfinished:  # their opponents are waiting, so each is told
            await change.owe(Item(guild_id, Owed.VOID, match.id, user_id=moderator.player.id))
            await happen(change, match, Stopped(EndReason.VOID))
        name = await settings.name_of(sql, guild_id, played[0].user_id)
        made = Disqualification(Player(played[0].user_id, name or ""), season, len(matches) + len(unfinished))
        number = await disqualifications.add(sql, guild_id, made)
        await change.owe(Item(guild_id, Owed.DISQUALIFIED, number, last_game, moderator.player.id))
        change.touch(guild_id)
        return made


async def load(club: Club, number: int) -> Disqualification | None:
    return await disqualifications.load(club.database.read, number)
