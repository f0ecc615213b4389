"""Two weeks in a server of three, who look in at different hours and act only on what they see."""

import random
import re
from collections import Counter

import discord
import pytest

from bot.club.club import Caller
from bot.model.terms import DAY, HOUR, Player
from tests.cogs.test_daily import _few_candidates, play_day  # noqa: F401  (a fixture)
from tests.positions import layout


@pytest.fixture
def pace_chosen():
    return None


async def visit(server, member, friends, rng):
    """Accept, make the moves that wait, and challenge a friend with whom no game is under way."""
    for match in await server.club.matches_of(Caller(server.guild.id, Player(member.id, ""), "")):
        if match.waits_for(member.id):
            panel = await member.press(f"{'accept' if match.game is None else 'hand'}:{match.id}")
            while panel.moves:
                calm = [each for each in ("Stand", "Refuse") if each in panel.labels]
                await (member.click(panel, calm[0]) if calm else member.move(panel, rng))
    for friend in friends:
        query = "SELECT 1 FROM games WHERE ended_at IS NULL AND host_user_id + guest_user_id = ?"
        if friend is not member and not server.sql(query, member.id + friend.id):
            await member.slash("challenge", opponent=friend)


@pytest.mark.usefixtures("weeks_pass")
async def test_the_board_ends_true_and_established_and_the_channel_stays_quiet(server):
    rng, friends, start = random.Random(1), (server.ada, server.bea, server.cy), server.now
    server.stack(*[layout("KS QS JS AS TS", "7D 8D 9D 7C 8C", "7S")] * 2)  # so that games are short
    for day in range(14):
        for hour in range(0, 24, 2):  # each looks four times a day, and never with another
            if day != hour % 3 * 4:
                await server.wait_until(start + day * DAY + hour * HOUR + rng.uniform(0, HOUR))
                await visit(server, friends[hour // 2 % 3], friends, rng)
        if day == 6:
            for member in friends[:2]:
                await play_day(member)
            await server.restart(after=60)

    won, played = Counter(), Counter()
    for match in [await server.club.load(game) for (game,) in server.sql("SELECT id FROM games")]:
        if match.game and match.game.outcome:
            assert match.game.outcome.by == "points"
            won[match.players[match.game.outcome.winner].name] += 1
            played.update(each.name for each in match.players)
    board = (await server.ada.slash("leaderboard")).text.replace("__", "")
    assert "?" not in board
    for name in ("ada", "bea", "cy"):
        assert re.search(rf"{name} · \*\*\d+\*\* · {won[name]} won of {played[name]}\b", board)

    # A ping about one's own game is asked for, by playing it. All else that the bot posts is counted.
    unasked = [
        each for each in server.public() if not each.stored.interaction_metadata and "<@" not in each.markup
    ]
    days = Counter(discord.utils.snowflake_time(each.id).date() for each in unasked)
    assert set(days.values()) == {1}
