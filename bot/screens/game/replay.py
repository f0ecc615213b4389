"""A finished game, step by step with every card shown."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.club.games.views import MatchView
from bot.model.results import Recent
from bot.model.terms import Player
from bot.rules.cards import Card, arranged
from bot.rules.deal import Phase
from bot.rules.game import Game
from bot.rules.record import Record, positions, write_record
from bot.rules.seats import SEATS
from bot.rules.views import public_view, seat_view
from bot.screens import status
from bot.screens.art.scene import Shown
from bot.screens.buttons import game_button, review_button
from bot.screens.game import staging
from bot.screens.game.advice import decimal
from bot.screens.game.exchanges import MAX_SAID, exchanges_part
from bot.screens.game.mistake import ahead_marks, choice_name
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer, relative, signed
from bot.screens.notices import game_chooser, sentence
from bot.screens.parts import (
    MAX_AS_BUTTONS,
    Accent,
    Button,
    Download,
    Option,
    Part,
    Screen,
    Section,
    Select,
    Style,
    click_id,
    dotted,
    lines,
    row,
    screen,
    small,
)
from bot.strategy.coach.review import Review, history, position_of

MAX_MARKED = 4


class ReplayPage(NamedTuple):
    deal: int  # from 1
    game: Game


def steps_of(game: Game) -> list[ReplayPage]:
    """Each deal as dealt, as play began, and after each trick."""
    every = list(positions(write_record(game)))
    steps = []
    for position, following in zip(every, [*every[1:], None], strict=True):
        deal = position.deal
        if following and len(following.deals) == len(position.deals) and following.deal is deal:
            continue  # the same cards again, now forfeited
        last_was_card = bool(deal.moves) and isinstance(deal.moves[-1].action, Card)
        leads_next = following is not None and following.deal.lead is not None and not deal.tricks
        opens_play = leads_next and deal.lead is None
        if following is None or not deal.moves or opens_play or (last_was_card and deal.lead is None):
            steps.append(ReplayPage(len(position.deals), position))
    return steps


def replay_screen(
    localizer: Localizer, match: MatchView, game: Game, index: int, review: Review | None = None
) -> Screen:
    steps = steps_of(game)
    index = min(index, len(steps) - 1)
    number = steps[index].deal
    starts = {step.deal: place for place, step in reversed(list(enumerate(steps)))}

    def go(label: str, to: int | None, style: Style = Style.PLAIN) -> Button:
        possible = to is not None and 0 <= to < len(steps)
        target = click_id("step", match.id, to if possible else index, label)
        return Button(localizer(f"button.{label}"), target, style, disabled=not possible)

    return screen(
        *_position(localizer, match, steps[index].game, len(game.deals)),
        *_marks(localizer, match, game, steps[max(index - 1, 0) : index + 1], review),
        status.ending_lines(localizer, match) if index == len(steps) - 1 else None,
        row(go("previous", index - 1), go("next", index + 1, Style.PRIMARY)),
        row(go("previous-deal", starts.get(number - 1)), go("next-deal", starts.get(number + 1))),
        row(
            Button(localizer("button.post"), click_id("post", match.id, number)),
            review_button(localizer, match),
            game_button(localizer, "record", match.id),
        ),
    )


def _marks(
    localizer: Localizer, match: MatchView, game: Game, pages: list[ReplayPage], review: Review | None
) -> list[Part]:
    """The mistakes that were made from the first of these pages to the last, the costliest first."""
    between = range(position_of(pages[0].game), position_of(pages[-1].game))
    made = [each for each in (review.decisions if review else ()) if each.loss and each.position in between]
    games, marks = history(game) if made else [], list[Part]()
    made.sort(key=lambda each: -each.loss)
    for decision in made[:MAX_MARKED]:
        played = choice_name(localizer, seat_view(games[decision.position], decision.seat), decision.played)
        loss, name = decimal(localizer, 100 * decision.loss), match.players[decision.seat]
        again = Button(localizer("review.see"), click_id("retry", match.id, decision.position))
        marks.append(Section(localizer("review.marked", name=name, played=played, loss=loss), again))
    for seat in SEATS:
        if count := sum(each.seat == seat for each in made[MAX_MARKED:]):
            others = Button(localizer("review.button"), click_id("mistakes", match.id, seat))
            marks.append(Section(localizer("review.unmarked", name=match.players[seat], count=count), others))
    return marks + ahead_marks(localizer, match.players, game, review, between)


def posted_deal(localizer: Localizer, match: MatchView, game: Game, number: int, poster: Player) -> Screen:
    *_, last = (step.game for step in steps_of(game) if step.deal == number)
    body = _position(localizer, match, last, len(game.deals))
    replay = None if match.private else game_button(localizer, "replay", match.id)  # it would refuse others
    ending = status.ending_lines(localizer, match) if last.outcome else None
    return screen(*body, ending, small(localizer("posted-by", name=poster)), row(replay))


def _position(localizer: Localizer, match: MatchView, game: Game, deals: int) -> tuple[Part | None, ...]:
    players, view, narrator = match.players, public_view(game), Narrator(localizer, match.players)
    deal = view.deal
    first, second = (arranged(hand, deal.trump) for hand in game.deal.hands)
    hands, scene = (first, second), staging.public_scene(narrator, view, recap=False)
    if first or second:
        scene = staging.with_hands(scene, (list(map(Shown, first)), list(map(Shown, second))))

    def hands_in_words(localizer: Localizer) -> str:
        held = ((player, hand) for player, hand in zip(players, hands, strict=True) if hand)
        return lines(*(localizer("holds", name=player, cards=localizer.cards(hand)) for player, hand in held))

    return (
        lines(
            f"### {status.score_line(localizer, players, game.score)}",
            dotted(
                localizer("game-number", game=match.id),
                localizer("deal-of", number=len(game.deals), deals=deals),
                narrator.tell("dealer", deal.dealer),
                narrator.trumps(deal),
            ),
        ),
        staging.picture(localizer, scene, hands_in_words),
        narrator.said(view.rules, deal, MAX_SAID),
        exchanges_part(localizer, match, len(game.deals), game.deal),
        lines(*narrator.tricks(deal), small(staging.key_line(narrator))),
        narrator.scoring(deal) if deal.phase is Phase.OVER else None,
    )


def record_screen(localizer: Localizer, match: MatchView, record: Record) -> Screen:
    name = f"ecarte-{match.id}.json"
    content = json.dumps(record, ensure_ascii=False) + "\n"
    return screen(localizer("record-about", game=match.id, file=name), Download(name, content.encode()))


def result_line(localizer: Localizer, game: Recent) -> str:
    change = None if game.change is None else signed(game.change)
    return dotted(_result(localizer, game, localizer.name(game.opponent)), change, relative(game.ended_at))


def _result(localizer: Localizer, game: Recent, opponent: str) -> str:
    return localizer(
        "result.won" if game.won else "result.lost", value=localizer(f"value.v{game.value}"), name=opponent
    )


def replay_select(localizer: Localizer, games: Sequence[Recent]) -> Part | None:
    if len(games) <= MAX_AS_BUTTONS:
        ids = (game.game_id for game in games)
        return row(*(Button(localizer("replay-game", game=each), click_id("replay", each)) for each in ids))
    options = tuple(
        Option(
            localizer("game-number", game=game.game_id),
            str(game.game_id),
            _result(localizer, game, localizer.label(game.opponent)),
        )
        for game in games
    )
    return Select(click_id("replay"), localizer("choose-game-to-replay"), options)


def replay_chooser(
    localizer: Localizer, games: Sequence[Recent], page: int = 0, *, older: bool = False
) -> Screen:
    if not (games or page or older):
        return sentence(localizer, "no-replays")
    return screen(
        localizer("which-game.replay" if games else "which-game.none-visible", page=page + 1),
        lines(*(small(result_line(localizer, game)) for game in games))
        if len(games) <= MAX_AS_BUTTONS
        else None,
        replay_select(localizer, games),
        row(
            Button(localizer("button.newer"), click_id("replays", page - 1)) if page else None,
            Button(localizer("button.older"), click_id("replays", page + 1)) if older else None,
        ),
    )


def hands_screen(
    localizer: Localizer, matches: Sequence[MatchView], waiting: int, last: Sequence[Recent]
) -> Screen:
    """/hand, for a member with several games or none. The first `waiting` of them wait for the member."""
    recalled = lines(*(localizer("last-result", result=result_line(localizer, game)) for game in last))
    if not matches:
        buttons = (game_button(localizer, "replay", game.game_id) for game in last)
        return screen(lines(localizer("refusal-no-game"), recalled), row(*buttons), accent=Accent.QUIET)
    note = lines(localizer("games-waiting", count=waiting) if waiting else None, small(recalled))
    return game_chooser(localizer, "hand", matches, note)
