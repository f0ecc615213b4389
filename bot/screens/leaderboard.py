"""A page of a leaderboard."""

from bot.club.boards import ALL_TIME, Board, Page, is_provisional_score
from bot.club.ratings import GAMES_TO_ESTABLISH, OPPONENTS_TO_ESTABLISH
from bot.screens.parts import Button, Option, Screen, Select, click_id, lines, row, screen, small
from bot.screens.voice import Voice, signed
from bot.store.scores import Entry, Score

PERIODS = (ALL_TIME, "month")


def leaderboard_screen(voice: Voice, page: Page) -> Screen:
    board, period = page.board, page.period
    title = f"### {voice(f'board.{board}')} · {_period_name(voice, page, period)}"
    entries = [_line(voice, board, entry, own=entry == page.own) for entry in page.entries]
    own = voice("not-on-board") if entries else None
    if page.own:
        own = voice("own-place", place=page.own.place, figures=figures(voice, board, page.own.score))
    about = voice(f"board-about.{board}", games=GAMES_TO_ESTABLISH, opponents=OPPONENTS_TO_ESTABLISH)
    empty = voice("empty-board.judges" if board is Board.JUDGES else "empty-board.players")
    boards = tuple(Option(voice(f"board.{each}"), each, chosen=each is board) for each in Board)
    return screen(
        lines(title, *(entries or [empty])),
        lines(own, small(about)),
        Select(click_id("boards", period), voice("choose-board"), boards),
        row(
            Button(voice("button.previous"), click_id("board", board, period, page.number - 1))
            if page.number
            else None,
            Button(voice("button.next"), click_id("board", board, period, page.number + 1))
            if page.more
            else None,
            *(
                Button(_period_name(voice, page, each), click_id("board", board, each, 0))
                for each in PERIODS
                if each != period
            ),
        ),
    )


def _period_name(voice: Voice, page: Page, period: str) -> str:
    return (
        voice("period.season", season=page.season)
        if period.startswith("season")
        else voice(f"period.{period}")
    )


def _line(voice: Voice, board: Board, entry: Entry, *, own: bool) -> str:
    name = f"__{voice.name(entry.player)}__" if own else voice.name(entry.player)
    return f"`{entry.place:>2}` {name} · {figures(voice, board, entry.score)}"


def figures(voice: Voice, board: Board, line: Score) -> str:
    provisional = board is Board.RATING and is_provisional_score(line)
    return voice(
        "figures.provisional" if provisional else f"figures.{board}",
        score=round(line.score),
        signed=signed(line.score),
        games=line.games,
        extra=round(line.extra),
    )
