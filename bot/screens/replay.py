"""A finished game, step by step with every card shown."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.club.sheets import Sheet
from bot.rules.actions import Discard
from bot.rules.cards import Card, arranged
from bot.rules.deal import Phase
from bot.rules.game import Game
from bot.rules.record import Record, positions, write_record
from bot.rules.seats import SEATS
from bot.rules.views import public_view
from bot.screens import narration
from bot.screens.buttons import game_button, review_button
from bot.screens.notices import sentence
from bot.screens.parts import (
    Button,
    Download,
    Option,
    Part,
    Screen,
    Select,
    Style,
    click_id,
    dotted,
    lines,
    row,
    screen,
    small,
)
from bot.screens.table import deal_picture
from bot.screens.voice import Voice, relative, signed
from bot.store.results import Recent
from bot.store.terms import Player

MOST_EXCHANGES_TOLD = 6


class Step(NamedTuple):
    deal: int  # from 1
    game: Game


def steps_of(game: Game) -> list[Step]:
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
            steps.append(Step(len(position.deals), position))
    return steps


def replay_screen(voice: Voice, sheet: Sheet, game: Game, index: int) -> Screen:
    steps = steps_of(game)
    index = min(index, len(steps) - 1)
    number = steps[index].deal
    starts = {step.deal: place for place, step in reversed(list(enumerate(steps)))}

    def go(label: str, to: int | None, style: Style = Style.PLAIN) -> Button:
        possible = to is not None and 0 <= to < len(steps)
        target = click_id("step", sheet.id, to if possible else index, label)
        return Button(voice(f"button.{label}"), target, style, disabled=not possible)

    return screen(
        *_position(voice, sheet, steps[index].game, len(game.deals)),
        narration.ending_lines(voice, sheet) if index == len(steps) - 1 else None,
        row(go("previous", index - 1), go("next", index + 1, Style.PRIMARY)),
        row(go("previous-deal", starts.get(number - 1)), go("next-deal", starts.get(number + 1))),
        row(
            Button(voice("button.post"), click_id("post", sheet.id, number)),
            review_button(voice, sheet.id),
            game_button(voice, "record", sheet.id),
        ),
    )


def posted_deal(voice: Voice, sheet: Sheet, game: Game, number: int, poster: Player) -> Screen:
    *_, last = (step.game for step in steps_of(game) if step.deal == number)
    body = _position(voice, sheet, last, len(game.deals))
    return screen(*body, small(voice("posted-by", name=poster)), row(game_button(voice, "replay", sheet.id)))


def _position(voice: Voice, sheet: Sheet, game: Game, deals: int) -> tuple[Part | None, ...]:
    players, deal = sheet.players, public_view(game).deal
    first, second = (arranged(hand, deal.trump) for hand in game.deal.hands)
    hands = (first, second)
    swaps = [
        voice("swapped", name=players[seat], out=voice.cards(action.cards), drawn=voice.cards(drawn))
        for seat, action, drawn in game.deal.moves
        if isinstance(action, Discard) and drawn
    ]
    return (
        lines(
            f"### {narration.score_line(voice, players, game.score)}",
            dotted(
                voice("game-number", game=sheet.id),
                voice("deal-of", number=len(game.deals), deals=deals),
                voice("deals", name=players[deal.dealer]),
                narration.trumps_line(voice, deal),
            ),
        ),
        deal_picture(voice, deal, hands),
        lines(
            *(
                voice("holds", name=players[seat], cards=voice.cards(hands[seat]))
                for seat in SEATS
                if hands[seat]
            ),
            narration.said_line(voice, players, deal),
            *map(small, swaps[-MOST_EXCHANGES_TOLD:]),
            *narration.trick_lines(voice, players, deal),
        ),
        narration.scoring(voice, players, deal) if deal.phase is Phase.OVER else None,
    )


def record_screen(voice: Voice, sheet: Sheet, record: Record) -> Screen:
    name = f"ecarte-{sheet.id}.json"
    content = json.dumps(record, ensure_ascii=False) + "\n"
    return screen(voice("record-about", game=sheet.id, file=name), Download(name, content.encode()))


def result_line(voice: Voice, game: Recent) -> str:
    change = None if game.change is None else signed(game.change)
    return dotted(_result(voice, game, voice.name(game.opponent)), change, relative(game.ended_at))


def _result(voice: Voice, game: Recent, opponent: str) -> str:
    return voice(
        "result.won" if game.won else "result.lost", value=voice(f"value.v{game.value}"), name=opponent
    )


def replay_select(voice: Voice, games: Sequence[Recent]) -> Select | None:
    options = tuple(
        Option(
            voice("game-number", game=game.game_id),
            str(game.game_id),
            _result(voice, game, voice.label(game.opponent)),
        )
        for game in games
    )
    return Select(click_id("replay"), voice("choose-game-to-replay"), options) if options else None


def replay_chooser(voice: Voice, games: Sequence[Recent]) -> Screen:
    return (
        screen(voice("which-game.replay"), replay_select(voice, games))
        if games
        else sentence(voice, "no-replays")
    )
