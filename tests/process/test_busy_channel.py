"""Sixteen live games in one channel where members chat, under the rate limits that bot authors report."""

import asyncio

from tests.support.loopback.players import FIRST_MEMBER
from tests.support.loopback.process import until

GAMES, THINK = 16, 1.0  # seconds over a click


async def test_sixteen_tables_come_down_through_the_chatter_and_discord_refuses_no_call(fake, bot, crowd):
    fake.limited, fake.latency, crowd.max_wait = True, 0.02, 60

    def tables():
        return [each for each in fake.messages.all.values() if each.viewer is None and each.control("more")]

    async def play_a_deal(number):
        await asyncio.sleep(number * THINK / GAMES)
        sitting = await crowd.seat()
        challenges.append(sitting.table.id)
        while not any("Deal 1 · " in text for text in sitting.table.texts):
            fake.messages.say(fake.channels[0], FIRST_MEMBER)
            await sitting.step()
            await asyncio.sleep(THINK)

    await bot.skip_greetings()
    await bot.start()
    challenges = []
    await asyncio.gather(*map(play_a_deal, range(GAMES)))
    await until(lambda: fake.messages.all.keys().isdisjoint(challenges), "the old tables to go")

    assert len(tables()) == GAMES
    assert fake.refusals == {}
