"""What players do to a game in play."""

from dataclasses import replace

from bot.club.club import Caller, Change, Club
from bot.club.games import ahead
from bot.club.games.flow import happen
from bot.model.errors import AlreadyPlayed, Refusal, Stale
from bot.model.happenings import Claimed, GaveTime, Left, Moved
from bot.model.match import Match
from bot.model.wait import State
from bot.rules.actions import Action, Call, Discard, IllegalAction, find_action
from bot.rules.cards import Card
from bot.rules.game import Game
from bot.rules.seats import SEATS, Seat, with_seat


async def play(club: Club, caller: Caller, game_id: int, move_number: int, action: Action) -> Match:
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        game = match.game
        if game is None or match.turn is None or move_number != game.move_number:
            raise AlreadyPlayed if game and was_played(game, move_number, seat, action) else Stale
        if seat != match.turn:
            raise Refusal("not-your-turn")
        if action == Discard(()) and match.plans[seat].marked:  # they tapped cards, which it did not yet show
            raise Stale
        return await make_move(change, match, seat, action)


def refusal_of(error: IllegalAction) -> Refusal:
    return Refusal(error.breach.name.lower().replace("_", "-"))


async def make_move(change: Change, match: Match, seat: Seat, action: Action) -> Match:
    """For the member whose turn it is. They have seen the position, since they have acted on it."""
    told = match.told[seat]._replace(seen=max(match.told[seat].seen, match.move_number))
    try:
        moved = ahead.with_action(replace(match, told=with_seat(match.told, seat, told)), action)
    except IllegalAction as error:
        raise refusal_of(error) from None
    return await advance(change, moved)


def was_played(game: Game, move_number: int, seat: Seat, action: Action) -> bool:
    made = game.moves[move_number : move_number + 2]
    if made and made[0].action is Call.KING and isinstance(action, Card):  # the king may have won the game
        return made[0].seat == seat and (len(made) == 1 or made[1].action == action)
    return bool(made) and made[0].seat == seat and find_action(action, [made[0].action]) is not None


async def advance(change: Change, moved: Match) -> Match:
    """Store a new position with all that follows: moves made for a player, the clock and the result."""
    first, second = [await _is_replied_for(change.club, moved, seat) for seat in SEATS]
    moved = ahead.played_on(moved, (first, second))
    assert moved.game is not None
    return await happen(change, moved, Moved(moved.game))


async def _wants_plain_replies(club: Club, match: Match, seat: Seat) -> bool:
    if not (match.by_turns and match.has_opened(seat)):
        return False
    return (await club.preferences(match.place.guild_id, match.players[seat].id)).plain_replies


async def _is_replied_for(club: Club, match: Match, seat: Seat) -> bool:
    here = club.presence.is_present(match.place.guild_id, match.players[seat].id)
    return not here and await _wants_plain_replies(club, match, seat)


async def plain_reply_due(club: Club, match: Match) -> Card | None:
    """The card that the bot will play for the mover once they are away."""
    state = match.wait.state
    if match.game is None or match.turn is None or not (state.clock_runs or state.is_overdue):
        return None
    return ahead.plain_reply(match.game.deal) if await _wants_plain_replies(club, match, match.turn) else None


async def play_plain_reply(change: Change, match: Match) -> Match | None:
    """None if no plain reply is due."""
    card = await plain_reply_due(change.club, match)
    return await advance(change, ahead.with_action(match, card, ahead=True)) if card else None


async def reply_for_absentee(club: Club, shown: Match) -> None:
    """The mover has gone away, and left a plain reply to be played."""
    async with club.change() as change:
        if (match := await change.load(shown.id)) and match.move_number == shown.move_number:
            await play_plain_reply(change, match)


async def set_plain_replies(club: Club, caller: Caller, *, on: bool) -> None:
    """Turning them on plays any that is due, so that it cannot be claimed against."""
    chosen = await club.preferences(caller.guild_id, caller.player.id)
    await club.set_preferences(caller, replace(chosen, plain_replies=on, plain_replies_explained=True))
    if on and not chosen.plain_replies:
        async with club.change() as change:
            for match in await change.matches_of(caller.guild_id, caller.player.id):
                if match.turn == match.seat_of(caller.player.id):
                    await play_plain_reply(change, match)


async def claim(club: Club, caller: Caller, game_id: int, move_number: int, *, win: bool) -> Match:
    """The waiting player ends an overdue friendly game. `win` is whether their button promised a win."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if match.wait.state is State.OVER:
            return match
        if not match.wait.state.is_overdue or match.move_number != move_number:
            raise Stale
        if seat == match.turn and match.can_be_lost_by(seat):  # otherwise they could as well withdraw
            raise Refusal("not-yours-to-claim")
        if win != match.lateness_loses:
            raise Stale
        return await happen(change, match, Claimed())


async def give_time(club: Club, caller: Caller, game_id: int, move_number: int, gifts: int) -> Match:
    """The waiting player adds to the mover's time. `gifts` is how many there had been, so it acts once."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if not match.allows_gift or seat == match.turn or move_number != match.move_number:
            raise Stale
        if gifts != match.gifts:
            raise Refusal("time-given")
        if (given := await happen(change, match, GaveTime())) is match:
            raise Refusal("time-enough")
        return given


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
    """Leave a game. Nothing happens if that has become a loss since the player was told it was free."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if not match.status.live:
            raise Refusal("game-over")
        return match if match.can_be_lost_by(seat) and not knowing_dealt else await leave(change, match, seat)


async def leave(change: Change, match: Match, seat: Seat) -> Match:
    return await happen(change, match, Left(seat))
