"""A page of a leaderboard."""

from bot.club.boards import ALL_TIME, REVIEWS_TO_ESTABLISH, Board, Page, is_provisional_score
from bot.club.ratings import GAMES_TO_ESTABLISH, OPPONENTS_TO_ESTABLISH
from bot.screens.parts import Button, Option, Screen, Select, click_id, lines, row, screen, small
from bot.screens.voice import Voice, signed
from bot.store.scores import Entry, Score

PERIODS = (ALL_TIME, "month", "season")
SEASONS_LISTED = 23


def leaderboard_screen(voice: Voice, page: Page) -> Screen:
    board, period = page.board, page.period
    title = f"### {voice(f'board.{board}')} · {_period_name(voice, period)}"
    entries = [_line(voice, board, entry, own=entry == page.own) for entry in page.entries]
    provisional = [is_provisional_score(entry.score) for entry in page.entries]
    if any(provisional):
        entries.insert(provisional.index(True), f"*{voice('provisional')}*")
    own = voice("not-on-board") if entries else None
    if page.own:
        own = voice("own-place", place=page.own.place, figures=figures(voice, board, page.own.score))
    games = REVIEWS_TO_ESTABLISH if board is Board.ACCURACY else GAMES_TO_ESTABLISH
    about = voice(f"board-about.{board}", games=games, opponents=OPPONENTS_TO_ESTABLISH)
    empty = voice("empty-board.judges" if board is Board.JUDGES else "empty-board.players")
    boards = tuple(Option(voice(f"board.{each}"), each, chosen=each is board) for each in Board)
    return screen(
        lines(title, *(entries or [empty])),
        lines(own, small(about)),
        Select(click_id("boards", period), voice("choose-board"), boards),
        Select(click_id("periods", board), voice("choose-period"), _periods(voice, page)),
        row(
            Button(voice("button.previous"), click_id("board", board, period, page.number - 1))
            if page.number
            else None,
            Button(voice("button.next"), click_id("board", board, period, page.number + 1))
            if page.more
            else None,
        ),
    )


def _periods(voice: Voice, page: Page) -> tuple[Option, ...]:
    seasons = (f"season {number}" for number in range(page.season, max(0, page.season - SEASONS_LISTED), -1))
    return tuple(
        Option(_period_name(voice, each), each, chosen=each == page.period)
        for each in (ALL_TIME, "month", *seasons)
    )


def _period_name(voice: Voice, period: str) -> str:
    name, _, number = period.partition(" ")
    return voice(f"period.{name}", season=number)


def _line(voice: Voice, board: Board, entry: Entry, *, own: bool) -> str:
    name = f"__{voice.name(entry.player)}__" if own else voice.name(entry.player)
    return f"`{entry.place:>2}` {name} · {figures(voice, board, entry.score, brief=True)}"


def figures(voice: Voice, board: Board, line: Score, *, brief: bool = False) -> str:
    provisional = board is Board.RATING and is_provisional_score(line) and not brief
    return voice(
        "figures.provisional" if provisional else f"figures.{board}",
        score=round(line.score),
        percent=voice("decimal", whole=round(line.extra * 10) // 10, tenth=round(line.extra * 10) % 10),
        signed=signed(line.score),
        games=line.games,
        extra=round(line.extra),
    )


def season_announcement(voice: Voice, season: int, podium: list[Entry]) -> Screen:
    winners = [voice.name(entry.player) for entry in podium if entry.place == 1]
    return screen(
        lines(
            f"### {voice('season.won', season=season, names=', '.join(winners), count=len(winners))}",
            *(_line(voice, Board.POINTS, entry, own=False) for entry in podium),
        ),
        small(voice("season.begins", season=season + 1)),
        row(Button(voice("season.boards"), click_id("board", Board.POINTS, f"season {season}", 0))),
    )
