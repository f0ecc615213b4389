"""The moves that the bot makes for a player, from what they have settled ahead. It is all pure.

Time must tell nothing. So whether a move is made depends on the player's settings, their plan, their being
away and the card that is then shown, and on nothing else in their hand.
"""

from collections.abc import Callable
from dataclasses import replace

from bot.model.match import Match
from bot.model.plan import Plan
from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card
from bot.rules.deal import HAND_SIZE, Deal, Phase
from bot.rules.game import Game
from bot.rules.seats import SEATS, BySeat, Seat
from bot.rules.tricks import playable


def after_move(game: Game, action: Action, play: Callable[[Game, Action], Game], *, declares: bool) -> Game:
    """A member's move, which `play` carries out. A first card brings the king with it, if that `declares`."""
    if declares and isinstance(action, Card) and game.deal.breach(Call.KING) is None:
        game.after(action)  # an illegal card must not score the king either
        game = play(game, Call.KING)
        if game.outcome:
            return game
    return play(game, action)


def plain_reply(deal: Deal) -> Card | None:
    """The lowest legal card, where the rules make the second player follow suit or trump."""
    if deal.lead is None:
        return None
    allowed, duty = playable(deal.hands[deal.turn], deal.lead, deal.trump, deal.rules)
    return min(allowed, key=lambda card: card.strength) if duty else None


def _card_for(deal: Deal, plan: Plan, *, replies: bool) -> Card | None:
    if deal.phase is not Phase.PLAYING or not (replies or plan.order):
        return None
    if deal.lead is None:
        return plan.order[0] if plan.order else None
    if reply := plain_reply(deal):
        return reply if replies else None
    return plan.order[-1] if len(plan.order) == len(deal.hands[deal.turn]) else None


def with_action(match: Match, action: Action, *, ahead: bool = False) -> Match:
    """The match's game after a move by whoever is to make one, and the plans that outlive that move."""
    before = match.game
    assert before is not None
    declares = not match.plans[before.deal.turn].hides_king
    game = after_move(before, action, match.shuffle.play, declares=declares)
    if ahead:
        game = game.made_ahead(*range(before.move_number, game.move_number))
    first, second = (_what_is_left(match.plans[seat], seat, before, action, game) for seat in SEATS)
    return replace(match, game=game, plans=(first, second))


def _what_is_left(plan: Plan, seat: Seat, before: Game, action: Action, game: Game) -> Plan:
    if plan == Plan() or len(game.deals) > len(before.deals):
        return Plan()
    if action is not Call.ACCEPT:
        plan = plan._replace(marked=(), confirmed=False)
    has_drawn = isinstance(action, Discard) and action.cards and seat == before.deal.turn
    held = () if has_drawn else game.deal.hands[seat]
    return plan._replace(order=tuple(card for card in plan.order if card in held))


def played_on(match: Match, replies: BySeat[bool]) -> Match:
    """Make every move that needs no player. `replies` is who has plain replies played for them just now."""
    while match.game and (seat := match.game.turn) is not None:
        deal, plan = match.game.deal, match.plans[seat]
        if plan.confirmed and deal.phase is Phase.DISCARDING:
            match = with_action(match, Discard(plan.marked))
        elif len(deal.tricks) == HAND_SIZE - 1:  # the fifth trick leaves no choice
            match = with_action(match, deal.hands[seat][0])
        elif card := _card_for(deal, plan, replies=replies[seat]):
            match = with_action(match, card, ahead=True)
        else:
            break
    return match
