"""Kill the bot with SIGKILL at random instants during concurrent play, and check that nothing is lost."""

import argparse
import asyncio
import random
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from bot.logins import count_file
from bot.store import schema
from tests.support.loopback.audit import audit
from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.organiser import Organiser
from tests.support.loopback.players import FIRST_MEMBER, Crowd, Pair, Sitting
from tests.support.loopback.process import PROCESS_TIMEOUT, Bot, give_emojis, until

WHILE_STARTING = 0.15  # the share of kills that come while the bot starts, besides its first start


class Report(NamedTuple):
    sittings: list[Sitting]
    moves: int
    faults: list[str]
    organiser: Organiser


async def _keep_playing(crowd: Crowd, pair: Pair) -> None:
    while True:
        own = (each for each in crowd.sittings.values() if each.pair == pair and not each.over)
        if sitting := next(own, None) or await crowd.challenge(pair):
            # Some games are cut short, so that more kills fall near a result.
            gives_up = sitting.played and sitting.choices() and crowd.rng.random() < 0.04
            await (sitting.resign() if gives_up else sitting.step())


async def _keep_taking(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        await step()


def _audit_a_copy(bot: Bot, sittings: list[Sitting], organiser: Organiser) -> list[str]:
    """The bot must find the files just as the kill left them."""
    with tempfile.TemporaryDirectory() as folder:
        for ending in ("", "-wal", "-journal"):
            with suppress(FileNotFoundError):
                shutil.copy(f"{bot.database}{ending}", folder)
        copy = Path(folder, bot.database.name)
        schema.prepare(copy)  # as the next start will
        return [*audit(copy, sittings), *organiser.faults(copy)]


async def _kill(bot: Bot) -> None:
    await bot.stop(signal.SIGKILL)
    count_file(bot.database).unlink(missing_ok=True)  # or the bot would wait, as after any run of crashes


async def _kill_while_starting(bot: Bot, rng: random.Random) -> None:
    """From when it makes or opens the database, to just after it is ready."""
    first = not bot.database.exists()
    await bot.launch("run")
    await bot.wait_for(lambda: bot.database.exists() if first else bot.log, "the start")
    await asyncio.sleep(rng.uniform(0, 0.01 if first else 1))
    await _kill(bot)


async def _play_and_kill(
    bot: Bot, crowd: Crowd, pairs: list[Pair], organiser: Organiser, rng: random.Random
) -> None:
    await bot.launch("run")
    await bot.wait_for(bot.fake.gateway.connected.is_set, "the bot to connect")
    while not organiser.daily.reached:  # choosing the deals takes longer than the time between two kills
        await organiser.daily.fetch()
    playing = [asyncio.create_task(_keep_playing(crowd, pair)) for pair in pairs]
    playing += [asyncio.create_task(_keep_taking(step)) for step in (organiser.step, organiser.daily.step)]
    enough = crowd.moves + rng.randint(1, 60)
    await bot.wait_for(lambda: crowd.moves >= enough, "moves")
    await asyncio.sleep(rng.uniform(0, 0.05))
    await _kill(bot)
    await until(lambda: not bot.fake.under_way, "the last calls to land")
    for task in playing:
        task.cancel()
    for outcome in await asyncio.gather(*playing, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


def _let_three_days_pass(database: Path) -> None:
    """For one friendly game, which can then be claimed."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(
            """UPDATE games SET state = 'overdue', wait_number = wait_number + 1, revision = revision + 1,
                   told = json_set(told, '$[0][1]', 999, '$[1][1]', 999)
               WHERE id = (
                   SELECT min(id) FROM games
                   WHERE pace = 'friendly' AND state = 'turn'
                     AND min(json_extract(told, '$[0][0]'), json_extract(told, '$[1][0]')) >= 0)"""
        )


def _unfinished(database: Path) -> list[int]:
    """Of the pairs' own games. Nobody plays those that the organiser's newcomers open.

    A challenge can expire in a long run, once its pair has been replaced.
    """
    query = "SELECT id FROM games WHERE status NOT IN ('finished', 'expired') AND host_user_id >= ?"
    with closing(sqlite3.connect(database)) as connection:
        return [game for (game,) in connection.execute(query, (FIRST_MEMBER,))]


async def _finish_everything(bot: Bot, crowd: Crowd) -> None:
    """A challenge that was stored and never shown gets its table from the restarted bot."""
    await bot.start()
    async with asyncio.timeout(2 * PROCESS_TIMEOUT):
        while left := _unfinished(bot.database):
            await asyncio.gather(*(crowd.sittings[game].step() for game in left if game in crowd.sittings))
            await asyncio.sleep(0.05)


async def survive(folder: Path, *, kills: int, games: int, seed: int, progress: bool = False) -> Report:
    rng, faults = random.Random(seed), list[str]()
    async with FakeDiscord(latency=0.004, limited=False) as fake, Bot(fake, folder) as bot:
        give_emojis(fake)
        crowd = Crowd(fake, seed, max_wait=0.15, by_turns=True)
        organiser = Organiser(crowd, bot.database)
        pairs, audited = [crowd.pair() for _ in range(games)], set[int]()
        for kill in range(1, kills + 1):
            if kill == 1 or (crowd.moves and rng.random() < WHILE_STARTING):
                await _kill_while_starting(bot, rng)
            else:
                await _play_and_kill(bot, crowd, pairs, organiser, rng)
            fresh = [sitting for sitting in crowd.sittings.values() if sitting.id not in audited]
            faults += (f"after kill {kill}: {fault}" for fault in _audit_a_copy(bot, fresh, organiser))
            audited |= {sitting.id for sitting in fresh if sitting.over}
            if faults:
                return Report(list(crowd.sittings.values()), crowd.moves, faults, organiser)
            if kill % 3 == 0:
                _let_three_days_pass(bot.database)
            if kill % 25 == 0:  # before a pair reaches its ten rated games for the day
                pairs = [
                    crowd.pair() if index % 2 == kill // 25 % 2 else old for index, old in enumerate(pairs)
                ]
                if progress:
                    print(
                        f"Bot {folder.name}: {kill} kills, {crowd.moves} moves, {len(audited)} results",
                        flush=True,
                    )
        try:
            await _finish_everything(bot, crowd)
        except TimeoutError:
            faults.append(f"games {_unfinished(bot.database)} could not be finished")
        await bot.stop()
        faults += audit(bot.database, crowd.sittings.values())
        faults += (f"the bot logged: {line.strip()}" for line in bot.lines if " ERROR " in line)
        return Report(list(crowd.sittings.values()), crowd.moves, faults, organiser)


async def _side_by_side(folder: Path, *, kills: int, games: int, seed: int) -> list[Report]:
    """Starting the bot takes most of the time, so two bots share the kills, each with its own database."""
    runs = []
    for number, share in enumerate((kills // 2, kills - kills // 2)):
        (own := folder / str(number)).mkdir()
        runs.append(survive(own, kills=share, games=games, seed=2 * seed + number, progress=True))
    return await asyncio.gather(*runs)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--games", type=int, default=8, help="how many each bot has in play at once")
    parser.add_argument("--seed", type=int, default=1)
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        reports = asyncio.run(_side_by_side(Path(folder), **vars(parser.parse_args())))
    games, moves = sum(len(each.sittings) for each in reports), sum(each.moves for each in reports)
    faults = [fault for each in reports for fault in each.faults]
    print(f"{games} games and {moves:,} moves in {time.monotonic() - began:.0f} s")
    sittings = [sitting for each in reports for sitting in each.sittings]
    early, claims = sum(len(each.early) for each in sittings), sum(each.claimed for each in sittings)
    print(f"{early} early discards and {claims} claims were confirmed")
    done = [each.organiser for each in reports]
    events, voids, erasures = (
        sum(len(getattr(each, what)) for each in done) for what in ("opened", "voided", "erased")
    )
    dailies = sum(len(each.daily.finished) for each in done)
    print(f"{events} events, {voids} voids, {erasures} erasures and {dailies} daily results were confirmed")
    print("\n".join(faults) or "Nothing was lost or counted twice, and every game was played to its end.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
