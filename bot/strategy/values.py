"""The chance of winning the game from a position, if both players go on as the master would.

A game with house options raises `ValueError`. A view always gives the same answer.
"""

import hashlib
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import SUITS, Cards
from bot.rules.ruleset import GAME_POINTS
from bot.rules.scoring import TRICKS_FOR_THE_POINT
from bot.rules.seats import Seat, other
from bot.rules.views import PublicView, SeatView
from bot.strategy.batch import MASK, Array, Deals, DecisionKind
from bot.strategy.encoding import action_mask, judge_view, master_policy, read_public, read_seat
from bot.strategy.master import PUBLIC_SCALE, Master, action_from, shipped
from bot.strategy.playout import stocks
from bot.strategy.sampling import imagine
from bot.strategy.situations import situations

# At an effort of 1.
DEALT = 3000  # hands dealt to the opponent, to be weighed
PLAYED_OUT = {
    DecisionKind.PROPOSING: 2400,
    DecisionKind.ANSWERING: 2400,
    DecisionKind.DISCARDING: 3000,
    DecisionKind.DECLARING: 2400,
    DecisionKind.LEADING: 3000,
    DecisionKind.REPLYING: 2400,
}

MIN_DEALT, MIN_PLAYED_OUT = 100, 16  # at any effort

CONTENDER = 0.25  # a discard further than this many points from the best is played out less often:
OUTSIDERS_SHARE = 0.1
# How far the network's own opinion of a difference is off, in points: this much, and this share of it.
NETWORK_ERROR, NETWORK_ERROR_SHARE = 0.04, 0.2
REFUTED_BEYOND = 1.5  # standard errors of the trials; further off, the network has met a freak position


@dataclass(frozen=True, slots=True)
class Estimate:
    chance: float
    error: float  # one standard error
    noise: Array = field(repr=False, compare=False)  # (sources,): the error, split into independent parts

    def error_against(self, rival: "Estimate") -> float:
        """The standard error of the difference from another choice of the same `choice_values` call.

        Both were tried on the same cards, so it is much less than their own errors suggest.
        """
        return float(np.linalg.norm(self.noise - rival.noise))


class Trial(NamedTuple):
    actions: list[Action]  # equals: one of them is played in each world
    worlds: int  # it is played out in the first so many


def choice_values(view: SeatView, effort: float = 1) -> dict[Action, Estimate]:
    """The seat's winning chance after each legal action.

    Time grows with `effort`, and errors shrink by its square root.
    While `Call.KING` is legal, a card means playing it with the king concealed.
    """
    _check_rules(view.public)
    if not view.legal:
        raise ValueError("it is not this seat's turn")
    master, rng, now = shipped(), _seeded(view), read_seat(view)
    groups, gaps = grouped(master, view)
    efforts = np.array(
        [1 if now.step is not DecisionKind.DISCARDING or gap < CONTENDER else OUTSIDERS_SHARE for gap in gaps]
    )
    sizes = np.maximum(effort * PLAYED_OUT[now.step] * efforts / efforts.sum(), MIN_PLAYED_OUT).astype(int)
    worlds, parents = imagine(master, view, _dealt(effort), rng).resampled(sizes[0], rng)
    outcomes = try_out(master, view, worlds, list(map(Trial, groups, sizes)), rng)

    # The sources of noise are the worlds, and then one that each choice has to itself.
    point, sources = float(master.point_worth(now)[0]), int(parents.max()) + 1 + len(groups)
    settled = bool(now.settled()[0])
    first, first_noise = _mean(outcomes[0], parents, sources)
    values = {}
    for nth, (actions, gap, outcome) in enumerate(zip(groups, gaps, outcomes, strict=True)):
        lead, noise = _mean(outcome - outcomes[0][: len(outcome)], parents, sources)
        if nth and not settled:
            shares = np.bincount(parents[: len(outcome)]) / len(outcome)
            noise[-nth] = 2 * point * (shares @ shares)  # one more world might have gone the other way
            if gap < np.inf:
                lead, noise = _with_networks_opinion(lead, noise, -nth, gap, point)
        noise += first_noise
        estimate = Estimate(min(max(float(first + lead), 0.0), 1.0), float(np.linalg.norm(noise)), noise)
        values.update(dict.fromkeys(actions, estimate))
    _cap_unsound_discards(values, view.hand)
    return {action: values[action] for action in view.legal}


def _with_networks_opinion(
    lead: float, noise: Array, own: int, gap: float, point: float
) -> tuple[float, Array]:
    """The inverse-variance weighted mean of what the trials and the network say of a choice's lead.

    `gap` is in points, each worth `point`. `own` is the choice's own place in `noise`.
    """
    refuted = abs(lead + gap * point) - REFUTED_BEYOND * np.linalg.norm(noise)
    doubt = max(point * (NETWORK_ERROR + NETWORK_ERROR_SHARE * gap), 2 * float(refuted))
    trust = doubt**2 / (doubt**2 + noise @ noise)
    noise = trust * noise
    noise[own] = np.hypot(noise[own], (1 - trust) * doubt)
    return trust * lead - (1 - trust) * gap * point, noise


def public_chance(view: PublicView) -> float:
    """Seat 0's winning chance as a spectator would put it."""
    _check_rules(view)
    master = shipped()
    if view.turn is None:
        return _between_deals(master, view, 0)
    deals = read_public(view)
    if max(view.deal.tricks_won) >= TRICKS_FOR_THE_POINT and deals.settled()[0]:
        return float(_for_seat(master.final_chance(deals), view, 0)[0])
    never_certain = np.clip(master.public[situations(deals)], 1, PUBLIC_SCALE - 1)
    return float(_for_seat(never_certain / PUBLIC_SCALE, view, 0)[0])


def grouped(master: Master, view: SeatView) -> tuple[list[list[Action]], list[float]]:
    """The legal actions in groups of equals, the master's favourite first, and how far each trails it.

    That is in points, by the network; infinite where the network has no opinion.
    """
    choices, meanings = judge_view(master, view)
    merits = choices.merits[:, 0]
    rows = [row for row in np.argsort(-merits, kind="stable") if merits[row] > -np.inf]
    groups, gaps = [meanings[row] for row in rows], [float(merits.max() - merits[row]) for row in rows]
    if Call.KING in view.legal and Call.KING in master_policy(master, view):
        return [[Call.KING], *groups], [0.0] + [np.inf] * len(groups)
    offered = {action for actions in groups for action in actions}
    others = [[action] for action in view.legal if action not in offered]
    return groups + others, gaps + [np.inf] * len(others)


def try_out(
    master: Master, view: SeatView, worlds: Deals, trials: list[Trial], rng: np.random.Generator
) -> list[Array]:
    """The seat's winning chance at the end of the deal: for each trial, (its worlds,)."""
    piles, trump = stocks(worlds, rng), view.public.deal.trump
    deals = worlds[np.concatenate([np.arange(trial.worlds) for trial in trials])]
    deals.tag[:] = np.arange(len(deals))
    sizes = [trial.worlds for trial in trials]
    kings = np.repeat([trial.actions == [Call.KING] for trial in trials], sizes)
    masks = [sum(action_mask(action, trump) for action in trial.actions) for trial in trials]
    deals.declare(kings)
    moving = deals[~kings]
    actions = action_from(moving, np.repeat(np.array(masks, MASK), sizes)[~kings], rng)
    ended = master.play_out(Deals.join([piles.after(moving, actions), deals[kings]]), piles, rng)
    return np.split(_for_seat(master.final_chance(ended), view.public, view.seat), np.cumsum(sizes)[:-1])


def _cap_unsound_discards(values: dict[Action, Estimate], hand: Cards) -> None:
    """Only the luck of the trials can favour throwing a card and keeping a lower one of its suit."""
    discards = {frozenset(action.cards): action for action in values if isinstance(action, Discard)}
    suits = {
        suit: sorted((card for card in hand if card.suit == suit), key=lambda card: card.strength)
        for suit in SUITS
    }
    for cards, discard in discards.items():
        thrown = Counter(card.suit for card in cards)
        sound = discards[frozenset(card for suit, count in thrown.items() for card in suits[suit][:count])]
        values[discard] = min(values[sound], values[discard], key=lambda estimate: estimate.chance)


def _mean(samples: Array, parents: Array, sources: int) -> tuple[float, Array]:
    """The mean, and what each world adds to its error. Copies of one world err together."""
    mean = float(samples.mean())
    return mean, np.bincount(parents[: len(samples)], (samples - mean) / len(samples), sources)


def _between_deals(master: Master, view: PublicView, seat: Seat) -> float:
    if view.outcome:
        return float(view.outcome.winner == seat)
    leads_next = view.deal.dealer
    chance = float(
        master.opening[GAME_POINTS - view.score[leads_next], GAME_POINTS - view.score[other(leads_next)]]
    )
    return chance if seat == leads_next else 1 - chance


def _for_seat(non_dealers: Array, view: PublicView, seat: Seat) -> Array:
    return 1 - non_dealers if seat == view.deal.dealer else non_dealers


def _dealt(effort: float) -> int:
    return max(int(effort * DEALT), MIN_DEALT)


def _check_rules(view: PublicView) -> None:
    if view.rules.has_house_options:
        raise ValueError("winning chances are for games without house options")


def _seeded(view: SeatView) -> np.random.Generator:
    seen = repr((view.public.score, view.public.deal, view.seat, view.hand, view.exchanges))
    return np.random.default_rng(list(hashlib.sha256(seen.encode()).digest()[:16]))
