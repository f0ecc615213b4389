"""What all exercises share: the name of a position, its buttons, and a mistake that is tried again."""

from enum import StrEnum
from typing import NamedTuple

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import Card, Cards
from bot.rules.deal import Phase
from bot.rules.seats import other
from bot.rules.views import SeatView
from bot.screens.game import prompts
from bot.screens.game.mistake import answer, as_it_was
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import Accent, Button, Part, Row, Screen, Style, click_id, lines, row, screen, small
from bot.strategy.coach.mistakes import Attempt
from bot.strategy.coach.review import Decision


class Kind(StrEnum):
    """Each comment gives the numbers that name a position of that kind."""

    LESSON = "lesson"  # the step
    ORDER = "order"  # which order of their cards the learner gave, from 1; 0 while they are giving it
    PUZZLE = "puzzle"  # the day
    DAILY = "daily"  # the day, the deal, the move, and whether the king is to be hidden
    DAILY_MISTAKE = "daily-mistake"  # the day, the mistake's place, and whether its answer is shown
    RETRY = "retry"  # the game, the position, and whether its answer is shown
    DRILL = "drill"  # the game, the position, and the tries so far


class At(NamedTuple):
    """A position of an exercise, as its buttons name it."""

    kind: Kind
    numbers: tuple[int, ...]

    def __str__(self) -> str:
        return f"{self.kind}:{'.'.join(map(str, self.numbers))}"

    @property
    def show_id(self) -> str:
        return click_id("exercise", self)

    def move_id(self, action: Action | None) -> str:
        return click_id("exercise-move", self, action)

    def mark_id(self, marked: Cards, card: Card) -> str:
        """The id says whether the card is to be marked or unmarked, so that a double tap acts once."""
        return click_id("mark:exercise", self, " ".join(marked), int(card not in marked), card)


def controls(localizer: Localizer, view: SeatView, at: At, marked: Cards = ()) -> prompts.Controls:
    if not any(isinstance(action, Discard) for action in view.legal):
        return prompts.controls(localizer, view, at.move_id)
    marked = tuple(card for card in view.hand if card in marked)
    return prompts.discard_controls(
        localizer,
        view,
        prompts.discard_sizes(view),
        marked,
        lambda card: at.mark_id(marked, card),
        lambda cards: at.move_id(None if cards is None else Discard(cards)),
    )


def one_move(localizer: Localizer, view: SeatView, at: At, marked: Cards = ()) -> tuple[Row | None, ...]:
    """Only the controls that are asked for, where a position stands alone."""
    cards, calls = controls(localizer, view, at, marked)
    return cards if view.public.deal.phase in (Phase.DISCARDING, Phase.PLAYING) else None, row(*calls)


def question(narrator: Narrator, view: SeatView, at: At, marked: Cards) -> tuple[Part | None, ...]:
    """For a position in which a mistake was made. Declaring the king is a choice of its own here."""
    localizer, players = narrator.localizer, narrator.players
    asked = prompts.question(localizer, view, players[other(view.seat)], marked)
    if narrator.viewer is None:
        tip = localizer("marked", cards=localizer.cards(marked)) if marked else None
        asked = lines(localizer("review.in-their-place", name=players[view.seat]), small(tip))
    buttons = one_move(localizer, view, at, marked)
    if Call.KING not in view.legal or view.public.deal.phase is not Phase.PLAYING:
        return asked, *buttons
    declare = Button(localizer("call.king"), at.move_id(Call.KING), Style.PRIMARY)
    return lines(asked, small(localizer("review.card-hides-king"))), *buttons, row(declare)


class Retry(NamedTuple):
    """One of a list of mistakes, from a review or from the daily deals."""

    narrator: Narrator
    title: str
    view: SeatView
    decision: Decision
    at: At
    neighbours: tuple[At | None, At | None]
    back: Button


def retry_screen(retry: Retry, marked: Cards = ()) -> Screen:
    narrator, at = retry.narrator, retry.at
    reveal = Button(narrator.localizer("review.answer"), At(at.kind, (*at.numbers[:-1], 1)).show_id)
    return screen(
        *as_it_was(narrator, retry.view, retry.title, marked),
        *question(narrator, retry.view, at, marked),
        _paging(retry, reveal),
        accent=Accent.YOUR_TURN,
    )


def answer_screen(retry: Retry, attempt: Attempt | None = None) -> Screen:
    return screen(
        *as_it_was(retry.narrator, retry.view, retry.title),
        answer(retry.narrator, retry.view, retry.decision, attempt),
        _paging(retry),
    )


def _paging(retry: Retry, reveal: Button | None = None) -> Row | None:
    localizer, (previous, following) = retry.narrator.localizer, retry.neighbours
    onward = Style.PLAIN if reveal else Style.PRIMARY
    return row(
        reveal,
        Button(localizer("button.previous"), previous.show_id) if previous else None,
        Button(localizer("button.next"), following.show_id, onward) if following else None,
        retry.back,
    )


def neighbours(positions: list[At], place: int) -> tuple[At | None, At | None]:
    padded = [None, *positions, None]
    return padded[place], padded[place + 2]
