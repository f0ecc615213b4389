"""The demo: the real bot on SimCord's browser preview, with a throwaway database."""

import asyncio
import signal
import sys
import tempfile
import time
import webbrowser
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord

from bot.client import EcarteBot
from bot.demo import simulation
from bot.demo.members import LEVELS, Simulated, SimulatedMembers
from bot.locales import words
from bot.logs import set_up_logging
from bot.model.terms import Place
from bot.screens.art.emojis import every_emoji

TICK = 0.25  # seconds between looks at the bot
MAX_STEP = 1.0  # on a busy machine the demo's clock runs slow, and never has to catch up
REPUBLISH = 5.0  # so that "in 2 minutes" counts down


def run_demo(port: int, language: str, *, open_browser: bool) -> int:
    set_up_logging("WARNING")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with tempfile.TemporaryDirectory(prefix="ecarte-demo-") as folder:
        try:
            with suppress(KeyboardInterrupt):
                asyncio.run(_demo(Path(folder) / "demo.db", port, language, open_browser))
        except simcord.SetupError as error:
            print(
                f"The demo cannot start: {error}. If that port is taken, leave out --port.", file=sys.stderr
            )
            return 1
    return 0


async def _demo(database: Path, port: int, language: str, open_browser: bool) -> None:
    bot = EcarteBot(database, 1, None)
    env = simcord.Env(bot, settle_timeout=30)
    simulation.prepare(env, start=datetime.now(UTC))
    simulation.steady_the_page()
    try:
        await env.start()
        users = [env.create_user(words(language, f"demo.{name}")) for name in ("north", "south", "onlooker")]
        guild = env.create_guild("Écarté demo", owner=users[0])  # so that /admin can be tried
        await env.settle()  # with no channel yet, so that the bot posts no greeting
        channel, back_table = guild.create_text_channel("ecarte"), guild.create_text_channel("back-table")
        simulated = SimulatedMembers(
            [
                Simulated(guild.add_member(env.create_user(words(language, f"demo.{name}"))), level)
                for name, level in LEVELS.items()
            ],
            Place(guild.id, back_table.id, language),
            channel,
        )
        members = [guild.add_member(user) for user in users]
        locale = next(each.value for each in discord.Locale if each.value.split("-")[0] == language)
        simulation.speak(env, dict.fromkeys((guild.id, *(member.id for member in members)), locale))
        await env.settle()
        await members[2].send(channel, words(language, "demo.welcome"))
        await simulated.play_history(database, env.now().timestamp())
        await simulated.step(env, bot.club)
        await members[0].slash(channel, "clubhouse")
        pictures = every_emoji()
        assets = {
            simulation.emoji_url(emoji.id): (f"{emoji.name}.png", pictures[emoji.name]())
            for emoji in await bot.fetch_application_emojis()
        }
        async with env.preview(
            channel, viewers=members, layout="channel", assets=assets, port=port
        ) as preview:
            live = simulation.LivePreview(env, preview)
            print(
                f"The demo is at {preview.url}\n\n{words(language, 'demo.welcome')}\n\nCtrl-C stops it.",
                flush=True,
            )
            if open_browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            closed = asyncio.create_task(preview.wait_closed())
            await _follow_real_time(live, closed, lambda: simulated.step(env, bot.club, alone=live.tabs < 2))
    finally:
        await bot.close()
        await env.shutdown()


async def _follow_real_time(
    live: simulation.LivePreview, closed: "asyncio.Task[None]", meanwhile: Callable[[], Awaitable[None]]
) -> None:
    advanced = republished = time.monotonic()
    while not (await asyncio.wait([closed], timeout=TICK))[0]:
        now = time.monotonic()
        due = now - republished >= REPUBLISH
        await live.advance(min(now - advanced, MAX_STEP), republish=due, meanwhile=meanwhile)
        advanced, republished = now, now if due else republished
