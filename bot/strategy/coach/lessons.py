"""The set deals of the tutorial, played through the real rules. The learner has seat 0."""

import re
from functools import cache, partial
from typing import NamedTuple

from bot.rules.actions import Action, Breach, Call, find_action, parse_action
from bot.rules.cards import PACK, parse_card, parse_cards
from bot.rules.deal import HAND_SIZE, Layout
from bot.rules.game import Game
from bot.rules.ruleset import CLUB
from bot.rules.seats import BySeat, Seat
from bot.rules.views import SeatView, seat_view

LEARNER: Seat = 0


class Lesson(NamedTuple):
    name: str
    dealer: Seat
    score: BySeat[int]
    hands: BySeat[str]
    turn_up: str
    top_of_stock: str
    actions: str  # both players', as a record has them
    untold: int = 0  # so many are made before the lesson opens
    equals: str = ""  # two cards that the learner may play in either order


LESSONS = (
    # The exchange before it, of which nothing is said, keeps the penalty out of the first lesson.
    Lesson(
        *("tricks", 0, (0, 0), ("JS 8S 9H KD 7C", "AS QS KC QC 7D"), "7H", "TD"),
        "propose, accept, discard 7D, discard, stand, AS, JS, 7C, QC, KC, 9H, KD, TD, 8S, QS",
        untold=5,
    ),
    Lesson(
        *("exchange", 1, (1, 0), ("QS 8H 7D 9C 8C", "AS 9S QH 7H 7C"), "7S", "KS QD KH KD TD 9H"),
        "propose, accept, discard 8H 7D 9C 8C, discard 7H 7C, stand, "
        "king, KS, 9S, QS, AS, KH, 9H, KD, TD, QD, QH",
        equals="KS QS",
    ),
    Lesson(
        *("refusal", 0, (0, 2), ("QD 9D KS QS JH", "KH QH 8D 9S 7C"), "KD", ""),
        "propose, refuse, KH, JH, QH, 9D, QD, 8D, KS, 9S, QS, 7C",
        equals="KS QS",
    ),
    # Constructed to fit an old story of the game.
    Lesson(
        *("hidden-king", 0, (3, 4), ("KS AS AH QD 7C", "QS JS KC QC AC"), "8S", ""),
        "stand, KC, 7C, QS, KS, QD, JS, QC, AS, AH, AC",
    ),
)


class LessonStep(NamedTuple):
    lesson: int  # from 0
    number: int  # within the lesson, from 1
    view: SeatView
    wanted: Action | None  # None once the deal is over
    breaches: dict[Action, Breach]  # the rule that each card they may not play would break
    hides_king: bool = False  # the card is to be played without declaring it
    following: int | None = None  # the index of the next step; None at the end of the last of these deals
    equal: tuple[Action, int] | None = None  # a card that is as good, and the step that it leads to

    @property
    def name(self) -> str:
        return LESSONS[self.lesson].name

    def after(self, action: Action) -> int | None:
        """The index of the step that a move leads to, if the lesson accepts it."""
        if self.equal and action == self.equal[0]:
            return self.equal[1]
        return self.following if self.wanted and find_action(action, [self.wanted]) else None


@cache
def steps() -> tuple[LessonStep, ...]:
    """Each move that the learner is asked for, and the end of each deal.

    After the last deal's end come the steps that follow an equal card, each until its deal ends.
    """
    found = [step for place, lesson in enumerate(LESSONS) for step in _steps_of(place, lesson)]
    found = [*(step._replace(following=index) for index, step in enumerate(found[:-1], 1)), found[-1]]
    for place, lesson in ((place, lesson) for place, lesson in enumerate(LESSONS) if lesson.equals):
        first, second = parse_cards(lesson.equals)
        swapped = re.sub(f"{first}|{second}", partial(_the_other, lesson.equals), lesson.actions)
        own = [index for index, step in enumerate(found) if step.lesson == place]
        fork = next(index for index in own if found[index].wanted == first)
        *moves, end = _steps_of(place, lesson._replace(actions=swapped))[found[fork].number :]
        found[fork] = found[fork]._replace(equal=(second, len(found)))
        found += [step._replace(following=index) for index, step in enumerate(moves, len(found) + 1)]
        found.append(end._replace(following=found[own[-1]].following))
    return tuple(found)


def _the_other(pair: str, card: re.Match[str]) -> str:
    return pair.replace(card[0], "").strip()


def dealt(lesson: Lesson) -> Game:
    first, second = map(parse_cards, lesson.hands)
    turn_up, top = parse_card(lesson.turn_up), parse_cards(lesson.top_of_stock)
    stock = top + tuple(card for card in PACK if card not in (*first, *second, turn_up, *top))
    return Game.start(CLUB, lesson.dealer, Layout((first, second), turn_up, stock), lesson.score)


def _steps_of(place: int, lesson: Lesson) -> list[LessonStep]:
    game = dealt(lesson)
    found: list[LessonStep] = []
    declares = False  # as on a panel, the king goes with the first card, and the fifth trick plays itself
    for made, action in enumerate(map(parse_action, lesson.actions.split(", "))):
        if action is Call.KING:
            declares = True
            continue
        if game.turn == LEARNER and made >= lesson.untold and len(game.deal.tricks) < HAND_SIZE - 1:
            view = seat_view(game, LEARNER)
            breaches: dict[Action, Breach] = {
                card: breach for card in view.hand if (breach := game.deal.breach(card))
            }
            hides_king = Call.KING in view.legal and not declares
            found.append(LessonStep(place, len(found) + 1, view, action, breaches, hides_king))
        game, declares = (game.after(Call.KING) if declares else game).after(action), False
    return [*found, LessonStep(place, len(found) + 1, seat_view(game, LEARNER), None, {})]
