"""A page of a leaderboard."""

from bot.club.standings.boards import ALL_TIME, REVIEWS_TO_ESTABLISH, Board, Page, is_provisional_score
from bot.club.standings.ratings import GAMES_TO_ESTABLISH, OPPONENTS_TO_ESTABLISH
from bot.model.scores import Entry, Score
from bot.screens.localizer import Localizer, signed
from bot.screens.parts import (
    Button,
    Option,
    Screen,
    Select,
    click_id,
    lines,
    notification,
    row,
    screen,
    small,
)

PERIODS = (ALL_TIME, "month", "season")
SEASONS_LISTED = 23


def leaderboard_screen(localizer: Localizer, page: Page) -> Screen:
    board, period = page.board, page.period
    title = f"### {localizer(f'board.{board}')} · {_period_name(localizer, period)}"
    entries = [_line(localizer, board, entry, own=entry == page.own) for entry in page.entries]
    provisional = [is_provisional_score(entry.score) for entry in page.entries]
    if any(provisional):
        entries.insert(provisional.index(True), f"*{localizer('provisional')}*")
    own = localizer("not-on-board") if entries else None
    if page.own:
        own = localizer("own-place", place=page.own.place, figures=figures(localizer, board, page.own.score))
    games = REVIEWS_TO_ESTABLISH if board is Board.ACCURACY else GAMES_TO_ESTABLISH
    about = localizer(f"board-about.{board}", games=games, opponents=OPPONENTS_TO_ESTABLISH)
    empty = localizer("empty-board.judges" if board is Board.JUDGES else "empty-board.players")
    boards = tuple(Option(localizer(f"board.{each}"), each, chosen=each is board) for each in Board)
    return screen(
        lines(title, *(entries or [empty])),
        lines(own, small(about)),
        Select(click_id("boards", period), localizer("choose-board"), boards),
        Select(click_id("periods", board), localizer("choose-period"), _periods(localizer, page)),
        row(
            Button(localizer("button.previous"), click_id("board", board, period, page.number - 1))
            if page.number
            else None,
            Button(localizer("button.next"), click_id("board", board, period, page.number + 1))
            if page.more
            else None,
        ),
    )


def _periods(localizer: Localizer, page: Page) -> tuple[Option, ...]:
    seasons = (f"season {number}" for number in range(page.season, max(0, page.season - SEASONS_LISTED), -1))
    return tuple(
        Option(_period_name(localizer, each), each, chosen=each == page.period)
        for each in (ALL_TIME, "month", *seasons)
    )


def _period_name(localizer: Localizer, period: str) -> str:
    name, _, number = period.partition(" ")
    return localizer(f"period.{name}", season=number)


def _line(localizer: Localizer, board: Board, entry: Entry, *, own: bool) -> str:
    name = f"__{localizer.name(entry.player)}__" if own else localizer.name(entry.player)
    return f"`{entry.place:>2}` {name} · {figures(localizer, board, entry.score, brief=True)}"


def figures(localizer: Localizer, board: Board, line: Score, *, brief: bool = False) -> str:
    provisional = board is Board.RATING and is_provisional_score(line) and not brief
    return localizer(
        "figures.provisional" if provisional else f"figures.{board}",
        score=round(line.score),
        percent=localizer("decimal", whole=round(line.extra * 10) // 10, tenth=round(line.extra * 10) % 10),
        signed=signed(line.score),
        games=line.games,
        extra=round(line.extra),
    )


def season_announcement(localizer: Localizer, season: int, podium: list[Entry]) -> Screen:
    winners = [localizer.name(entry.player) for entry in podium if entry.place == 1]
    return notification(
        lines(
            f"**{localizer('season.won', season=season, names=', '.join(winners), count=len(winners))}**",
            *(_line(localizer, Board.POINTS, entry, own=False) for entry in podium),
        ),
        small(localizer("season.begins", season=season + 1)),
        row(Button(localizer("season.boards"), click_id("board", Board.POINTS, f"season {season}", 0))),
    )


def moved_title_announcement(localizer: Localizer, season: int, podium: list[Entry]) -> Screen:
    winners = [localizer.name(entry.player) for entry in podium if entry.place == 1]
    won = localizer("season.won", season=season, names=", ".join(winners), count=len(winners))
    return notification(
        localizer("season.moved", season=season), f"**{won}**" if winners else localizer("season.vacant")
    )
