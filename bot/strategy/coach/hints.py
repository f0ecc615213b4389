"""Advice for the player to move, from what they can see and nothing else."""

from dataclasses import replace
from typing import NamedTuple

from bot.rules.actions import Action, Call
from bot.rules.ruleset import CLUB
from bot.rules.seats import with_seat
from bot.rules.views import Said, SeatView
from bot.strategy.coach.choices import EFFORT, Choice, ranked
from bot.strategy.coach.reasons import Reason, reason_for
from bot.strategy.coach.trials import Prospect, prospects
from bot.strategy.encoding import king_is_idle, read_seat
from bot.strategy.players import Level, policy

TELLING = 0.04  # a smaller difference between two prospects explains nothing


class Edge(NamedTuple):
    """How the best choice does better in this deal than its nearest rival."""

    kind: str  # a field of `Prospect`
    best: float
    rival: Action
    rivals: float


class Hint(NamedTuple):
    best: Action
    reason: Reason
    choices: tuple[Choice, ...] = ()  # the best first; none outside club rules
    edge: Edge | None = None
    hiding_king: float | None = None  # the winning chance if they hid it; the choices then declare it


def hint(view: SeatView, effort: float = EFFORT) -> Hint:
    """Where the king goes with the first card and is worth declaring, the hint is for that card."""
    public = view.public
    with_a_card = Call.KING in view.legal and Call.READY not in view.legal
    wins_at_once = public.score[view.seat] + 1 == public.rules.target
    if not with_a_card or wins_at_once or king_is_idle(public, view.seat):
        return _hint(view, effort)
    declaring = _hint(with_king_declared(view), effort)
    if public.rules != CLUB:
        return declaring
    hiding = next(choice for choice in ranked(view, effort) if Call.KING not in choice.actions)
    return declaring._replace(hiding_king=hiding.chance)


def _hint(view: SeatView, effort: float) -> Hint:
    if view.public.rules != CLUB:
        chances = policy(view, Level.MASTER)
        best = max(chances, key=chances.__getitem__)
        return Hint(best, reason_for(view, best))
    choices = ranked(view, effort)
    best = choices[0].actions[0]
    if len(view.legal) > 1 and Call.KING not in view.legal and read_seat(view).settled()[0]:
        return Hint(best, Reason("settled"), tuple(choices))
    return Hint(best, reason_for(view, best), tuple(choices), _edge(view, choices))


def _edge(view: SeatView, choices: list[Choice]) -> Edge | None:
    rival = next((choice.actions[0] for choice in choices if choice.is_mistake), None)
    best = choices[0].actions[0]
    if rival is None or Call.KING in (best, rival):
        return None
    for kind, ours, theirs in zip(Prospect._fields, *prospects(view, (best, rival)), strict=True):
        if ours - theirs >= TELLING:
            return Edge(kind, ours, rival, theirs)
    return None


def with_king_declared(view: SeatView) -> SeatView:
    """What the seat will see once they have declared the king, if that does not end the game."""
    public, deal, seat = view.public, view.public.deal, view.seat
    deal = deal._replace(
        said=(*deal.said, Said(seat, Call.KING)), king=seat, points=with_seat(deal.points, seat, 1)
    )
    public = replace(
        public,
        score=with_seat(public.score, seat, public.score[seat] + 1),
        deals=(*public.deals[:-1], deal),
        move_number=public.move_number + 1,
    )
    return replace(view, public=public, legal=tuple(each for each in view.legal if each is not Call.KING))
