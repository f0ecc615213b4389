"""Writes docs/jeux-de-regle.md: the master's calls beside those of the nineteenth-century books."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.rules.actions import Call
from bot.rules.cards import PACK, SUIT_SIGNS, Card, Cards, arranged, parse_card, parse_cards
from bot.rules.views import SeatView, seat_view
from bot.strategy.book import book_choice
from bot.strategy.coach.choices import Choice, choice_of, ranked
from bot.strategy.coach.count import open_count
from bot.strategy.coach.odds import first_game
from bot.strategy.coach.trials import prospects
from bot.strategy.players import Level, policy

PAGE = Path(__file__).parents[2] / "docs" / "jeux-de-regle.md"
EFFORT, WORLDS = 8, 12_000
SAMPLED, WORST_SHOWN = 6000, 4

# Hand, trumps and the card to lead. The last is from Hoyle's Games Modernized, the rest from Foster.
# fmt: off
STANDS = (
    "7H JC QC KC 7S/H/KC", "7C 8C 7H 8H 9H/C/9H", "7H 8H KS 7S 7D/H/KS", "7S 8S 7D 7C QC/S/7D",
    "7D 8D 8C 7C KH/D/8C", "7C 8C 8D 9D QS/C/9D", "7H 8H 9C TC JD/H/TC", "7S 8S TH AH AC/S/AH",
    "7D 8D AS JS 8H/D/JS", "7C 8C KH JS 7D/C/KH", "7H 8H KS AD 9C/H/KS", "7S 8S KD TC TH/S/KD",
    "7D 8D 8S QH QC/D/8S", "7C 8C AD QS JH/C/AD", "7H 8H JC JD JS/H/JC", "7H 8H 9H 7S 7D/H/9H",
    "KC 7C KH QS KS/D/KS", "KC 7C QD 7D KS/H/KC", "JS 7S JH JC QC/S/QC", "7H 7S 8S 9S KS/H/KS",
    "7C 7D 8D QD QS/C/QD", "KS QS JS 8H 8D/H/KS",
)
REFUSALS = (
    "7C 8C 9C 7D 7S/C", "7H 8H AS 8S 7S/H", "7S 8S KH 7H 7C/S", "7D 8D QC 7C 7H/D",
    "7C 8C 7D 8D QS/C", "7H 8H 8C 9C JD/H", "7S 8S 9H TH TC/S",
)
# fmt: on

INTRODUCTION = """\
# The jeux de règle, checked

<!-- Written by `python -m tools.coach.page`. Change that, not this. -->

The *jeux de règle* are the hands on which the nineteenth-century books told the non-dealer to stand and the
dealer to refuse. Those below are from *Foster's Complete Hoyle* (1914), which credits its counts to the
*Westminster Papers*, and one from *Hoyle's Games Modernized* (1909).

Each is judged as the first call of a game under club rules, with the ten of trumps turned up, by playing it
out against the master. Trumps come first, before the bar. **Gain** is the chance of winning the game by
playing at once, less that by exchanging, in percentage points with its 95% interval. A book is called wrong
only where the whole interval is below zero and the loss is 0.3 points or more. That is a verdict on play
against the master: against an opponent who exchanges otherwise, a close hand may go the other way."""

COLUMNS = """\
**Open** is the classical count: the share of the dealer's 65,780 hands against which this one takes three
tricks with open cards. **Real** is how often it does so with the hands hidden. As losing costs double,
standing breaks even at about two in three. But breaking even is not the test: an exchange may be worth more,
above all to a hand whose good cards stay and whose small ones go."""

ALL_HANDS = """\
## Over all hands

The computer's club player follows these lists and those of the *Encyclopaedia Britannica* (1911) to the
letter: it plays a listed hand, or one as good card for card, and exchanges any other. A player of the time
would have used judgement on an unlisted hand, so these tables show the gaps in the lists too. It and the
master get the same {sampled:,} random hands."""


class Judged(NamedTuple):
    view: SeatView
    playing: Choice
    exchanging: Choice

    @property
    def gain(self) -> float:
        return 100 * (self.playing.chance - self.exchanging.chance)

    @property
    def margin(self) -> float:
        return 196 * max(self.playing.error, self.exchanging.error)

    @property
    def verdict(self) -> str:
        if self.playing.is_mistake:
            return f"**wrong: {self.exchanging.actions[0]}**"
        return "right" if self.exchanging.is_mistake else "too close to call"


def judged(view: SeatView, effort: float) -> Judged:
    choices = ranked(view, effort)
    play, exchange = (Call.STAND, Call.PROPOSE) if Call.STAND in view.legal else (Call.REFUSE, Call.ACCEPT)
    return Judged(view, choice_of(choices, play), choice_of(choices, exchange))


def _sign(card: Card) -> str:
    return card.rank.replace("T", "10") + SUIT_SIGNS[card.suit]


def _hand(view: SeatView) -> str:
    trump = view.public.deal.trump
    trumps, others = (
        " ".join(_sign(card) for card in view.hand if (card.suit == trump) is kind) for kind in (True, False)
    )
    return f"{trumps or 'none'} ¦ {others}"


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _table(*headings: str) -> list[str]:
    return [_row(*headings), "|" + "---|" * len(headings)]


def _cards(entry: str) -> tuple[Cards, Card]:
    hand, trump, *_ = entry.split("/")
    return arranged(parse_cards(hand), trump), parse_card("T" + trump)


def _summary(rows: list[Judged], call: str) -> str:
    wrong = [row for row in rows if row.playing.is_mistake]
    right = sum(row.exchanging.is_mistake for row in rows)
    text = (
        f"Of these {len(rows)} hands the books are right to {call} on {right} and wrong on {len(wrong)}; "
        f"the rest are too close to call."
    )
    if wrong:
        worst = min(wrong, key=lambda row: row.gain)
        text += f"\nThe costliest is {_hand(worst.view)}, which gives up {-worst.gain:.1f} points."
    return text


def standing(entries: tuple[str, ...], effort: float) -> Iterator[str]:
    rows = [judged(seat_view(first_game(*_cards(entry)), 0), effort) for entry in entries]
    yield from ("## Standing", "", _summary(rows, "stand"), "")
    yield from (COLUMNS, "")
    yield from _table("Hand", "Open", "Real", "Gain", "The book is", "Its lead", "A clearly better lead")
    for entry, row in zip(entries, rows, strict=True):
        wins, out_of = open_count(*_cards(entry))
        lead = parse_card(entry.split("/")[2])
        leads = ranked(seat_view(first_game(*_cards(entry)).after(Call.STAND), 0), effort)
        loss, best = choice_of(leads, lead), leads[0].actions[0]
        better = (
            f"{_sign(best)}, by {100 * loss.loss:.1f}" if loss.is_mistake and isinstance(best, Card) else ""
        )
        real = prospects(row.view, [Call.STAND], WORLDS)[0].point
        gain = f"{row.gain:+.1f} ± {row.margin:.1f}"
        yield _row(
            _hand(row.view), f"{wins / out_of:.1%}", f"{real:.0%}", gain, row.verdict, _sign(lead), better
        )


def refusing(entries: tuple[str, ...], effort: float) -> Iterator[str]:
    rows = [judged(seat_view(first_game(*_cards(entry), dealer=True), 0), effort) for entry in entries]
    yield from ("## Refusing", "", _summary(rows, "refuse"), "")
    yield from _table("Hand", "Real", "Gain", "The book is")
    for row in rows:
        real = prospects(row.view, [Call.REFUSE], WORLDS)[0].point
        yield _row(_hand(row.view), f"{real:.0%}", f"{row.gain:+.1f} ± {row.margin:.1f}", row.verdict)


def over_all_hands(sampled: int, effort: float) -> Iterator[str]:
    yield ALL_HANDS.format(sampled=sampled)
    rng = random.Random(1)
    dealt = [rng.sample(PACK, 6) for _ in range(sampled)]
    for call, dealer in ((Call.STAND, False), (Call.REFUSE, True)):
        views = [seat_view(first_game(tuple(cards[:5]), cards[5], dealer=dealer), 0) for cards in dealt]
        calls = [(view, book_choice(view) is call, policy(view, Level.MASTER).get(call, 0)) for view in views]
        yield from ("", *_table("Trumps", "Hands", f"The lists {call}", "The master does", "They agree"))
        for trumps in range(4):
            among = [(book, master) for view, book, master in calls if min(_trumps(view), 3) == trumps]
            shares = zip(
                *((book, master, master if book else 1 - master) for book, master in among), strict=True
            )
            yield _row(
                "3 or more" if trumps == 3 else trumps,
                len(among),
                *(f"{sum(each) / len(among):.0%}" for each in shares),
            )
        yield from ("", *_worst([view for view, book, master in calls if master == (not book)], effort))


def _trumps(view: SeatView) -> int:
    return sum(card.suit == view.public.deal.trump for card in view.hand)


def _worst(differing: list[SeatView], effort: float) -> Iterator[str]:
    """Picked by a rough trial and measured by a fresh one, so that the picking does not swell the figures."""
    rough = sorted((judged(view, 0.1) for view in differing[:150]), key=lambda row: -abs(row.gain))
    yield f"Of the first {len(rough)} hands on which they differ, these cost the club player most:"
    yield from ("", *_table("Hand", "Turn-up", "Its call", "Gain"))
    for row in sorted(
        (judged(row.view, effort) for row in rough[:WORST_SHOWN]), key=lambda row: -abs(row.gain)
    ):
        turn_up = _sign(row.view.public.deal.turn_up)
        yield _row(_hand(row.view), turn_up, book_choice(row.view), f"{row.gain:+.1f} ± {row.margin:.1f}")


def main() -> None:
    sections = (standing(STANDS, EFFORT), refusing(REFUSALS, EFFORT), over_all_hands(SAMPLED, EFFORT))
    PAGE.write_text("\n\n".join((INTRODUCTION, *map("\n".join, sections))) + "\n", encoding="utf-8")
    print(f"Wrote {PAGE}")


if __name__ == "__main__":
    main()
