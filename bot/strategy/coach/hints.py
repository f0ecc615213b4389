"""Advice for the player to move, from what they can see and nothing else."""

from dataclasses import replace
from typing import NamedTuple

from bot.rules.actions import Action, Call
from bot.rules.seats import with_seat
from bot.rules.views import Said, SeatView
from bot.strategy.coach.choices import EFFORT, Choice, advised, choice_of, ordinary_action, ranked
from bot.strategy.coach.reasons import Reason, king_wins, reason_for
from bot.strategy.coach.trials import Prospect, at_stake, prospects
from bot.strategy.encoding import king_is_idle
from bot.strategy.players import Level, policy

TELLING = 0.04  # a smaller difference between two prospects explains nothing


class Edge(NamedTuple):
    """How the best choice does better in this deal than the best of the mistakes."""

    kind: str  # a field of `Prospect`
    best: float
    rival: Action
    rivals: float


class Hint(NamedTuple):
    best: Action
    reason: Reason | None
    choices: tuple[Choice, ...] = ()  # the best first; none with house options
    edge: Edge | None = None
    ordinary: bool = False  # it is what a sound player does without thinking
    declares: bool | None = None  # whether the king should go with this card, where it can
    hiding_king: float | None = None  # the winning chance of this card with the king hidden, if it declares

    @property
    def rival(self) -> Choice | None:
        """The best of the other choices."""
        return next((choice for choice in self.choices if self.best not in choice.actions), None)


def hint(view: SeatView, effort: float = EFFORT) -> Hint:
    """Where the king goes with the first card and is worth declaring, the hint is for that card."""
    if Call.KING not in view.legal or Call.READY in view.legal:
        return _hint(view, effort)
    idle = king_is_idle(view.public, view.seat)
    if idle or king_wins(view):
        return _hint(view, effort)._replace(declares=not idle)
    declaring = _hint(with_king_declared(view), effort)._replace(declares=True)
    if view.public.rules.has_house_options:
        return declaring
    return declaring._replace(hiding_king=choice_of(ranked(view, effort), declaring.best).chance)


def _hint(view: SeatView, effort: float) -> Hint:
    if view.public.rules.has_house_options:
        chances = policy(view, Level.MASTER)
        best = max(chances, key=chances.__getitem__)
        return Hint(best, reason_for(view, best))
    choices = ranked(view, effort)
    choice = advised(view, choices)
    best, ordinary = choice.actions[0], choice is choice_of(choices, ordinary_action(view))
    return Hint(best, reason_for(view, best), tuple(choices), _edge(view, best, choices), ordinary)


def _edge(view: SeatView, best: Action, choices: list[Choice]) -> Edge | None:
    rival = next((choice.actions[0] for choice in choices if choice.is_mistake), None)
    if rival is None or Call.KING in (best, rival) or not (kinds := at_stake(view)):
        return None
    for kind, ours, theirs in zip(Prospect._fields, *prospects(view, (best, rival)), strict=True):
        if kind in kinds and ours - theirs >= TELLING:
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
