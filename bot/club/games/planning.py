"""What a player settles ahead: a discard, an order for their cards, and whether to hide the king.

Plans are saved quietly, so nothing that the opponent can see is redrawn for them.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.club.club import Caller, Change, Club
from bot.club.games.moves import make_move
from bot.model.errors import AlreadyPlayed, Refusal, Stale
from bot.model.match import Match
from bot.model.plan import Plan
from bot.rules.actions import Call, Discard
from bot.rules.cards import Card, Cards, arranged
from bot.rules.deal import HAND_SIZE, Phase
from bot.rules.seats import Seat, with_seat
from bot.rules.views import SeatView, holds_king_to_declare, may_declare_with_first_card, seat_view


class Marking(NamedTuple):
    """A player's next discard, as far as they have chosen it."""

    move_number: int  # that it will have, so that a tap still counts if the dealer accepts meanwhile
    sizes: range
    marked: Cards
    confirmed: bool


class Ordering(NamedTuple):
    """The order of a waiting player's cards, as far as they have given it."""

    hand_number: int  # the move number at which they came to hold these cards
    order: Cards


def marking_of(match: Match, seat: Seat) -> Marking | None:
    if match.game is None or match.turn is None:
        return None
    deal, number, plan = match.game.deal, match.game.move_number, match.plans[seat]
    if deal.phase is Phase.ANSWERING and not match.is_practice:  # the computer answers at once
        deal, number = deal.after(Call.ACCEPT), number + 1
    if deal.phase is not Phase.DISCARDING or deal.turn != seat:
        return None
    return Marking(number, deal.discard_sizes, arranged(plan.marked, deal.trump), plan.confirmed)


def ordering_of(match: Match, seat: Seat) -> Ordering | None:
    """None unless the player waits in a game by turns, with a choice of cards and no discard to settle."""
    if match.game is None or match.turn in (None, seat) or not match.by_turns:
        return None
    deal, plan = match.game.deal, match.plans[seat]
    last_to_choose = len(deal.tricks) == HAND_SIZE - 2 and deal.lead is not None
    about_to_discard = deal.phase is Phase.DISCARDING and seat == deal.dealer
    if last_to_choose or about_to_discard or (deal.phase is Phase.ANSWERING and not plan.confirmed):
        return None
    draws = (place + 1 for place, move in enumerate(deal.moves) if move.seat == seat and move.drawn)
    return Ordering(match.game.move_number - len(deal.moves) + max(draws, default=0), plan.order)


def may_hide_king(match: Match, view: SeatView) -> bool:
    """By turns it can be chosen while waiting, since the bot may play the first card."""
    if view.legal:
        return may_declare_with_first_card(view)
    return match.by_turns and holds_king_to_declare(view)


def with_mark(marked: Cards, card: Card, *, on: bool) -> Cards:
    if on and card in marked:
        return marked
    others = tuple(each for each in marked if each != card)
    return (*others, card) if on else others


async def _keep(change: Change, match: Match, seat: Seat, plan: Plan) -> Match:
    return await change.save(replace(match, plans=with_seat(match.plans, seat, plan)), quietly=True)


def _holds(match: Match, seat: Seat, card: Card) -> bool:
    return match.game is not None and card in match.game.deal.hands[seat]


async def mark(club: Club, caller: Caller, game_id: int, move_number: int, card: Card, *, on: bool) -> Match:
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        marking, plan = marking_of(match, seat), match.plans[seat]
        if marking is None or marking.move_number != move_number or plan.confirmed:
            raise Stale
        marked = with_mark(plan.marked, card, on=on and _holds(match, seat, card))
        return await _keep(change, match, seat, plan._replace(marked=marked))


async def confirm(club: Club, caller: Caller, game_id: int, move_number: int, cards: Cards) -> Match:
    """Discard the cards that the button showed: now, or as soon as the proposal is accepted."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        game, marking = match.game, marking_of(match, seat)
        if game is None or marking is None or marking.move_number != move_number:
            made = game.moves[move_number : move_number + 1] if game else ()
            played = any(move.seat == seat and isinstance(move.action, Discard) for move in made)
            raise AlreadyPlayed if played else Stale
        if not cards or set(cards) != set(marking.marked):  # a tap has come since the button was drawn
            raise Stale
        if len(marking.marked) not in marking.sizes:
            raise Refusal("too-many")
        if match.turn == seat:
            return await make_move(change, match, seat, Discard(marking.marked))
        return await _keep(change, match, seat, match.plans[seat]._replace(confirmed=True))


async def unconfirm(club: Club, caller: Caller, game_id: int, move_number: int) -> Match:
    """The cards stay marked, and can be tapped again."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if (marking := marking_of(match, seat)) is None or marking.move_number != move_number:
            raise Stale
        return await _keep(change, match, seat, match.plans[seat]._replace(confirmed=False))


async def order(club: Club, caller: Caller, game_id: int, hand_number: int, card: Card, *, on: bool) -> Match:
    """Put a card next in the order, or take it back."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        if (ordering := ordering_of(match, seat)) is None or ordering.hand_number != hand_number:
            raise Stale
        cards = with_mark(ordering.order, card, on=on and _holds(match, seat, card))
        return await _keep(change, match, seat, match.plans[seat]._replace(order=cards))


async def clear_order(club: Club, caller: Caller, game_id: int) -> Match:
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        return await _keep(change, match, seat, match.plans[seat]._replace(order=()))


async def hide_king(club: Club, caller: Caller, game_id: int, deal_number: int, *, hidden: bool) -> Match:
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        game = match.game
        if game is None or match.turn is None or deal_number != len(game.deals):
            raise Stale
        if not may_hide_king(match, seat_view(game, seat)):
            raise Stale
        return await _keep(change, match, seat, match.plans[seat]._replace(hides_king=hidden))
