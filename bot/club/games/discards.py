"""A discard is made by marking cards and then confirming them, also while the proposal still waits.

Marks are saved quietly, so nothing that the opponent can see is redrawn for them.
"""

from dataclasses import replace
from typing import NamedTuple

from bot.club.club import Caller, Club
from bot.club.games.moves import make_move
from bot.model.errors import AlreadyPlayed, Refusal, Stale
from bot.model.match import Match
from bot.rules.actions import Call, Discard
from bot.rules.cards import Card, Cards, arranged
from bot.rules.deal import Phase
from bot.rules.seats import Seat


class Marking(NamedTuple):
    """A player's next discard, as far as they have chosen it."""

    move_number: int  # that it will have, so that a tap still counts if the dealer accepts meanwhile
    sizes: range
    marked: Cards
    confirmed: bool


def marking_of(match: Match, seat: Seat) -> Marking | None:
    if match.game is None or match.turn is None:
        return None
    deal, number = match.game.deal, match.game.move_number
    if deal.phase is Phase.ANSWERING and not match.is_practice:  # the computer answers at once
        deal, number = deal.after(Call.ACCEPT), number + 1
    if deal.phase is not Phase.DISCARDING or deal.turn != seat:
        return None
    return Marking(number, deal.discard_sizes, arranged(match.marked, deal.trump), match.marks_confirmed)


async def mark(club: Club, caller: Caller, game_id: int, move_number: int, card: Card, *, on: bool) -> Match:
    """A discard that was confirmed must be confirmed again."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        marking = marking_of(match, seat)
        if match.game is None or marking is None or marking.move_number != move_number:
            raise Stale
        held = card in match.game.deal.hands[seat]
        marked = with_mark(match.marked, card, on=on and held)
        return await change.save(replace(match, marked=marked, marks_confirmed=False), quietly=True)


def with_mark(marked: Cards, card: Card, *, on: bool) -> Cards:
    others = tuple(each for each in marked if each != card)
    return (*others, card) if on else others


async def confirm(club: Club, caller: Caller, game_id: int, move_number: int) -> Match:
    """Discard the marked cards: now, or as soon as the proposal is accepted."""
    async with club.change() as change:
        match, seat = await change.seated(caller, game_id)
        game, marking = match.game, marking_of(match, seat)
        if game is None or marking is None or marking.move_number != move_number:
            made = game.moves[move_number : move_number + 1] if game else ()
            played = any(move.seat == seat and isinstance(move.action, Discard) for move in made)
            raise AlreadyPlayed if played else Stale
        if not marking.marked:  # the last mark was taken off meanwhile; keeping all five has its own button
            raise Stale
        if len(marking.marked) not in marking.sizes:
            raise Refusal("too-many")
        if match.turn == seat:
            return await make_move(change, match, game, Discard(marking.marked))
        return await change.save(replace(match, marks_confirmed=True), quietly=True)
