"""A full arena against the real process, under the rate limits that bot authors report."""

from tests.support.loopback.arena import Arena
from tests.support.loopback.process import PROCESS_TIMEOUT


async def test_a_night_of_64_in_one_channel_answers_every_click_and_leaves_one_public_message(
    fake, bot, crowd
):
    fake.limited, fake.latency = True, 0.02
    await bot.skip_greetings()
    await bot.start()
    night = Arena(crowd, 64, think=1.5)

    await night.play(games=2, moves=1, max_wait=2 * PROCESS_TIMEOUT)

    assert [click for click in night.clicks if click.answered_after is None] == []
    assert min(map(len, night.games.values())) >= 2
    assert sum(message.viewer is None for message in fake.messages.all.values()) == 1
