"""Who may be advised, and on what. Nobody is, on a running game between two members."""

from bot.club.club import Caller, Club, seat_in
from bot.club.coach import daily
from bot.club.work import Cost, WorkQueue
from bot.model.errors import Refusal, Stale
from bot.model.match import Match
from bot.rules.cards import Card, Cards
from bot.rules.deal import Phase
from bot.rules.game import Game
from bot.rules.seats import Seat
from bot.rules.views import public_view, seat_view
from bot.store import coaching, progress, settings
from bot.strategy.coach.hints import Hint, hint
from bot.strategy.coach.odds import Odds, odds, same_but_for_suits
from bot.strategy.coach.review import position_of
from bot.strategy.values import public_chance

_CALLING = (Phase.PROPOSING, Phase.ANSWERING)


async def hint_for(club: Club, work: WorkQueue, match: Match, caller: Caller, move_number: int) -> Hint:
    seat = seat_in(match, caller)
    if not match.is_practice:
        raise Refusal("hint-practice-only")
    if match.game is None or match.turn != seat or match.game.move_number != move_number:
        raise Stale
    view, position = seat_view(match.game, seat), position_of(match.game)
    advice = await work.run(caller.player.id, Cost.HINT, lambda: hint(view))
    hinted = (position, position + 1) if advice.declares else (position,)  # the king, and then its card
    async with club.change() as change:
        if (await change.find(caller.guild_id, match.id)).turn is not None:  # an erasure would have ended it
            for each in hinted:
                await progress.add_hint(change.sql, caller.guild_id, caller.player.id, match.id, each)
    return advice


async def odds_for(club: Club, work: WorkQueue, caller: Caller, hand: Cards, turn_up: Card) -> Odds:
    """Declined during a daily deal or a game against a member, in any server.

    In a game by turns, only the hand that is held is declined; but any hand while a rated game waits for
    the asker's call, since a hand that differs by one low card gets the same advice.
    """
    if await daily.is_in_mid_deal(club, caller.player.id):
        raise Refusal("odds-in-daily")
    for game_id in await coaching.games_against_members(club.database.read, caller.player.id):
        match = await club.load(game_id)
        if match is None or match.game is None or match.turn is None:
            continue
        if not match.terms.pace.by_turns:
            raise Refusal("odds-in-game")
        seat = seat_in(match, caller)  # to one who has not looked, a refusal would tell their hand
        if match.has_opened(seat) and same_but_for_suits(hand, _five_cards(match.game, seat)):
            raise Refusal("odds-own-hand")
        if not match.unrated and match.turn == seat and match.game.deal.phase in _CALLING:
            raise Refusal("odds-call-waits")
    return await work.run(caller.player.id, Cost.ODDS, lambda: odds(hand, turn_up))


def _five_cards(game: Game, seat: Seat) -> Cards:
    """A hand, with the cards that have been played from it."""
    moves = (move.action for move in game.deal.moves if move.seat == seat)
    return (*game.deal.hands[seat], *(action for action in moves if isinstance(action, Card)))


def chance_for_spectator(match: Match, user_id: int) -> float | None:
    """Seat 0's winning chance from the public facts, for a viewer who is not playing."""
    if (
        match.game
        and match.turn is not None
        and not match.game.rules.has_house_options
        and match.seat_of(user_id) is None
    ):
        return public_chance(public_view(match.game))
    return None


async def is_newcomer(club: Club, guild_id: int, user_id: int) -> bool:
    """Whether a member has finished neither a game nor the tutorial."""
    return await coaching.is_newcomer(club.database.read, guild_id, user_id)


async def note_learner(club: Club, caller: Caller) -> None:
    async with club.change() as change:
        await settings.enrol(change.sql, caller.guild_id, caller.player)
        await coaching.add_learner(change.sql, caller.guild_id, caller.player.id)
