"""What a profile says about a member."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.club.club import Caller, Club
from bot.club.standings.boards import ALL_TIME, Board, listing_of
from bot.model.results import Feats, Recent, Tally
from bot.model.scores import Key, Score
from bot.model.terms import COMPUTER_ID, Player
from bot.store import placings, results, scores, settings, titles

HISTORY = 100  # rated games in the plot
RECENT = 25  # games looked at; the asker may not be allowed to see them all


class Profile(NamedTuple):
    player: Player
    lines: dict[str, Score]  # their all-time line on each board
    place: int | None  # on the rating board
    history: list[int]  # the rating before the first game plotted, then after each
    record: Tally
    practice: Tally
    feats: Feats
    against_asker: Tally | None
    recent: list[Recent]
    titles: list[int]  # the seasons that they won
    podiums: Mapping[str, Sequence[int]] = {}  # how often first, second and third
    hidden: bool = False  # by a moderator, so it is not for sharing


async def recent_games(club: Club, guild_id: int, user_id: int) -> list[Recent]:
    return await results.recent(club.database.read, guild_id, user_id, RECENT)


async def read_profile(club: Club, caller: Caller, player: Player) -> Profile:
    sql, guild_id = club.database.read, caller.guild_id
    lines = await scores.load(sql, guild_id, player.id, (ALL_TIME,))
    entry = None
    if Key(ALL_TIME, Board.RATING) in lines:
        entry = await scores.entry_of(
            sql, await listing_of(sql, guild_id, Board.RATING, ALL_TIME, club.now()), player
        )
    rated = await results.rated_of(sql, guild_id, player.id, most=HISTORY)
    history = [round(result.mu or 0) for result in rated]
    record, feats = await results.career(sql, guild_id, player.id)
    asker = caller.player.id
    return Profile(
        player=player,
        lines={key.board: score for key, score in lines.items()},
        place=entry.place if entry else None,
        history=[history[0] - (rated[0].change or 0), *history] if rated else [],
        record=record,
        practice=await results.head_to_head(sql, guild_id, player.id, COMPUTER_ID),
        feats=feats,
        against_asker=None
        if asker == player.id
        else await results.head_to_head(sql, guild_id, player.id, asker),
        titles=await titles.seasons_won(sql, guild_id, player.id),
        recent=await recent_games(club, guild_id, player.id),
        podiums=await placings.podiums(sql, guild_id, player.id),
        hidden=await settings.is_hidden(sql, guild_id, player.id),
    )


async def page_of_games(club: Club, guild_id: int, user_id: int, page: int) -> tuple[list[Recent], bool]:
    """A member's games, the newest on page 0, and whether there are older ones."""
    found = await results.recent(club.database.read, guild_id, user_id, RECENT + 1, page * RECENT)
    return found[:RECENT], len(found) > RECENT
