"""Large databases, written directly: playing a million games would take days."""

import json
import random
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.club.standings.boards import IDLE_AFTER, Board, periods_of
from bot.model.match import Match
from bot.model.terms import WEEK, Pace, Place, Player, Terms
from bot.model.told import Told
from bot.model.transitions import waits
from bot.model.wait import State
from bot.rules.game import Game
from bot.rules.record import write_record
from bot.rules.ruleset import CLUB
from bot.rules.seats import with_seat
from bot.rules.shuffle import Shuffle
from bot.store import games, schema, settings
from bot.store.database import Database
from bot.strategy.coach.review import review, write_review
from tests.support.loopback.shapes import Channel

MOST_ACTIVE_SHARE = 100  # the first member plays one game in so many, and in every arena
ARENA_EVERY, ARENA_GAMES, ARENA_ENTRANTS = 1000, 200, 32  # an arena is the last games of each thousand


def played(number: int, moves: int) -> tuple[Shuffle, Game]:
    shuffle, rng = Shuffle(f"{number:064x}", "1"), random.Random(number)
    game = shuffle.start(CLUB)
    while game.move_number < moves and game.outcome is None:
        game = shuffle.play(game, rng.choice(game.legal()))
    return shuffle, game


class Specimen(NamedTuple):
    """A finished game."""

    seed: str
    record: str
    review: str


@cache
def specimen() -> Specimen:
    shuffle, game = played(0, 1000)
    return Specimen(shuffle.seed, _json(write_record(game)), _json(write_review(review(game))))


def exported(moves: int) -> str:
    """The record of a game after so many moves at most, with the proof of its shuffle."""
    shuffle, game = played(0, moves)
    return _json(write_record(game, shuffle))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


async def add_live_games(
    path: Path, channels: Sequence[Channel], count: int, first_member: int, deadline: float
) -> None:
    database = Database(path)
    await database.open()
    positions = [
        (shuffle, game) for n in range(100) for shuffle, game in [played(n, n % 50)] if not game.outcome
    ]
    try:
        async with database.transaction() as sql:
            for number in range(count):
                channel, (shuffle, game) = (
                    channels[number % len(channels)],
                    positions[number % len(positions)],
                )
                host, guest = (Player(first_member + 2 * number + seat, "Member") for seat in (0, 1))
                for player in (host, guest):
                    await settings.enrol(sql, channel.guild_id, player)
                place = Place(*channel, "en")
                match = Match(
                    place=place,
                    host=host,
                    guest=guest,
                    terms=Terms(),
                    created_at=deadline,
                )
                match = replace(match, seed=shuffle.seed, click=shuffle.click, game=game)
                await games.insert(sql, waits.turn_until(match, deadline))
    finally:
        await database.close()


async def add_overdue_game(path: Path, channel: Channel, waiting: int, now: float, *, told: bool) -> None:
    """A friendly game against the next member, which can be claimed if they were told of their turn."""
    shuffle, game = played(0, 0)
    assert game.turn is not None
    member, late = Player(waiting, "Member"), Player(waiting + 1, "Member")
    host, guest = with_seat((member, member), game.turn, late)
    match = Match(
        place=Place(*channel, "en"), host=host, guest=guest, terms=Terms(pace=Pace.FRIENDLY), created_at=now
    )
    match = replace(match, seed=shuffle.seed, click=shuffle.click, game=game)
    match = replace(match, told=(Told(seen=0, called=0),) * 2) if told else match
    database = Database(path)
    await database.open()
    try:
        async with database.transaction() as sql:
            for player in match.players:
                await settings.enrol(sql, channel.guild_id, player)
            await games.insert(sql, waits.waiting(match, State.OVERDUE, (game.turn,), now + WEEK))
    finally:
        await database.close()


_HISTORY = """
INSERT INTO servers (guild_id) VALUES ({guild});
CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up LIMIT {games})
INSERT INTO numbers SELECT n FROM up;

INSERT INTO members (guild_id, user_id, name)
SELECT {guild}, {first} + n - 1, 'Member ' || n FROM numbers WHERE n <= {players};

-- Two players are drawn from a circle: the first member, and so many others from a start on.
CREATE TEMP VIEW circles AS
SELECT n, arena, iif(arena, min({entrants}, {players}), {players}) AS size, ifnull(arena - 1, 0) * 7 AS start
FROM (SELECT n, iif(({games} - n) % {every} < {in_arena}, (n - 1) / {every} + 1, NULL) AS arena FROM numbers);
CREATE TEMP VIEW draws AS
SELECT *, (host + 1 + n * n % 999983 % (size - 1)) % size AS guest
FROM (SELECT *, iif(n % {share} = 0, 0, n * 7919 % 1000003 % size) AS host FROM circles);

INSERT INTO games (
    event_id, id, guild_id, channel_id, status, host_user_id, guest_user_id, code, trumping_optional, target,
    pace, casual, private, language, seed, click, record, state, reason, created_at, ended_at, revision)
SELECT arena, n, {guild}, {channel}, 'finished',
       {first} + iif(host, start + host, 0), {first} + iif(guest, start + guest, 0),
       'club', 0, 5, 'normal', 0, 0, 'en', seed, '1', record, 'over', 'played',
       {began} + n * {gap}, {began} + n * {gap}, 0
FROM draws, specimen;

INSERT INTO results (
    guild_id, user_id, number, game_id, opponent_user_id, ended_at, season, won, value, voles, kings,
    stood, stood_paid, refused, refused_paid, mu, sigma, change)
SELECT guild_id, iif(n = 1, host_user_id, guest_user_id), id, id, iif(n = 1, guest_user_id, host_user_id),
       ended_at, 1, (id / 7 + n) % 2, 1 + id % 3, id % 5 = 0, id % 2, 1, 1, 1, 0, 1400 + id % 200, 100, 9
FROM games, numbers WHERE n <= 2 ORDER BY 2, 3;

INSERT INTO marks SELECT guild_id, user_id, game_id, ended_at, season, 9 + game_id % 5, 15 FROM results;
-- Only the first member's reviews are ever read.
INSERT INTO reviews SELECT game_id, guild_id, review FROM results, specimen WHERE user_id = {first};

-- Everyone is on every board, the first member alone at the foot; a tenth have been idle too long.
INSERT INTO scores (guild_id, user_id, period, board, score, games, extra, last_played, listed)
SELECT {guild}, {first} + n - 1, period, board, iif(n = 1, 1, 2 + n * 7919 % iif(board = 'rating', 600, 20)),
       20, 1, iif(n % 10 = 0, {idle}, {began}), 1
FROM numbers CROSS JOIN boards WHERE n <= {players};
"""

_ARENAS = """
INSERT INTO events (
    id, guild_id, channel_id, language, kind, stage, organiser_user_id, places, rubbers,
    code, trumping_optional, target, pace, casual, minutes, season)
SELECT DISTINCT event_id, guild_id, channel_id, 'en', 'arena', 'finished', {first}, 64, 0,
       'club', 0, 5, 'normal', 0, 60, 1
FROM games WHERE event_id NOT NULL;

INSERT INTO entrants (event_id, user_id, guild_id, number, withdrawn)
SELECT event_id, user_id, {guild}, row_number() OVER (PARTITION BY event_id ORDER BY user_id), 0
FROM results JOIN games ON id = game_id WHERE event_id NOT NULL GROUP BY 1, 2;

INSERT INTO pairings (event_id, guild_id, first, second, game_id, decision, winner, value)
SELECT games.event_id, {guild}, host.number, guest.number, id, 'played',
       iif(won, host.number, guest.number), value
FROM games JOIN results ON (game_id, results.user_id) = (id, host_user_id)
JOIN entrants AS host ON (host.event_id, host.user_id) = (games.event_id, host_user_id)
JOIN entrants AS guest ON (guest.event_id, guest.user_id) = (games.event_id, guest_user_id) ORDER BY id;

INSERT INTO placings
SELECT {guild}, user_id, event_id, 1, row_number() OVER best, points, row_number() OVER best <= 3
FROM (SELECT event_id, user_id, sum(won * value) AS points
      FROM results JOIN games ON id = game_id WHERE event_id NOT NULL GROUP BY 1, 2)
WINDOW best AS (PARTITION BY event_id ORDER BY points DESC);
"""


def write_history(
    path: Path,
    channel: Channel,
    first_member: int,
    players: int,
    count: int,
    now: float,
    *,
    arenas: bool = False,
) -> None:
    """One server's finished games, all of the last day, and all with the same moves."""
    schema.prepare(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -400000"
        )
        connection.execute("CREATE TEMP TABLE boards (period, board)")
        boards = sorted((period, board) for period in periods_of(now, 1) for board in Board)
        connection.executemany("INSERT INTO boards VALUES (?, ?)", boards)
        connection.execute(
            "CREATE TEMP TABLE specimen AS SELECT ? AS seed, ? AS record, ? AS review", specimen()
        )
        indexes = connection.execute(
            "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL"
        ).fetchall()
        for name, _ in indexes:
            connection.execute(f"DROP INDEX {name}")
        sizes = {"players": players, "games": count, "share": MOST_ACTIVE_SHARE, "first": first_member}
        times = {"began": now - 80_000, "gap": 80_000 / count, "idle": now - 2 * IDLE_AFTER}
        nights = {"every": ARENA_EVERY, "in_arena": ARENA_GAMES if arenas else 0, "entrants": ARENA_ENTRANTS}
        connection.executescript(
            _HISTORY.format(guild=channel.guild_id, channel=channel.id, **sizes, **times, **nights)
        )
        for _, statement in indexes:
            connection.execute(statement)
        if arenas:
            connection.executescript(_ARENAS.format(guild=channel.guild_id, first=first_member))


def copy_as_of(version: int, source: Path, path: Path) -> None:
    """The same rows in the tables of an earlier release, as far as those have their columns."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("".join(schema.migrations()[:version]))
        connection.execute("ATTACH ? AS new", (str(source),))
        for table in ("servers", "members", "games", "results", "marks", "reviews", "scores"):
            shared = {name for _, name, *_ in connection.execute(f"PRAGMA new.table_info({table})")}
            values = {
                name: name if name in shared else "0"
                for _, name, _, required, default, _ in connection.execute(f"PRAGMA main.table_info({table})")
                if name in shared or (required and default is None)
            }
            connection.execute(
                f"INSERT INTO main.{table} ({', '.join(values)}) "
                f"SELECT {', '.join(values.values())} FROM new.{table}"
            )
        connection.executescript(
            f"PRAGMA main.application_id = {schema.APPLICATION_ID}; PRAGMA main.user_version = {version}"
        )
