"""Self-play with forks: at a close decision the deal is also played out after a second choice.

The difference between the two endings, on the same cards, is what the networks learn to predict.
Against a frozen opponent the same method learns a best response to it.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bot.strategy.batch import Array, Deals, DecisionKind
from bot.strategy.master import Master, action_from, draw_rows
from bot.strategy.playout import Decide, Piles, play_out
from tools.strength.players import Player

SLIPS = 0.02  # so that it learns to meet, and to recover from, choices that it would not make
RIVAL_TEMPERATURE = 0.1
ANY_RIVAL = 0.01  # added to the chance that each choice is the one compared
CLOSE = 0.12  # points between two choices at which half of the forks are taken
MIN_FORKS = 0.05


class Forks(NamedTuple):
    deals: Deals
    chosen: Array
    rival: Array
    rival_tags: Array


class Lesson(NamedTuple):
    deals: Deals
    chosen: Array
    rival: Array
    lead: Array  # points by which the chosen ended better than its rival


def self_play(
    master: Master, deals: Deals, piles: Piles, rng: np.random.Generator, opponent: Player | None = None
) -> tuple[dict[DecisionKind, Lesson], Deals]:
    """What these deals teach at each step, and how they ended. An opponent deals every second one."""
    forks: dict[DecisionKind, list[Forks]] = {step: [] for step in DecisionKind}
    tags = len(deals)

    def decide(batch: Deals) -> tuple[Deals, Array]:
        nonlocal tags
        choices = master.judge(batch)
        rows = draw_rows(master.chances(choices), rng)
        chosen = choices.at(rows)
        main = np.flatnonzero((batch.tag < len(deals)) & ((choices.merits > -np.inf).sum(0) > 1))
        if not len(main):
            return batch, action_from(batch, chosen, rng)
        choices = choices.among(main)
        columns, rows = np.arange(len(main)), rows[main]
        slipped = np.flatnonzero(rng.random(len(main)) < SLIPS)
        rows[slipped] = draw_rows(master.chances(choices.among(slipped), slips=1), rng)
        chosen[main] = choices.at(rows)

        merit = choices.merits[rows, columns]
        choices.merits[rows, columns] = -np.inf
        rival_rows = draw_rows(
            choices.softmax(RIVAL_TEMPERATURE) + ANY_RIVAL * (choices.merits > -np.inf), rng
        )
        gap = (merit - choices.merits[rival_rows, columns]) / CLOSE
        taken = rng.random(len(main)) < np.maximum(1 / (1 + gap * gap), MIN_FORKS)
        rival, forked = choices.at(rival_rows)[taken], batch[main[taken]]
        rival_tags = np.arange(tags, tags + len(rival))
        tags += len(rival)
        forks[batch.step].append(Forks(forked, chosen[main[taken]], rival, rival_tags))
        both = Deals.join([batch, forked])
        both.tag[len(batch) :] = rival_tags
        return both, action_from(both, np.concatenate((chosen, rival)), rng)

    ended = play_out(
        deals, piles, *(_against(opponent, decide, rng) if opponent else (decide, Deals.would_declare))
    )
    outcome = master.final_chance(ended)
    lessons = {}
    for step, parts in forks.items():
        if not parts:
            continue
        forked = Deals.join([part.deals for part in parts])
        chosen, rival, rival_tags = (np.concatenate(column) for column in list(zip(*parts, strict=True))[1:])
        lead = (outcome[forked.tag] - outcome[rival_tags]) * np.where(forked.me.deals, -1, 1)
        lessons[step] = Lesson(forked, chosen, rival, (lead / master.point_worth(forked)).astype(np.float32))
    return lessons, ended[np.arange(len(deals))]


def _against(
    opponent: Player, decide: Decide, rng: np.random.Generator
) -> tuple[Decide, Callable[[Deals], Array]]:
    """How to play and to declare, when the opponent has one seat and `decide` the other."""

    def opponent_moves(batch: Deals) -> Array:
        return np.asarray(batch.pile % 2 == batch.me.deals)

    def decide_for_both(batch: Deals) -> tuple[Deals, Array]:
        theirs, ours = batch[opponent_moves(batch)], batch[~opponent_moves(batch)]
        parts = [(theirs, opponent.act(theirs, rng))] if len(theirs) else []
        parts += [decide(ours)] if len(ours) else []
        return Deals.join([deals for deals, _ in parts]), np.concatenate([actions for _, actions in parts])

    def declares(batch: Deals) -> Array:
        return np.where(opponent_moves(batch), opponent.declares(batch), batch.would_declare())

    return decide_for_both, declares
