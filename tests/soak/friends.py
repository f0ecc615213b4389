"""Pairs of friends who are never online together:  python -m tests.soak.friends --games 100

Each types nothing but `/challenge @friend`. They look at the channel two or three times a day, and act
only on a message that pinged them. They play as the club player does, discard early, and claim a win
whenever they can. Some also put their cards in order whenever they wait.
"""

import argparse
import asyncio
import heapq
import random
import re
import tempfile
from collections import Counter
from itertools import count, repeat
from pathlib import Path
from statistics import median

import pytest

from bot.model.terms import DAY, HOUR
from bot.rules.actions import Call
from bot.rules.views import seat_view
from bot.strategy.players import Level, choose
from tests.support.server import running_server

PINGS = {"your turn": "turn", "is over": "result"}
SILENT = 1 << 12


def sensible_order(hand, trump):
    """Trumps, and then the other cards, each from the highest down."""
    return sorted(hand, key=lambda card: (card.suit != trump, -card.strength))


def points_told(text, name, *, viewer):
    """The points that a text gives to a player. It shares no code with the screens."""
    subject = f"(?:You|{name})" if viewer else name
    return sum(map(int, re.findall(rf"\b{subject} (?:(?:turns? up|declares?) [^*]*)?\*\*\+(\d)\*\*", text)))


class Pair:
    def __init__(self, server, number, rng, *, orders):
        self.server, self.rng, self.orders = server, rng, orders
        self.channel = server.guild.create_text_channel(f"pair-{number}")
        self.names = [f"{name}{number}" for name in ("ann", "bob")]
        self.members = list(map(server.join, self.names))
        self.counts, self.game, self.began, self.days = Counter(), None, None, None
        self._read = dict.fromkeys(self.members, 0)  # the newest message that each has read
        self._scores = dict.fromkeys(self.members, (0, 0))  # as each last saw them

    def visits(self, member):
        """In seconds from the start: at random, in a waking day that is six hours from the friend's."""
        wakes = 6 * HOUR * self.members.index(member)
        for day in count():
            looks = range(self.rng.choice((2, 3)))
            yield from sorted(day * DAY + wakes + self.rng.uniform(0, 16 * HOUR) for _ in looks)

    async def match(self):
        return await self.server.club.load(self.game)

    async def look(self, member):
        if self.game is None:
            friend = self.members[1 - self.members.index(member)]
            table = await member.slash("challenge", opponent=friend, channel=self.channel)
            self.game = int(table.id_of("Accept").split(":")[1])
            return
        match = await self.match()
        if match.turn == match.seat_of(member.id) and match.turn is not None:
            await self._until_away(member)
        new = [each for each in self.server.public(self.channel) if each.id > self._read[member]]
        self._read[member] = max((each.id for each in new), default=self._read[member])
        pings = [each for each in new if f"<@{member.id}>" in each.stored.content]
        self.counts["second sounds"] += sum(not each.stored.flags & SILENT for each in pings) > 1
        for ping in pings:
            if "is over" in ping.text:
                await self._check_told(member, ping.text)
                self._scores[member] = None
            elif label := next(
                (each for each in ("Accept", "Claim the win", "My hand") if each in ping.labels), None
            ):
                await member.click(ping, label)
                self.began = self.began or self.server.now
                await self._play(member)

    @property
    def is_done(self):
        return self.days is not None and not any(self._scores.values())

    async def _until_away(self, member):
        """A turn counts as untold only if it is still so when its player has been away two minutes."""
        if not self.server.posted(f"<@{member.id}>, your turn", self.channel):
            await self.server.env.advance_time(121)
            told, match = self.server.posted(f"<@{member.id}>", self.channel), await self.match()
            self.counts["untold"] += not told and match.turn == match.seat_of(member.id)

    async def _check_told(self, member, text):
        """Every point that was scored since a member last looked must be explained."""
        match = await self.match()
        for seat, player in enumerate(match.players):
            scored = match.game.score[seat] - self._scores[member][seat]
            told = points_told(text, player.name, viewer=player.id == member.id)
            self.counts["points scored in absence"] += scored
            self.counts["points unexplained"] += max(0, scored - told)

    async def _play(self, member):
        panel = member.panel(self.game, self.channel)
        await self._check_told(member, panel.text)
        self.counts["visits"] += 1
        while panel.moves:
            match = await self.match()
            seat, game = match.turn, match.game
            if Call.KING in game.legal() and not game.after(Call.KING).outcome:
                game = game.after(Call.KING)  # it goes with the card
            action = choose(seat_view(game, seat), Level.CLUB, self.rng)
            await member.play(str(game.legal()[-1] if action is Call.KING else action), panel)
            if action is Call.PROPOSE:
                accepted = seat_view(game.after(action).after(Call.ACCEPT), seat)
                await member.play(str(choose(accepted, Level.CLUB, self.rng)), panel)
        match = await self.match()
        if self.orders and panel.to_order:
            fresh = [card for card, custom_id in panel.to_order.items() if custom_id[-4] == "1"]
            hand = [card for card in match.game.deal.hands[match.seat_of(member.id)] if card in fresh]
            await member.order(panel, *sensible_order(hand, match.game.deal.trump))
        self._scores[member] = None if match.end else match.game.score
        self.counts["hand-overs"] += match.end is None and match.move_number > 0

    async def note_the_end(self):
        if self.game and self.days is None and (match := await self.match()).end:
            self.counts.update(["games", match.game.outcome.by.value if match.game.outcome else match.status])
            self.days = (match.ended_at - self.began) / DAY


async def play_apart(folder, monkeypatch, *, orders, pairs, seed=1):
    """Each pair plays a game, through a restart every two days. Returns the counts, and each game's days."""
    rng = random.Random(f"{seed} {orders}")
    async with running_server(folder, monkeypatch, pace=None, seed=rng.randrange(10**9)) as server:
        everyone = [Pair(server, each, rng, orders=orders) for each in range(pairs)]
        await server.env.settle()
        times = (
            zip(pair.visits(member), repeat(number), repeat(seat))
            for number, pair in enumerate(everyone)
            for seat, member in enumerate(pair.members)
        )
        start, restarts = server.now, 1
        for when, number, seat in heapq.merge(*times):
            if all(pair.is_done for pair in everyone):
                break
            assert when < 40 * DAY, "a game has not ended, or a player was not told of its end"
            if not (pair := everyone[number]).is_done:
                await server.wait_until(start + when)
                await pair.look(pair.members[seat])
                await pair.note_the_end()
            if when > restarts * 2 * DAY:
                restarts += 1
                await server.restart(after=60)
        counts = sum((pair.counts for pair in everyone), Counter())
        for request in server.env.http_requests:
            body = request.json if request.method == "POST" and isinstance(request.json, dict) else {}
            for words, kind in PINGS.items():
                counts[f"{kind}s told"] += words in (body.get("content") or "")
        return counts, [pair.days for pair in everyone]


async def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.friends", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each of the two kinds of pair")
    games = parser.parse_args().games
    for orders in (False, True):
        with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
            counts, days = await play_apart(Path(folder), monkeypatch, orders=orders, pairs=games)
        mean = counts["hand-overs"] / counts["games"]
        print(
            f"orders {orders}: {mean:.1f} hand-overs, median {median(days):.1f} days; {dict(counts)}",
            flush=True,
        )


if __name__ == "__main__":
    asyncio.run(main())
