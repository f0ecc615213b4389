"""Short messages: refusals, pings, confirmations and lists of games."""

from collections.abc import Sequence

from bot.club.refusal import Refusal
from bot.club.sheets import Sheet
from bot.rules.seats import Seat, other
from bot.screens import narration
from bot.screens.buttons import game_button, table_url
from bot.screens.parts import (
    Accent,
    Button,
    Option,
    Screen,
    Select,
    Style,
    click_id,
    lines,
    row,
    screen,
    small,
)
from bot.screens.voice import Voice, mention, relative
from bot.store.terms import Player, Status

MOST_LISTED = 10


def sentence(voice: Voice, key: str, /, **details: object) -> Screen:
    return screen(voice(key, **details), accent=Accent.QUIET)


def refusal_screen(voice: Voice, refusal: Refusal) -> Screen:
    return screen(voice(f"refusal-{refusal.reason}", **refusal.details), accent=Accent.WARNING)


def ready_ping(voice: Voice, sheet: Sheet, absent: Sequence[Player]) -> Screen:
    text = voice(
        "ping.ready", who=" ".join(map(mention, absent)), game=sheet.id, when=relative(sheet.deadline)
    )
    button = game_button(voice, "ready", sheet.id, Style.GO)
    return screen(text, row(button), accent=Accent.YOUR_TURN, pings=(player.id for player in absent))


def turn_ping(voice: Voice, sheet: Sheet, seat: Seat, *, reminder: bool) -> Screen:
    player = sheet.players[seat]
    text = voice(
        "ping.reminder" if reminder else "ping.turn",
        who=mention(player),
        game=sheet.id,
        name=sheet.players[other(seat)],
        when=relative(sheet.deadline),
    )
    button = game_button(voice, "hand", sheet.id, Style.PRIMARY)
    return screen(text, row(button), accent=Accent.YOUR_TURN, pings=[player.id])


def void_announcement(voice: Voice, sheet: Sheet, moderator: Player) -> Screen:
    names = ", ".join(voice.name(player) for player in (sheet.host, sheet.guest) if player)
    return sentence(voice, "voided-by", moderator=moderator, game=sheet.id, names=names)


def confirmation(voice: Voice, question: str, label: str, custom_id: str) -> Screen:
    buttons = row(
        Button(label, custom_id, Style.DANGER), Button(voice("button.never-mind"), click_id("never-mind"))
    )
    return screen(question, buttons, accent=Accent.WARNING)


def resign_question(voice: Voice, sheet: Sheet, seat: Seat) -> Screen:
    if sheet.guest is None:
        question = voice("resign-question.challenge", game=sheet.id)
    else:
        stakes = "undealt" if sheet.view is None else "unrated" if sheet.unrated else "rated"
        question = voice(f"resign-question.{stakes}", game=sheet.id, name=sheet.players[other(seat)])
    return confirmation(
        voice,
        question,
        voice("button.resign-sure"),
        click_id("resign-sure", sheet.id, int(sheet.view is not None)),
    )


def game_option(voice: Voice, sheet: Sheet) -> Option:
    guest = voice.label(sheet.guest) if sheet.guest else voice("open-seat")
    label = voice("game-option", game=sheet.id, first=voice.label(sheet.host), second=guest)
    if sheet.status is Status.PLAYING and sheet.view and sheet.view.turn is not None:
        score = "{}–{}".format(*sheet.view.score)
        state = voice("game-state.playing", score=score, name=voice.label(sheet.players[sheet.view.turn]))
    else:
        state = voice(f"game-state.{sheet.status}" if sheet.status.live else "game-state.over")
    return Option(label, str(sheet.id), state)


def game_chooser(voice: Voice, topic: str, sheets: Sequence[Sheet]) -> Screen:
    """Asks which of a member's games he means. The answer is a click on `topic` for that game."""
    options = tuple(game_option(voice, sheet) for sheet in sheets[:25])
    return screen(voice(f"which-game.{topic}"), Select(click_id(topic), voice("choose-game"), options))


def live_games(voice: Voice, sheets: Sequence[Sheet], page: int, *, more: bool) -> Screen:
    if not sheets:
        return sentence(voice, "no-live-games")
    listed = [
        f"[{voice('game-number', game=sheet.id)}]({table_url(sheet)}) "
        + narration.score_line(voice, sheet.players, sheet.view.score if sheet.view else (0, 0))
        + (f"\n{small(voice('hands-open'))}" if all(sheet.shows_hand) else "")
        for sheet in sheets
    ]
    return screen(
        lines(f"### {voice('live-games')}", *listed),
        Select(
            click_id("watch"),
            voice("choose-game-to-watch"),
            tuple(game_option(voice, sheet) for sheet in sheets),
        ),
        row(
            Button(voice("button.previous"), click_id("live", page - 1)) if page else None,
            Button(voice("button.next"), click_id("live", page + 1)) if more else None,
        ),
    )
