"""A month in a club of 40, with restarts. It is judged from the database and from the calls to Discord."""

import random
import re
from collections import Counter
from datetime import datetime
from itertools import combinations, pairwise

import pytest

HOUR, DAY = 3600, 86400
MONDAYS = [datetime.fromisoformat(f"2026-01-{day:02}T09:00+01:00").timestamp() for day in (5, 12, 19, 26)]
IDLE_DAYS = range(11, 19)  # the whole week before the third Monday


class Month:
    def __init__(self, server):
        self.server, self.rng = server, random.Random(1)
        self.members = [server.join(f"m{number}") for number in range(40)]
        self.by_id = {member.id: member for member in self.members}
        self.insiders = {member.id for member in self.members[:10]}
        self.back_room = server.hidden_channel(*self.members[:10])
        self.asked, self.calls, self.counts = {}, {member.id: [] for member in self.members}, Counter()

    @property
    def now(self):
        return self.server.env.now().timestamp()

    async def act(self, house):
        member, draw = self.rng.choice(self.members), self.rng.random()
        if draw < 0.12:
            span = self.rng.choice(("hours", "always", "off"))
            await member.forge(house, f"notify-for:{span}")
            self.asked[member.id] = self.now + {"hours": 3 * HOUR, "always": 99 * DAY, "off": 0}[span]
        elif draw < 0.6:
            presses = [
                each.start_click(house, "find-game")
                for each in self.rng.sample(self.members, self.rng.choice((1, 1, 2, 3)))
            ]
            await self.server.env.settle()
            assert all(press.acknowledged for press in presses)
        else:
            hidden = member.id in self.insiders and self.rng.random() < 0.8
            pace = self.rng.choice(("normal", "daily"))
            await member.slash("challenge", pace=pace, channel=self.back_room if hidden else None)
        await self.server.env.advance_time(2)
        self.check_seats()

    async def finish_games(self, house):
        for game, *players in self.server.sql(
            "SELECT id, host_user_id, guest_user_id FROM games WHERE status IN ('seating', 'playing')"
        ):
            for player in players:
                await self.by_id[player].forge(house, f"ready:{game}")
            await self.by_id[self.rng.choice(players)].forge(house, f"resign-sure:{game}:1")

    def check_seats(self):
        seats = self.server.sql(
            """SELECT host_user_id, pace FROM games seat
               WHERE status = 'offered' AND (pace = 'daily' OR NOT EXISTS (
                   SELECT 1 FROM games WHERE status IN ('seating', 'playing') AND pace = 'normal'
                   AND seat.host_user_id IN (host_user_id, guest_user_id)))"""
        )  # one who is in a timed game is not paired
        for (first, pace), (second, other_pace) in combinations(seats, 2):
            # Whoever has a seat in the back room can see the main channel too, so any two could meet.
            assert first == second or pace != other_pace, "two compatible seats wait side by side"
        self.counts["side by side"] += len(seats) > 1

    def check_pings(self):
        for request in self.server.env.http_requests:
            body = request.json if isinstance(request.json, dict) and request.method == "POST" else {}
            body = body.get("data") or body
            for user in map(int, body.get("allowed_mentions", {}).get("users", ())):
                if "wants a game" in body["content"]:
                    assert self.asked.get(user, 0) > self.now - 3, "called without asking"
                    assert user in self.insiders or not self.is_in_back_room(body)
                    self.calls[user].append(self.now)
                else:
                    game = int(re.search(r"[Gg]ame (\d+)", body["content"])[1])
                    assert (
                        user
                        in self.server.sql(
                            "SELECT host_user_id, guest_user_id FROM games WHERE id = ?", game
                        )[0]
                    )
                    self.counts["players pinged"] += 1
        self.server.env.http_requests.clear()

    def is_in_back_room(self, call):
        game = int(re.search(r"Game (\d+)", call["content"])[1])
        ((channel_id,),) = self.server.sql("SELECT channel_id FROM games WHERE id = ?", game)
        return channel_id == self.back_room.id


@pytest.mark.usefixtures("weeks_pass")
async def test_a_month_pairs_every_seat_pings_nobody_unasked_and_keeps_its_rhythm(server):
    month, moderator = Month(server), server.moderator()
    start, house = month.now, await moderator.slash("clubhouse")
    admin = await moderator.slash("admin", time_zone="Paris")
    for custom_id in ("admin:digest:1", "admin:season_length:month"):
        await moderator.forge(admin, custom_id)

    for day in range(33):
        for _ in range(0 if day in IDLE_DAYS else 8):
            await month.act(house)
            month.check_pings()
            if month.rng.random() < 0.4:
                await month.finish_games(house)
            if month.rng.random() < 0.06:
                await server.restart(after=month.rng.choice((1, 60)))
            await server.env.advance_time(month.rng.choice((5, 60, 1500)))
            month.check_pings()
        await month.finish_games(house)
        until_tomorrow = start + (day + 1) * DAY - month.now
        if day in (4, 30):  # away over the first digest, and over the season's end
            await server.restart(after=until_tomorrow)
        else:
            await server.env.advance_time(until_tomorrow)
        month.check_pings()

    texts = [seen.text for seen in server.public()]
    ended = [when for (when,) in server.sql("SELECT ended_at FROM results WHERE won")]
    weeks = [
        sum(since <= when < until for when in ended)
        for since, until in pairwise([0, *MONDAYS, MONDAYS[-1] + 7 * DAY])
    ]
    assert [
        int(found[1]) for text in texts if (found := re.search(r"The week.* (\d+) games? between", text))
    ] == [games for games in weeks if games]
    assert 0 in weeks
    assert sum(bool(re.search("(wins|share) season 1", text)) for text in texts) == 1
    assert server.sql("SELECT season FROM servers") == [(2,)]
    assert sum("The Écarté clubhouse" in text for text in texts) == 1
    assert all(
        later - earlier >= HOUR - 3 for times in month.calls.values() for earlier, later in pairwise(times)
    )
    assert len(ended) > 80
    assert (
        min(sum(map(len, month.calls.values())), month.counts["players pinged"], month.counts["side by side"])
        > 10
    )
