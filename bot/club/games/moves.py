"""What players do to a game in play."""

from collections.abc import Callable
from dataclasses import replace

from bot.club.club import Caller, Change, Club
from bot.club.games.timing import with_fresh_clock
from bot.club.standings import recording
from bot.model.errors import AlreadyPlayed, Refusal, Stale
from bot.model.match import HOST, Match
from bot.model.terms import Status
from bot.rules.actions import Action, Call, IllegalAction, find_action
from bot.rules.cards import Card
from bot.rules.deal import HAND_SIZE
from bot.rules.game import Ending, Game
from bot.rules.seats import Seat, with_seat
from bot.rules.views import may_declare_with_first_card, seat_view


async def play(club: Club, caller: Caller, game_id: int, move_number: int, action: Action) -> Match:
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        game = match.game
        if game is None or match.turn is None or move_number != game.move_number:
            raise AlreadyPlayed if game and _was_played(game, move_number, seat, action) else Stale
        if seat != match.turn:
            raise Refusal("not-your-turn")
        declares = match.king_hidden_in != len(game.deals)
        return await advance(change, match, after_move(game, action, match.shuffle.play, declares=declares))


def after_move(game: Game, action: Action, play: Callable[[Game, Action], Game], *, declares: bool) -> Game:
    """A member's move, which `play` carries out. A first card brings the king with it, if that `declares`."""
    try:
        if declares and isinstance(action, Card) and Call.KING in game.legal():
            game.after(action)  # an illegal card must not score the king either
            game = play(game, Call.KING)
            if game.outcome:
                return game
        return play(game, action)
    except IllegalAction as error:
        raise Refusal(error.breach.name.lower().replace("_", "-")) from None


def _was_played(game: Game, move_number: int, seat: Seat, action: Action) -> bool:
    made = [move for deal in game.deals for move in deal.moves][move_number : move_number + 2]
    if (
        made and made[0].action is Call.KING and isinstance(action, Card)
    ):  # it came with the card, and may have won
        return made[0].seat == seat and (len(made) == 1 or made[1].action == action)
    return bool(made) and made[0].seat == seat and find_action(action, [made[0].action]) is not None


async def advance(change: Change, match: Match, game: Game) -> Match:
    """Store a game's new position with all that follows: the last trick, the clock, the result."""
    # The fifth trick leaves no choice. Any earlier forced card is left to its player, or the
    # speed of it would tell what they hold.
    while game.turn is not None and len(game.deal.tricks) == HAND_SIZE - 1:
        game = match.shuffle.play(game, game.legal()[0])
    if game.outcome:
        finished = replace(match, game=game, status=Status.FINISHED)
        return await change.save(await recording.enter(change, finished, game))
    if match.paused:
        return await change.save(replace(match, game=game))
    return await change.save(with_fresh_clock(replace(match, game=game), change.now))


async def hide_king(club: Club, caller: Caller, game_id: int, deal_number: int, *, hidden: bool) -> Match:
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        game = match.game
        if game is None or match.turn is None or deal_number != len(game.deals):
            raise Stale
        if not may_declare_with_first_card(seat_view(game, seat)):
            raise Stale
        return await change.save(replace(match, king_hidden_in=deal_number if hidden else 0), quietly=True)


async def show_hand(club: Club, caller: Caller, game_id: int, *, shown: bool) -> Match:
    """Give or take back one's consent to spectators seeing both hands."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if match.turn is None:
            raise Stale
        if match.unrated is None or match.is_practice:
            raise Refusal("casual-only")
        return await change.save(replace(match, shows_hand=with_seat(match.shows_hand, seat, shown)))


async def resign(club: Club, caller: Caller, game_id: int, *, knowing_dealt: bool) -> Match:
    """Leave a game. Nothing happens if cards were dealt since the player was told it would cost nothing."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if not match.status.live:
            raise Refusal("game-over")
        return match if match.game and not knowing_dealt else await leave(change, match, seat)


async def leave(change: Change, match: Match, seat: Seat) -> Match:
    """End a live match for one player. Once cards are dealt, that is a loss."""
    if match.game:
        return await advance(change, match, match.game.forfeited(seat, Ending.RESIGNATION))
    if match.status is Status.SEATING:
        absent = with_seat((True, True), seat, False)
        return await change.save(replace(match, status=Status.UNATTENDED, ready=absent, left_by=seat))
    return await change.save(replace(match, status=Status.CANCELLED if seat == HOST else Status.DECLINED))
