"""A page of a leaderboard."""

from collections.abc import Sequence

from bot.club.standings.boards import (
    ALL_TIME,
    PLACES_REMEMBERED,
    REVIEWS_TO_ESTABLISH,
    Board,
    Others,
    Page,
    is_provisional_score,
)
from bot.club.standings.friends import Friends
from bot.club.standings.ratings import GAMES_TO_ESTABLISH, OPPONENTS_TO_ESTABLISH
from bot.model.results import Listed
from bot.model.scores import BoardEntry, Score
from bot.model.terms import Player
from bot.screens.art.podiums import Step, podium_picture
from bot.screens.buttons import share_button
from bot.screens.game.advice import decimal
from bot.screens.localizer import Localizer, signed
from bot.screens.parts import (
    MAX_AS_BUTTONS,
    Button,
    Option,
    Part,
    Picture,
    Screen,
    Select,
    Separator,
    beside,
    click_id,
    dotted,
    lines,
    notification,
    row,
    screen,
    small,
    spaced,
)
from bot.screens.standings.friends import under_way, who_beats_whom

PERIODS = (ALL_TIME, "month", "season")
LEAGUE = "league"  # in the menu of boards
PAIRS_WITH_A_PODIUM = 3  # With more pairs, the podium would push them off a phone's screen.


def leaderboard_screen(
    localizer: Localizer,
    page: Page,
    others: Others,
    friends: Friends | None = None,
    live: Sequence[Listed] = (),
    *,
    shared: bool = False,
) -> Screen:
    board, period = page.board, page.period
    boards = [Option(localizer(f"board.{each}"), each, chosen=each is board) for each in others.boards]
    if others.league:
        boards.insert(2, Option(localizer("league.button"), LEAGUE))
    periods = [Option(_period_name(localizer, each), each, chosen=each == period) for each in others.periods]
    choosers = (
        _chooser(click_id("boards", period), localizer("choose-board"), boards),
        _chooser(click_id("periods", board), localizer("choose-period"), periods),
    )
    absent = "hidden" if page.asker_hidden else "idle" if page.leaves_out_idle else "never"
    sharing = share_button(localizer, click_id("share-board", board, period), shared=shared)
    return screen(
        *_friends(localizer, friends, live),
        *_standings(localizer, page, podium=not friends or len(friends.pairs) <= PAIRS_WITH_A_PODIUM),
        small(localizer(f"not-on-board.{absent}"))
        if (page.entries or page.asker_hidden) and page.own is None
        else None,
        Separator() if any(choosers) else None,
        *choosers,
        row(
            Button(localizer("button.previous"), click_id("board", board, period, page.number - 1))
            if page.number
            else None,
            Button(localizer("button.next"), click_id("board", board, period, page.number + 1))
            if page.more
            else None,
            sharing if (page.entries or friends) and not page.number else None,
        ),
    )


def _chooser(prefix: str, placeholder: str, options: list[Option]) -> Part | None:
    if len(options) > MAX_AS_BUTTONS:
        return Select(prefix, placeholder, tuple(options))
    return row(*(Button(each.label, click_id(prefix, each.value)) for each in options if not each.chosen))


def _friends(localizer: Localizer, friends: Friends | None, live: Sequence[Listed] = ()) -> list[Part]:
    if friends is None:
        return []
    pairs = who_beats_whom(localizer, friends, f"### {localizer('friends.title')}")
    return [pairs, *under_way(localizer, live), Separator()]


def shared_board(localizer: Localizer, page: Page, sharer: Player, friends: Friends | None = None) -> Screen:
    own_copy = Button(localizer("button.my-place"), click_id("board", page.board, page.period, 0))
    return screen(
        *_friends(localizer, friends),
        *_standings(localizer, page._replace(own=None, around_own=())),
        beside(small(localizer("posted-by", name=sharer)), own_copy),
    )


def _standings(localizer: Localizer, page: Page, *, podium: bool = True) -> list[Part | None]:
    board = page.board
    title = f"### {localizer(f'board.{board}')} · {_period_name(localizer, page.period)}"
    if not page.entries:
        why = "judges" if board is Board.JUDGES else "idle" if page.leaves_out_idle else "players"
        return [lines(title, localizer(f"empty-board.{why}"))]
    groups = [page.entries, page.around_own]
    if page.around_own and page.around_own[0].score.score > page.entries[-1].score.score:
        groups.reverse()
    listed = (lines(*(entry_line(localizer, page, entry) for entry in group)) for group in groups if group)
    shown = [entry for group in groups for entry in group]
    games = REVIEWS_TO_ESTABLISH if board is Board.ACCURACY else GAMES_TO_ESTABLISH
    notes = (
        localizer(f"board-about.{board}"),
        localizer(f"provisional.{board}", games=games, opponents=OPPONENTS_TO_ESTABLISH)
        if board in (Board.RATING, Board.ACCURACY) and any(is_provisional_score(each.score) for each in shown)
        else None,
        localizer("movement.about") if any(_movement(localizer, page, entry) for entry in shown) else None,
    )
    picture = podium_of(localizer, board, page.entries) if podium and not page.number else None
    return [title, picture, "\n⋯\n".join(listed), small(spaced(*notes))]


def podium_of(localizer: Localizer, board: Board, entries: Sequence[BoardEntry]) -> Picture | None:
    """A provisional accuracy has no place on the podium, since it can rest on one decision."""
    top = [
        each for each in entries[:3] if board is not Board.ACCURACY or not is_provisional_score(each.score)
    ]
    if not (localizer.pictures and top):
        return None
    steps = [
        Step(each.place, localizer.drawable(each.player) or "", _figure(localizer, board, each.score))
        for each in top
    ]
    alt = ", ".join(f"{each.place}. {localizer.label(each.player)}" for each in top)
    return podium_picture(steps, localizer("podium-alt", names=alt))


def _figure(localizer: Localizer, board: Board, line: Score) -> str:
    """The one figure that a board is ranked by, with a question mark if it is provisional."""
    doubt = "?" * is_provisional_score(line)
    match board:
        case Board.RATING:
            return f"{round(line.extra)}{doubt}"
        case Board.ACCURACY:
            return localizer("percent", number=decimal(localizer, line.extra)) + doubt
        case Board.POINTS | Board.JUDGES:
            return signed(line.score)
    return str(round(line.score))


def _movement(localizer: Localizer, page: Page, entry: BoardEntry) -> str | None:
    if (before := page.past_places.get(entry.player.id)) is None:
        whole_board_known = 0 < len(page.past_places) < PLACES_REMEMBERED
        return localizer("movement.new") if whole_board_known else None
    if before == entry.place:
        return None
    key = "up" if entry.place < before else "down"
    return localizer(f"movement.{key}{'-spoken' * localizer.text_only}", count=abs(before - entry.place))


def entry_line(localizer: Localizer, page: Page, entry: BoardEntry) -> str:
    line = _line(localizer, page.board, entry, own=entry == page.own, wins=page.wins.get(entry.player.id))
    moved = _movement(localizer, page, entry)
    return f"{line}  {moved}" if moved else line


def _period_name(localizer: Localizer, period: str) -> str:
    name, _, number = period.partition(" ")
    return localizer(f"period.{name}", season=number)


def _line(
    localizer: Localizer, board: Board, entry: BoardEntry, *, own: bool, wins: int | None = None
) -> str:
    name = f"__{localizer.name(entry.player)}__" if own else localizer.name(entry.player)
    if board in (Board.RATING, Board.POINTS):
        record = None if wins is None else localizer("won-of", won=wins, games=entry.score.games)
        return dotted(f"`{entry.place:>2}` {name}", f"**{_figure(localizer, board, entry.score)}**", record)
    return f"`{entry.place:>2}` {name} · {figures(localizer, board, entry.score)}"


def figures(localizer: Localizer, board: Board, line: Score) -> str:
    provisional = board is Board.RATING and is_provisional_score(line)
    return localizer(
        "figures.provisional" if provisional else f"figures.{board}",
        score=round(line.score),
        percent=decimal(localizer, line.extra),
        doubt="?" * is_provisional_score(line),
        signed=signed(line.score),
        games=line.games,
        extra=round(line.extra),
    )


def _winners(localizer: Localizer, season: int, podium: list[BoardEntry]) -> str:
    winners = [entry.player for entry in podium if entry.place == 1]
    return f"**{localizer('season.won', season=season, names=localizer.names(winners), count=len(winners))}**"


def season_announcement(localizer: Localizer, season: int, podium: list[BoardEntry]) -> Screen:
    return notification(
        lines(
            _winners(localizer, season, podium),
            *(_line(localizer, Board.POINTS, entry, own=False) for entry in podium),
        ),
        small(localizer("season.begins", season=season + 1)),
        row(Button(localizer("season.boards"), click_id("board", Board.POINTS, f"season {season}", 0))),
    )


def moved_title_announcement(localizer: Localizer, season: int, podium: list[BoardEntry]) -> Screen:
    holders = _winners(localizer, season, podium) if podium else localizer("season.vacant")
    return notification(localizer("season.moved", season=season), holders)
