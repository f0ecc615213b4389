"""Places on a board of several pages."""

import random

from bot.club.club import Caller
from bot.club.standings.boards import ALL_TIME, Board, read_page
from bot.model.scores import Key, Score
from bot.model.terms import Player
from bot.store import scores


async def test_a_member_has_the_same_place_whichever_page_they_look_at(server):
    club, guild_id, rng = server.club, server.guild.id, random.Random(1)
    points = {member: rng.randint(1, 12) for member in range(1, 36)}
    async with club.change() as change:
        for member, score in points.items():
            await scores.save(change.sql, guild_id, member, {Key(ALL_TIME, Board.POINTS): Score(score, 1)})

    for member, score in points.items():
        caller = Caller(guild_id, Player(member, ""), "1")
        pages = [await read_page(club, caller, Board.POINTS, ALL_TIME, number) for number in range(4)]
        assert [page.number for page in pages] == [0, 1, 2, 3]
        assert {page.own.place for page in pages} == {1 + sum(other > score for other in points.values())}
