"""Enters a result with its ratings and boards, and rebuilds them when one is taken out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from bot.club.club import Change
from bot.club.standings import accuracy, rerating
from bot.club.standings.boards import (
    ALL_TIME,
    PAGE_SIZE,
    PLAYERS_BOARDS,
    Board,
    after_game,
    is_provisional_score,
    listing_of,
    note_week,
    periods_of,
)
from bot.club.standings.ratings import (
    GAMES_TO_ESTABLISH,
    OPPONENTS_TO_ESTABLISH,
    Rating,
    is_provisional,
    opponents_needed,
)
from bot.model.match import Match
from bot.model.results import Backing, Feats, Result
from bot.model.scores import Key, Score
from bot.model.terms import COMPUTER_ID, RatingChange
from bot.rules.deal import Phase
from bot.rules.game import Game
from bot.rules.scoring import TRICKS_FOR_THE_POINT, VOLE
from bot.rules.seats import SEATS, BySeat, Seat, other
from bot.rules.tricks import count_tricks
from bot.store import erasures, milestones, results, scores, settings
from bot.store.database import Sql


def feats_of(game: Game, seat: Seat) -> Feats:
    counts: Counter[str] = Counter()
    for deal in game.deals:
        counts["kings"] += deal.king == seat
        if deal.phase is Phase.OVER:
            tricks = count_tricks(deal.tricks)[seat]
            counts["voles"] += tricks == VOLE
            if deal.liable == seat:
                risk = "refused" if deal.dealer == seat else "stood"
                counts[risk] += 1
                counts[f"{risk}_paid"] += tricks >= TRICKS_FOR_THE_POINT
    return Feats(**counts)


async def enter(change: Change, match: Match, game: Game) -> Match:
    """Store a finished game's results. Returns the match with its ratings and all else that follows."""
    ratings = await _store(change, match, game)
    head_to_head = await results.wins_up_to(change.sql, match.id, match.host.id)
    reached = await milestones.load(change.sql, match.id)
    return replace(match, ratings=ratings, head_to_head=head_to_head, milestones=reached)


async def _store(change: Change, match: Match, game: Game) -> BySeat[RatingChange] | None:
    assert game.outcome is not None
    sql, guild_id, (winner, value, _) = change.sql, match.place.guild_id, game.outcome
    number = await results.next_number(sql, guild_id)
    season = (await settings.load_server(sql, guild_id)).season
    first, second = (
        Result(
            guild_id,
            match.players[seat].id,
            number,
            match.id,
            match.players[other(seat)].id,
            change.now,
            season,
            seat == winner,
            value,
            *feats_of(game, seat),
        )
        for seat in SEATS
    )
    if match.unrated:
        await results.save(sql, (result for result in (first, second) if result.user_id != COMPUTER_ID))
        return None
    await note_week(sql, guild_id, change.now)
    leaders, winner_id = await _leaders(sql, guild_id, change.now), match.players[winner].id
    before = {player.id: await _rating_of(sql, guild_id, player.id) for player in match.players}
    first, second = [await _noting_earlier_games(sql, result) for result in (first, second)]
    first, second = rerating.rated((first, second), before)
    await results.save(sql, (first, second))
    for result in (first, second):
        lines = await scores.load(sql, guild_id, result.user_id, periods_of(change.now, season))
        if (rating := lines.get(Key(ALL_TIME, Board.RATING))) and not is_provisional_score(rating):
            _count_result(lines, result, provisional=False)
            await scores.save(sql, guild_id, result.user_id, lines)
        else:  # whether this game establishes the rating depends on all the earlier ones
            await recount(sql, guild_id, result.user_id)
    for backing in await results.backings_on(sql, match.id) if any(match.backers) else ():
        lines = await scores.load(sql, guild_id, backing.user_id, periods_of(change.now, season))
        _count_backing(lines, backing)
        await scores.save(sql, guild_id, backing.user_id, lines)
    if leaders and winner_id not in leaders and await _leaders(sql, guild_id, change.now) == [winner_id]:
        await milestones.note_lead(sql, match.id)
    return _shown(first), _shown(second)


async def _leaders(sql: Sql, guild_id: int, now: float) -> list[int]:
    """The members in first place on the board that /leaderboard opens with."""
    listing = await listing_of(sql, guild_id, Board.RATING, ALL_TIME, now)
    return [entry.player.id for entry in await scores.page(sql, listing, 0, PAGE_SIZE) if entry.place == 1]


def _shown(result: Result) -> RatingChange:
    return RatingChange(round(result.mu or 0), result.change or 0)


async def _rating_of(sql: Sql, guild_id: int, user_id: int) -> Rating:
    """A member's rating before a game.

    Erasing one's data never raises it, or a second account could keep losing from 1500.
    """
    for last in await results.rated_of(sql, guild_id, user_id, most=1):
        return Rating(last.mu or 0, last.sigma or 0)
    if first := (await results.first_ratings(sql, guild_id)).get(user_id):  # all their later games are void
        return Rating(*first)
    for erasure in await erasures.of(sql, guild_id, user_id):
        for last in await results.rated_of(sql, guild_id, erasure.anonymous_id, most=1):
            if (erased := Rating(last.mu or 0, last.sigma or 0)).mu >= Rating().mu:
                return Rating()
            await results.set_first_rating(sql, guild_id, user_id, erased)
            return erased
    return Rating()


async def _noting_earlier_games(sql: Sql, result: Result) -> Result:
    ids = await erasures.ids_of(sql, result.guild_id, result.opponent_user_id)
    return result._replace(met_before=await results.met_before(sql, result.guild_id, result.user_id, ids))


def _count_result(lines: dict[Key, Score], result: Result, *, provisional: bool) -> None:
    for period in periods_of(result.ended_at, result.season):
        for board in PLAYERS_BOARDS:
            key = Key(period, board)
            lines[key] = after_game(board, lines.get(key, Score()), result, provisional=provisional)


def _count_backing(lines: dict[Key, Score], backing: Backing) -> None:
    for period in periods_of(backing.ended_at, backing.season):
        score, calls, right, _ = lines.get(Key(period, Board.JUDGES), Score())
        score += 1 if backing.right else -1
        lines[Key(period, Board.JUDGES)] = Score(score, calls + 1, right + backing.right, backing.ended_at)


async def settle_provisional(sql: Sql, guild_id: int) -> None:
    """After a player or a game is taken out, the server's first players may have needed fewer opponents."""
    for user_id in await results.first_players(sql, guild_id, OPPONENTS_TO_ESTABLISH):
        rating = (await scores.load(sql, guild_id, user_id, (ALL_TIME,))).get(Key(ALL_TIME, Board.RATING))
        if rating and rating.games >= GAMES_TO_ESTABLISH:
            await recount(sql, guild_id, user_id)


async def strike_out(sql: Sql, guild_id: int, game_ids: Collection[int]) -> None:
    """Make every rating and board what it would be had these games never been played.

    On a large server, later games' ratings follow within minutes: see `rerating`.
    """
    rated = [result for result in await results.remove(sql, game_ids) if result.mu is not None]
    if not rated:
        return
    await rerating.begin(sql, guild_id, min(result.number for result in rated))
    await milestones.forget_leads(sql, guild_id, min(result.ended_at for result in rated))
    backers = await results.backers(sql, {result.game_id for result in rated})
    for user_id in {*backers, *(result.user_id for result in rated)}:
        await recount(sql, guild_id, user_id)
    await settle_provisional(sql, guild_id)
    await accuracy.strike_out(sql, guild_id, rated)


async def recount(sql: Sql, guild_id: int, user_id: int) -> None:
    """Derive a member's boards from their stored results.

    A rating is established by the first game that meets the conditions of its day, and stays so.
    """
    lines, opponents, provisional = dict[Key, Score](), set[int](), True
    arrivals = (await results.first_players(sql, guild_id, OPPONENTS_TO_ESTABLISH + 1)).values()
    for games, result in enumerate(await results.rated_of(sql, guild_id, user_id), 1):
        if not result.met_before:
            opponents.add(result.opponent_user_id)
        needed = opponents_needed(sum(number <= result.number for number in arrivals))
        provisional = provisional and is_provisional(games, len(opponents), needed)
        _count_result(lines, result, provisional=provisional)
    for backing in await results.backings_of(sql, guild_id, user_id):
        _count_backing(lines, backing)
    await scores.clear(sql, guild_id, user_id, (*PLAYERS_BOARDS, Board.JUDGES))
    await scores.save(sql, guild_id, user_id, lines)
