"""Sets the database beside what the screens showed. Each function returns the faults that it finds."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import combinations
from pathlib import Path

import aiosqlite

from bot.club.games.views import match_view
from bot.club.standings.ratings import Rating, rate
from bot.model.terms import Player
from bot.rules.deal import Phase
from bot.rules.record import positions
from bot.rules.seats import SEATS
from bot.rules.views import public_view, seat_view
from bot.screens.game import staging
from bot.screens.game.headlines import as_it_stood
from bot.screens.game.narration import Narrator
from bot.screens.game.table import Surroundings, table_screen
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture, text_of
from bot.store import games
from bot.store.database import Sql
from tests.support.loopback.players import Sitting
from tests.support.loopback.shapes import user

# Each must find nothing, at any moment.
INCONSISTENT = {
    "a running event waits for no timer and for no game": """SELECT id FROM events
        WHERE stage = 'running' AND deadline IS NULL
        AND id NOT IN (SELECT event_id FROM games WHERE ended_at IS NULL AND event_id NOT NULL)
        AND id NOT IN (SELECT entrants.event_id FROM entrants JOIN games
            ON games.guild_id = entrants.guild_id AND user_id IN (host_user_id, guest_user_id)
            WHERE ended_at IS NULL AND status != 'offered' AND pace NOT IN ('daily', 'friendly'))""",
    "an erased member is still playing": """SELECT id FROM games
        WHERE ended_at IS NULL AND min(host_user_id, guest_user_id) < 0""",
    "a barred member waits for a game": """SELECT id FROM games JOIN bars
        ON activity = 'playing' AND user_id IN (host_user_id, guest_user_id)
        WHERE status IN ('offered', 'seating')""",
}


def audit(database: Path, sittings: Iterable[Sitting]) -> list[str]:
    with closing(sqlite3.connect(database)) as connection:
        damage = [verdict for (verdict,) in connection.execute("PRAGMA integrity_check") if verdict != "ok"]
        if damage:
            return damage
        lost = [f"game {each.id}: {fault}" for each in sittings for fault in _lost(connection, each)]
        return [*lost, *_miscounted(connection)]


def _lost(connection: sqlite3.Connection, sitting: Sitting) -> Iterator[str]:
    row = connection.execute("SELECT status, record FROM games WHERE id = ?", (sitting.id,)).fetchone()
    if row is None:
        yield "its challenge was shown, and is not stored"
        return
    status, record = row
    if sitting.over and status != "finished":
        yield f"a result was shown, but it is {status}"
    history = list(positions(json.loads(record))) if record else []
    actions = [str(move.action) for deal in history[-1].deals for move in deal.moves] if history else []
    if sitting.move_number > len(actions):
        yield f"a panel showed move {sitting.move_number}, but {len(actions)} are stored"
    if sitting.claimed and history[-1].outcome is None:
        yield "a claim was answered as a win, and is not stored"
    accepted = [
        (number, action)
        for number, action in sitting.early.items()
        if actions[number - 1 : number] == ["accept"]
    ]
    for number, action in (*sitting.played, *accepted):
        stored = actions[number : number + 2]
        # A first card may bring the king with it, and the king may end the game.
        stored = stored[-1:] if stored[:1] == ["king"] != [action] else stored[:1]
        if [sorted(each.split()) for each in stored] not in ([sorted(action.split())], [["king"]]):
            yield f"move {number} was answered as {action}, but is stored as {stored}"
    # A picture's name is a digest of its cards, so it tells which position a table or a panel showed.
    unexplained, localizer = set(sitting.pictures), Localizer()
    host, guest = (Player(each, user(each)["username"]) for each in sitting.pair[1:])
    for game in history:
        scenes = [
            staging.seat_scene(Narrator(localizer, (host, guest), seat), seat_view(game, seat), marked)
            for seat in SEATS
            for size in range(6 if game.deal.phase in (Phase.ANSWERING, Phase.DISCARDING) else 1)
            for marked in combinations(game.deal.hands[seat], size)
        ]
        onlooker, view = Narrator(localizer, (host, guest)), public_view(game)
        scenes += [staging.public_scene(onlooker, view, recap=recap) for recap in (False, True)]
        if scored := view.scored_deals:
            scenes.append(staging.opened_scene(onlooker, as_it_stood(view, scored), game.deals[scored - 1]))
        drawn = (staging.picture(localizer, scene) for scene in scenes)
        unexplained -= {picture.name for picture in drawn if isinstance(picture, Picture)}
    if unexplained:
        yield f"{len(unexplained)} pictures showed a position that is not in its record"


def _miscounted(connection: sqlite3.Connection) -> Iterator[str]:
    for game_id, status, count in connection.execute(
        """SELECT id, status, (SELECT count(*) FROM results WHERE game_id = games.id) AS count
           FROM games WHERE count != 2 * (status = 'finished')"""
    ):
        yield f"game {game_id} is {status}, with {count} results"
    ratings: defaultdict[int, Rating] = defaultdict(Rating)
    played, won = Counter[int](), Counter[int]()
    for game_id, winner, loser, *stored in connection.execute(
        """SELECT game_id, winner.user_id, loser.user_id, winner.mu, loser.mu
           FROM results winner JOIN results loser USING (game_id)
           WHERE winner.won AND NOT loser.won AND winner.mu NOT NULL ORDER BY winner.number"""
    ):
        ratings[winner], ratings[loser] = rate(ratings[winner], ratings[loser])
        played.update((winner, loser))
        won[winner] += 1
        if stored != [ratings[winner].mu, ratings[loser].mu]:
            yield f"game {game_id} did not move the ratings exactly once"
    lines = connection.execute(
        "SELECT user_id, games, score FROM scores WHERE period = 'all' AND board = 'wins'"
    )
    if {user: (count, wins) for user, count, wins in lines} != {
        user: (played[user], won[user]) for user in played
    }:
        yield "the board of wins does not add up to the results"


async def tables_behind(database: Path, sittings: Iterable[Sitting]) -> list[int]:
    """The games whose table does not show what is stored."""
    behind = []
    async with aiosqlite.connect(f"{database.as_uri()}?mode=ro", uri=True) as connection:
        connection.row_factory = sqlite3.Row
        for sitting in sittings:
            match = await games.load(Sql(connection), sitting.id)
            assert match is not None
            newest = table_screen(Localizer(), match_view(match), Surroundings())
            if "\n".join(sitting.table.texts) not in (text_of(newest.parts), text_of(newest.silent.parts)):
                behind.append(sitting.id)
    return behind
