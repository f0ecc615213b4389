"""What players do to a game in play."""

from collections.abc import Callable
from dataclasses import replace

from bot.club.club import Caller, Change, Club
from bot.club.games.timing import with_fresh_clock
from bot.club.standings import recording
from bot.model.errors import AlreadyPlayed, Refusal, Stale
from bot.model.match import HOST, Match
from bot.model.settings import Preferences
from bot.model.terms import Status
from bot.model.wait import State
from bot.rules.actions import Action, Call, Discard, IllegalAction, find_action
from bot.rules.cards import Card
from bot.rules.deal import HAND_SIZE
from bot.rules.game import Ending, Game
from bot.rules.seats import Seat, other, with_seat
from bot.rules.views import may_declare_with_first_card, seat_view


async def play(club: Club, caller: Caller, game_id: int, move_number: int, action: Action) -> Match:
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        game = match.game
        if game is None or match.turn is None or move_number != game.move_number:
            raise AlreadyPlayed if game and was_played(game, move_number, seat, action) else Stale
        if seat != match.turn:
            raise Refusal("not-your-turn")
        if (
            forced_card(match, game)
            and (chosen := await _preferences(change, match, seat)).forced_cards is None
        ):
            await change.set_preferences(
                caller, replace(chosen, forced_cards=False)
            )  # they passed the offer by
        return await make_move(change, match, game, action)


async def make_move(change: Change, match: Match, game: Game, action: Action) -> Match:
    """For the member whose turn it is."""
    match = replace(match, looked=with_seat(match.looked, game.deal.turn, True))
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


def was_played(game: Game, move_number: int, seat: Seat, action: Action) -> bool:
    made = game.moves[move_number : move_number + 2]
    if (
        made and made[0].action is Call.KING and isinstance(action, Card)
    ):  # it came with the card, and may have won
        return made[0].seat == seat and (len(made) == 1 or made[1].action == action)
    return bool(made) and made[0].seat == seat and find_action(action, [made[0].action]) is not None


async def advance(change: Change, match: Match, game: Game) -> Match:
    """Store a game's new position with all that follows: moves made for a player, the clock, the result."""
    accepted = game.turn is not None and game.deal.moves and game.deal.moves[-1].action is Call.ACCEPT
    if accepted and match.marks_confirmed:
        game = match.shuffle.play(game, Discard(match.marked))
    if match.marked and (match.marks_confirmed or not accepted):
        match = replace(match, marked=(), marks_confirmed=False)
    while await _plays_itself(change, match, game):
        game = match.shuffle.play(game, game.legal()[0])
    match = replace(match, game=game)
    if game.outcome:
        return await change.save(await recording.enter(change, replace(match, status=Status.FINISHED), game))
    if match.wait.state.after_outage or match.wait.state is State.NO_CHANNEL:
        return await change.save(match)
    return await change.save(with_fresh_clock(match, change.now))


async def _plays_itself(change: Change, match: Match, game: Game) -> bool:
    """The fifth trick leaves no choice. The speed of any earlier card tells what its player holds, so
    that is played only for one who has asked for it."""
    if game.turn is None:
        return False
    if len(game.deal.tricks) == HAND_SIZE - 1:
        return True
    forced = match.looked[game.turn] and forced_card(match, game)
    return bool(forced and (await _preferences(change, match, game.turn)).forced_cards)


def forced_card(match: Match, game: Game) -> Card | None:
    """The mover's only legal card, in a game in which it may be played for them."""
    if match.terms.pace.by_turns and not match.is_practice and game.deal.lead:
        legal = game.legal()
        return legal[0] if len(legal) == 1 and isinstance(legal[0], Card) else None
    return None


async def _preferences(change: Change, match: Match, seat: Seat) -> Preferences:
    return await change.club.preferences(match.place.guild_id, match.players[seat].id)


async def claim(club: Club, caller: Caller, game_id: int, move_number: int, *, win: bool) -> Match:
    """The waiting player ends an overdue friendly game. `win` is whether their button promised one: a
    player who never opened their cards loses nothing."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        wait, absent = match.wait, other(seat)
        if wait.state is State.OVER:
            return match
        if (wait.state, wait.move_number) != (State.OVERDUE, move_number):
            raise Stale
        if seat in wait.seats and not match.looked[seat]:  # they could as well withdraw
            return await change.save(called_off(match, seat))
        if seat in wait.seats:
            raise Refusal("not-yours-to-claim")
        if match.game is None or win != match.looked[absent]:
            raise Stale
        if not win:
            return await change.save(called_off(match, absent))
        return await advance(change, match, match.game.forfeited(absent, Ending.TIMEOUT))


def called_off(match: Match, absent: Seat) -> Match:
    """A dealt game ends unrated. In an event, the other player goes through."""
    return replace(
        match, status=Status.ABANDONED, ready=with_seat((True, True), absent, False), left_by=absent
    )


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
    """Leave a game. Nothing happens if the player has seen cards since being told that it costs nothing."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if not match.status.live:
            raise Refusal("game-over")
        return match if match.can_be_lost_by(seat) and not knowing_dealt else await leave(change, match, seat)


async def leave(change: Change, match: Match, seat: Seat) -> Match:
    """End a live match for one player. Once they have seen their cards, that is a loss."""
    if match.game and not match.looked[seat]:
        return await change.save(called_off(match, seat))
    if match.game:
        return await advance(change, match, match.game.forfeited(seat, Ending.RESIGNATION))
    if match.status is Status.SEATING:
        absent = with_seat((True, True), seat, False)
        return await change.save(replace(match, status=Status.UNATTENDED, ready=absent, left_by=seat))
    return await change.save(replace(match, status=Status.CANCELLED if seat == HOST else Status.DECLINED))
