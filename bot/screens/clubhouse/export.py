"""A server's results as CSV files, for a spreadsheet in the moderator's language."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import get_month_names
from babel.numbers import get_decimal_symbol

from bot.club.standings.boards import ALL_TIME, Board, is_provisional_score
from bot.club.standings.export import Export
from bot.model.scores import Score
from bot.model.terms import Player
from bot.screens.localizer import Localizer
from bot.screens.parts import Download, Screen, lines, screen
from bot.typed.vocabulary import folded
from bot.typed.zones import zone_name

Row = Sequence[object]

# A spreadsheet that expects another separator starts a new cell there, whatever is in quotes.
_BEFORE_A_FORMULA = re.compile(r'[,;\t\r\n](?=[\s"]*[=+@-])')


@cache
def _month_beginnings(locale: Locale) -> set[str]:
    months = (each for language in ("en", locale) for each in get_month_names(locale=language).values())
    return {folded(each)[:3] for each in months}


def _as_text(localizer: Localizer, locale: Locale, name: str) -> str:
    """With an apostrophe before whatever a spreadsheet would take for a formula, a number or a date."""
    like_a_date = any(map(str.isdigit, name)) and folded(name)[:3] in _month_beginnings(locale)
    is_text = (
        name[:1].isalpha() and not like_a_date and name.casefold() not in localizer("csv.truths").split()
    )
    return _BEFORE_A_FORMULA.sub(r"\g<0>'", name if is_text else f"'{name}")


class _Tables:
    def __init__(self, localizer: Localizer, locale: Locale, export: Export) -> None:
        """Players have short numbers: a spreadsheet would round a Discord id, and two can share a name."""
        self._export = export
        self._players = {
            player.id: (number, _as_text(localizer, locale, _name(localizer, player)))
            for number, player in enumerate(export.players, 1)
        }

    def standings(self) -> Iterator[Row]:
        boards = {(row.period, row.user_id, row.board): row for row in self._export.standings}
        ratings = (row for row in self._export.standings if row.board == Board.RATING)
        for row in sorted(ratings, key=lambda row: (len(row.period), row.period, -row.score)):
            points, wins = (
                round(boards[row.period, row.user_id, each].score) for each in (Board.POINTS, Board.WINS)
            )
            season = "" if row.period == ALL_TIME else row.period.removeprefix("season ")
            provisional = is_provisional_score(Score(row.score))
            yield (
                season,
                *self._players[row.user_id],
                round(row.extra),
                int(provisional),
                row.games,
                wins,
                points,
                int(not row.listed),
            )

    def games(self) -> Iterator[Row]:
        zone = ZoneInfo(self._export.time_zone)
        for game in self._export.games:
            ended = f"{datetime.fromtimestamp(game.ended_at, zone):%Y-%m-%d %H:%M}"
            players = (*self._players[game.host_id], *self._players[game.guest_id])
            winner = self._players[game.winner_id][0] if game.winner_id else None
            yield (
                game.game_id,
                ended,
                game.season,
                game.event_id,
                *players,
                winner,
                game.value,
                game.rated,
                game.void,
            )

    def events(self) -> Iterator[Row]:
        for row in self._export.placings:
            yield (
                row.event_id,
                row.kind,
                row.season,
                *self._players[row.user_id],
                row.number,
                row.place,
                row.league_points,
            )


def _name(localizer: Localizer, player: Player) -> str:
    return player.name if player.id > 0 and player.name else localizer.label(player)


def _file(localizer: Localizer, locale: Locale, name: str, rows: Iterable[Row]) -> Download:
    """The file starts with a byte order mark, without which Excel would not read it as UTF-8."""
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=";" if get_decimal_symbol(locale) == "," else ",")
    writer.writerow(localizer(f"csv.{name}").split(", "))
    writer.writerows(rows)
    return Download(f"{name}.csv", text.getvalue().encode("utf-8-sig"))


def export_screen(localizer: Localizer, locale_code: str, export: Export, most_bytes: int) -> Screen:
    """`locale_code` is the moderator's on Discord, which may be of a language that the bot does not speak."""
    locale = Locale.parse(locale_code, sep="-")
    tables = _Tables(localizer, locale, export)
    contents = {"standings": tables.standings(), "games": tables.games(), "events": tables.events()}
    files = [_file(localizer, locale, name, rows) for name, rows in contents.items()]
    if sum(len(file.content) for file in files) > 0.9 * most_bytes:
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for file in files:
                archive.writestr(file.name, file.content)
        files = [Download("ecarte-results.zip", packed.getvalue())]
    left_out = localizer("csv.left-out", count=export.games_left_out) if export.games_left_out else None
    return screen(
        lines(localizer("csv.about", games=len(export.games), zone=zone_name(export.time_zone)), left_out),
        *files,
    )
