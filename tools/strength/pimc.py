"""Perfect-information Monte Carlo: deal the unseen cards many times, solve each world with open cards,
and take the choice with the best average chance of winning the game.

It knows the score, the penalty, the king and what the opponent's play has ruled out. It looks one
exchange ahead, in which the opponent throws all but trumps and kings, and it imagines that they did so in
the exchanges gone by.
"""

import numpy as np

from bot.strategy.batch import MASK, Array, Deals, DecisionKind
from bot.strategy.master import Master
from tools.strength.open_cards import compiled, replies, size, tricks
from tools.strength.players import Player

WORLDS = 100
DISCARDING = int(DecisionKind.DISCARDING)
KING, KEPT = 0x80, 0x808080FF  # the king of trumps; all trumps and kings

# The facts in a row, which is all that it sees of a deal.
HAND, PLAYABLE, UNSEEN, SHOWN, LEAD, WON, LOST = range(7)
STOCK, DEALS, DRAWN, LAST_DRAWN, EXCHANGES = range(7, 12)
LIABLE, RIVAL_LIABLE, NEEDS, RIVAL_NEEDS, PLAYED = range(12, 17)


def pimc_player(master: Master, worlds: int = WORLDS) -> Player:
    """It shares the master's table of chances by score, and nothing else."""

    def act(deals: Deals, rng: np.random.Generator) -> Array:
        me, them = deals.me, deals.them
        unseen = ~(me.hand | me.discarded | me.played | them.played | deals.turn_up)
        shown = them.declared * KING & unseen
        playable = deals.playable() if deals.step >= DecisionKind.LEADING else me.hand
        facts = (
            *(me.hand, playable, unseen & ~them.lacks, shown, deals.lead, me.tricks, them.tricks),
            *(deals.stock, me.deals, them.drawn, them.last_drawn, deals.exchanges),
            *(deals.liable(me), deals.liable(them), me.needs, them.needs, me.played),
        )
        rows = np.stack(facts, axis=1).astype(np.int64)
        return _choose_all(int(deals.step), rows, master.opening, worlds, rng).astype(MASK)

    return Player(act, Deals.would_declare)


@compiled
def _worth(
    won: int, mine: int, theirs: int, deals: int, liable: int, rival_liable: int, opening: Array
) -> float:
    """My winning chance after taking these tricks, when we need `mine` and `theirs`."""
    if mine <= 0 or theirs <= 0:
        return 1.0 if mine <= 0 else 0.0
    if won >= 3:
        mine = max(mine - (2 if won == 5 or rival_liable else 1), 0)
    else:
        theirs = max(theirs - (2 if won == 0 or liable else 1), 0)
    return float(opening[mine, theirs] if deals else 1 - opening[theirs, mine])


@compiled
def _showdown(hand: int, rival: int, row: Array, liable: int, rival_liable: int, opening: Array) -> float:
    deals, mine, theirs = row[DEALS], row[NEEDS] - (hand >> 7 & 1), row[RIVAL_NEEDS] - (rival >> 7 & 1)
    won = 5 - tricks(rival, hand, row[WON]) if deals else tricks(hand, rival, row[WON])
    return _worth(won, mine, theirs, deals, liable, rival_liable, opening)


@compiled
def _worst(hand: int, number: int) -> int:
    thrown = 0
    for order in range(32):  # side cards from the sevens up, then trumps
        card = 1 << (8 + 8 * (order % 3) + order // 3 if order < 24 else order - 24)
        if number > 0 and hand & card:
            thrown |= card
            number -= 1
    return thrown


@compiled
def _top(pack: Array, start: int, number: int) -> int:
    cards = 0
    for nth in range(start, start + number):
        cards |= pack[nth]
    return cards


@compiled
def _world(pack: Array, cards: int, row: Array, rng: np.random.Generator) -> tuple[int, int]:
    """Shuffle the pack. Returns the opponent's hand, and where in the pack the stock starts."""
    for nth in range(cards - 1):
        swap = nth + int(rng.random() * (cards - nth))
        pack[nth], pack[swap] = pack[swap], pack[nth]
    shown, drawn, last = row[SHOWN], row[DRAWN], row[LAST_DRAWN]
    held = 5 - row[WON] - row[LOST] - (row[LEAD] != 0) - (shown != 0)
    # The opponent kept the best of the cards held before the last draw; pro rata, once some are played.
    fresh, gone = last * held // 5, min(drawn * held // 5, cards - held)
    before = _top(pack, fresh, held - fresh + gone)
    return shown | _top(pack, 0, fresh) | before ^ _worst(before, gone), held + gone


@compiled
def _after_exchange(
    thrown: int, rival: int, pack: Array, top: int, row: Array, step: int, opening: Array
) -> float:
    hand, stock, deals = row[HAND], row[STOCK], row[DEALS]
    if not (deals and step == DISCARDING):  # the opponent has yet to draw
        spare = max(size(rival & ~KEPT), deals)
        number = min(spare, stock - (0 if deals else size(thrown)))
        rival = rival ^ _worst(rival, number) | _top(pack, top + stock - number, number)
        if size(thrown) > stock - number:
            thrown = _worst(thrown, stock - number)
    return _showdown(
        hand ^ thrown | _top(pack, top, size(thrown)), rival, row, row[LIABLE], row[RIVAL_LIABLE], opening
    )


@compiled
def _after_card(card: int, rival: int, row: Array, opening: Array) -> float:
    hand, lead, mine, theirs = row[HAND] ^ card, row[LEAD], row[WON], row[LOST]
    if lead:
        won = (
            tricks(hand, rival, mine + 1)
            if replies(row[HAND], lead)[1]
            else 5 - tricks(rival, hand, theirs + 1)
        )
    else:
        answers, lost = replies(rival, card)
        won = 5
        while answers:
            reply = answers & -answers
            answers ^= reply
            left = rival ^ reply
            won = min(won, 5 - tricks(left, hand, theirs + 1) if lost else tricks(hand, left, mine + 1))
    king_to_come = rival >> 7 & 1 if not (lead or row[PLAYED]) else 0
    return _worth(
        won, row[NEEDS], row[RIVAL_NEEDS] - king_to_come, row[DEALS], row[LIABLE], row[RIVAL_LIABLE], opening
    )


@compiled
def _options(step: int, row: Array) -> list[int]:
    hand, playable, most = row[HAND], row[PLAYABLE], min(row[STOCK], 5)
    if step > DISCARDING:
        return [1 << bit for bit in range(32) if playable >> bit & 1]
    options = [_worst(hand, number) for number in range(1 - row[DEALS], most + 1)]
    if step == DISCARDING:  # also any other discard that keeps the trumps and kings
        spare = subset = hand & ~KEPT
        while subset:
            if size(subset) <= most and subset != _worst(hand, size(subset)):
                options.append(subset)
            subset = (subset - 1) & spare
    return options


@compiled
def _choose_all(step: int, rows: Array, opening: Array, worlds: int, rng: np.random.Generator) -> Array:
    actions, pack, totals = np.zeros(len(rows), np.int64), np.zeros(32, np.int64), np.zeros(40)
    for nth in range(len(rows)):
        row, cards = rows[nth], 0
        for bit in range(32):
            if (row[UNSEEN] & ~row[SHOWN]) >> bit & 1:
                pack[cards] = 1 << bit
                cards += 1
        options = _options(step, row)
        totals[:], playing = 0, 0.0
        for _ in range(worlds if len(options) > 1 or step < DISCARDING else 0):
            rival, top = _world(pack, cards, row, rng)
            if step < DISCARDING:
                playing += _showdown(
                    row[HAND], rival, row, int(row[EXCHANGES] == 0), row[RIVAL_LIABLE], opening
                )
            for which, option in enumerate(options):
                if step > DISCARDING:
                    totals[which] += _after_card(option, rival, row, opening)
                else:
                    totals[which] += _after_exchange(option, rival, pack, top, row, step, opening)
        best = 0
        for which in range(len(options)):
            if totals[which] > totals[best]:
                best = which
        actions[nth] = totals[best] > playing if step < DISCARDING else options[best]
    return actions
