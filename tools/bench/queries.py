"""What members and moderators ask of a very large server, timed through the club and its real database."""

import asyncio
import itertools
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path

from bot.club import challenges, moderation, privacy
from bot.club.club import Caller, Club
from bot.club.clubhouse import contents
from bot.club.games import moves
from bot.club.standings.boards import PAGE_SIZE, Board, listing_of, periods_of, read_page
from bot.club.standings.profiles import read_profile, recent_games
from bot.club.standings.rerating import AT_ONCE, finish_in_background
from bot.delivery.transport.layout import layout_of
from bot.delivery.transport.markup import Markup
from bot.model.terms import Place, Player, Terms
from bot.screens.clubhouse.clubhouse import clubhouse_screen
from bot.screens.localizer import Localizer
from bot.store import games, results, scores
from bot.store.database import Database
from tests.support.loopback.players import FIRST_MEMBER
from tests.support.loopback.shapes import Channel
from tools.bench.figures import Figure, milliseconds
from tools.bench.stock import MOST_ACTIVE_SHARE, add_live_games, write_history

PLAYERS, GAMES, LIVE_GAMES, TRIES, TARGET = 100_000, 1_000_000, 1000, 5, 20
RERATING_SAMPLE = 10  # seconds
CHANNEL = Channel(700_000_000_000_000_001, 800_000_000_000_000_001)
PLACE = Place(*CHANNEL, "en")


def _member(number: int) -> Caller:
    return Caller(CHANNEL.guild_id, Player(FIRST_MEMBER + number, f"Member {number}"), "1")


ASKER = _member(0)  # the most active player, and the last on every board


async def _once(work: Callable[[], Awaitable[object]]) -> float:
    began = time.perf_counter()
    await work()
    return 1000 * (time.perf_counter() - began)


async def _usually(work: Callable[[], Awaitable[object]]) -> float:
    return statistics.median([await _once(work) for _ in range(TRIES)])


async def _boards(club: Club) -> AsyncIterator[Figure]:
    slowest = dict.fromkeys(("first", "middle", "last"), 0.0)
    periods = zip(("all", "month", "season"), periods_of(club.now(), 1), strict=True)
    for (period, stored), board in itertools.product(periods, Board):
        listing = await listing_of(club.database.read, CHANNEL.guild_id, board, stored, club.now())
        own = await scores.entry_of(club.database.read, listing, ASKER.player)
        assert own is not None
        assert own.place >= 0.9 * PLAYERS
        last = (own.place - 1) // PAGE_SIZE
        # The page before the last is the worst of the middle ones: the asker is still not on it.
        for which, number in (("first", 0), ("middle", last - 2), ("last", last)):
            took = await _usually(partial(read_page, club, ASKER, board, period, number))
            slowest[which] = max(slowest[which], took)
    size = f"{PLAYERS:,} players and {GAMES:,} games"
    yield Figure(
        f"{size}: first page of the slowest board, with the asker's place", slowest["first"], "ms", TARGET
    )
    yield Figure("The last page of that board", slowest["last"], "ms", TARGET)
    yield Figure("The third page from the end", slowest["middle"], "ms", TARGET)
    drawn = await _usually(partial(_clubhouse, club))
    yield Figure(f"Reading and drawing the clubhouse, with {LIVE_GAMES:,} live games", drawn, "ms", TARGET)


async def _clubhouse(club: Club) -> None:
    async def sees(_: int) -> bool:
        return True

    shown = clubhouse_screen(Localizer(), await contents.read(club, CHANNEL.guild_id, sees))
    layout_of(shown, Markup(), pictures=True, new=False)


async def _games(club: Club) -> AsyncIterator[Figure]:
    offers, acceptances, endings = [], [], []
    for number in range(TRIES):
        guest = _member(PLAYERS - 1 - number)
        offers.append(await _once(partial(challenges.offer, club, ASKER, PLACE, guest.player, Terms())))
        game_id = (await club.matches_of(guest))[-1].id
        acceptances.append(await _once(partial(challenges.accept, club, guest, game_id, (True, True))))
        endings.append(await _once(partial(moves.resign, club, guest, game_id, knowing_dealt=True)))
    yield Figure(
        "A challenge by that player, with its limits and its commit", statistics.median(offers), "ms", TARGET
    )
    yield Figure("Accepting that challenge", statistics.median(acceptances), "ms", TARGET)
    yield Figure("Storing its result, ratings and boards", statistics.median(endings), "ms", TARGET)


async def _bulk(club: Club) -> AsyncIterator[Figure]:
    ordinary = _member(PLAYERS // 2)
    yield Figure(
        "`/privacy`: exporting an ordinary member",
        await _once(partial(privacy.export, club, ordinary)),
        "ms",
        TARGET,
    )
    yield Figure("Erasing that member", await _once(partial(privacy.erase, club, ordinary)), "ms", TARGET)
    void = partial(moderation.void, club, CHANNEL.guild_id, moderator_id=FIRST_MEMBER)
    yield Figure("Voiding a game with 100 after it", await _once(partial(void, GAMES - 101)), "ms")
    finish_in_background(club)
    club.loops[-1].start()
    yield Figure("Voiding the oldest game: the answer", await _once(partial(void, 1)), "ms")
    began, waits = time.perf_counter(), list[float]()
    while time.perf_counter() < began + RERATING_SAMPLE:
        await asyncio.sleep(0.02)
        waits.append(await _once(partial(club.matches_of, ordinary)) / 1000)
    done = (await results.rerating_marks(club.database.read))[CHANNEL.guild_id] - AT_ONCE
    minutes = (time.perf_counter() - began) / 60 * GAMES / done
    yield Figure(f"Rating all later games again, projected from {RERATING_SAMPLE} s of it", minutes, "min")
    yield Figure("A move's wait for the database meanwhile, p99", milliseconds(waits, 99), "ms")


async def measure(folder: Path) -> AsyncIterator[Figure]:
    path = folder / "ecarte.db"
    write_history(path, CHANNEL, FIRST_MEMBER, PLAYERS, GAMES, time.time())
    await add_live_games(path, [CHANNEL], LIVE_GAMES, FIRST_MEMBER, time.time() + 3600)
    club = Club(Database(path), time.time)
    await club.database.open()
    try:
        async for figure in _boards(club):
            yield figure
        reads: dict[str, Callable[[], Awaitable[object]]] = {
            f"The list of `/spectate`, with {LIVE_GAMES:,} live games": partial(
                games.watchable, club.database.read, CHANNEL.guild_id
            ),
            f"The profile of a player with {GAMES // MOST_ACTIVE_SHARE:,} games": partial(
                read_profile, club, _member(1), ASKER.player
            ),
            "That player's list in `/replay`": partial(recent_games, club, CHANNEL.guild_id, ASKER.player.id),
        }
        for about, read in reads.items():
            yield Figure(about, await _usually(read), "ms", TARGET)
        for part in (_games, _bulk):
            async for figure in part(club):
                yield figure
    finally:
        await club.tasks.close(0)
        await club.database.close()
