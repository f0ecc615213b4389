"""Every command, autocomplete and control, in a server of three and in very large ones."""

import time
from collections.abc import AsyncIterator
from pathlib import Path

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.players import FIRST_MEMBER
from tools.bench import occasions
from tools.bench.figures import Figure
from tools.bench.running import running
from tools.bench.stock import write_history
from tools.bench.tour import Tour, Wait

SIZES = {30: 3, 100_000: 10_000, 1_000_000: 100_000}  # members, by games
JUDGED_AT, SLOWEST, AT_MOST = 100_000, 10, 200


async def tour_of(folder: Path, games: int) -> dict[str, Wait]:
    fake, database = FakeDiscord(limited=False), folder / "ecarte.db"
    write_history(database, fake.channels[0], FIRST_MEMBER, SIZES[games], games, time.time(), arenas=True)
    await occasions.prepare(database, fake)
    async with running(fake, folder, ECARTE_BACKUPS="off") as bot:
        await (tour := Tour(bot)).explore()
        await occasions.visit(tour, fake, past_arena_game=games)
        await tour.finish()
        assert "Traceback" not in bot.log
    database.unlink()
    return tour.waits


def _at_each_size(waits: list[Wait | None]) -> str:
    def written(wait: Wait) -> str:
        shown, done = (f"{1000 * seconds:,.0f}" for seconds in wait)
        return f"{shown} (done in {done})" if wait.until_done > wait.until_shown + AT_MOST / 1000 else shown

    return " / ".join(written(wait) if wait else "–" for wait in waits)


async def measure(folder: Path) -> AsyncIterator[Figure]:
    tours = {games: await tour_of(folder / str(games), games) for games in SIZES}
    judged = tours[JUDGED_AT]
    yield Figure("Commands, autocompletes and controls timed", len(judged), "")
    for games, waits in tours.items():
        name = max(waits, key=lambda name: waits[name].until_shown)
        about = f"With {games:,} games, the longest wait with nothing shown (`{name}`)"
        yield Figure(about, 1000 * waits[name].until_shown, "ms", AT_MOST if games <= JUDGED_AT else None)
    for name in sorted(judged, key=lambda name: -judged[name].until_done)[:SLOWEST]:
        sizes = _at_each_size([waits.get(name) for waits in tours.values()])
        yield Figure(f"`{name}`, at each size: {sizes} ms", 1000 * judged[name].until_done, "ms")
