"""Pairs of friends who are never online together:  python -m tests.soak.friends --games 300

Each types nothing but `/challenge @friend`. They look at the channel a few times a day, miss a day each
fortnight, and otherwise act only on a message that pinged them. They claim a win whenever they can.
"""

import argparse
import asyncio
import heapq
import random
import tempfile
from collections import Counter
from itertools import count, pairwise, repeat
from pathlib import Path

import pytest

from bot.model.terms import DAY, HOUR
from bot.rules.actions import Call
from bot.rules.record import positions, write_record
from bot.rules.views import seat_view
from bot.strategy.players import Level, choose
from tests.support.server import running_server

PINGS = {"your turn": "turn", "is over": "result"}


def least_hand_overs(game, *, forced):
    """How often the same moves must change hands, with every discard early and forced cards played."""
    movers, history = [], list(positions(write_record(game)))
    for before in (each for each, after in pairwise(history) if after.move_number > each.move_number):
        deal, legal = before.deal, before.legal()
        early = deal.moves and deal.moves[-1].action is Call.ACCEPT
        if not (early or len(deal.tricks) == 4 or (forced and deal.lead and len(legal) == 1)):
            movers.append(deal.turn)
    return sum(first != second for first, second in pairwise(movers))


class Pair:
    def __init__(self, server, number, rng, *, looks, forced, games):
        self.server, self.rng, self.looks, self.forced, self.games_left = server, rng, looks, forced, games
        self.channel = server.guild.create_text_channel(f"pair-{number}")
        self.members = [server.join(f"{name}{number}") for name in "ab"]
        self.counts, self.game = Counter(), None
        self._read = dict.fromkeys(self.members, 0)  # the newest message that each has read

    def visits(self, member):
        """In seconds from the start: at random, in a waking day that is 12 hours from the friend's."""
        day_off, wakes = self.rng.randrange(14), 12 * HOUR * self.members.index(member)
        for day in (day for day in count() if day % 14 != day_off):
            yield from sorted(day * DAY + wakes + self.rng.uniform(0, 16 * HOUR) for _ in range(self.looks))

    async def match(self):
        return await self.server.club.load(self.game)

    async def look(self, member):
        if self.game is None:
            table = await member.slash("challenge", opponent=self.friend_of(member), channel=self.channel)
            self.game = int(table.id_of("Accept").split(":")[1])
            return
        match = await self.match()
        if match.turn == match.seat_of(member.id) and match.turn is not None:
            await self._until_away(member)
        new = [each for each in self.server.public(self.channel) if each.id > self._read[member]]
        self._read[member] = max((each.id for each in new), default=self._read[member])
        for ping in (each for each in new if f"<@{member.id}>" in (each.stored.content or "")):
            if label := next(
                (each for each in ("Accept", "Claim the win", "My hand") if each in ping.labels), None
            ):
                await member.click(ping, label)
                await self._play(member)
                break
        await self._note_the_end(member)

    def friend_of(self, member):
        return self.members[1 - self.members.index(member)]

    async def _until_away(self, member):
        """A turn counts as untold only if it is still so when its player has been away two minutes."""
        if not (await self.match()).ping_id:
            await self.server.env.advance_time(120)
        self.counts["untold"] += not (await self.match()).ping_id

    async def _play(self, member):
        panel = member.panel(self.game, self.channel)
        while panel.moves:
            match = await self.match()
            seat, game = match.turn, match.game
            if self.forced and "Always play it" in panel.labels:
                await member.click(panel, "Always play it")
                continue
            if Call.KING in game.legal() and not game.after(Call.KING).outcome:
                game = game.after(Call.KING)  # it goes with the card
            action = choose(seat_view(game, seat), Level.CLUB, self.rng)
            await member.play(str(game.legal()[-1] if action is Call.KING else action), panel)
            if action is Call.PROPOSE:
                accepted = seat_view(game.after(action).after(Call.ACCEPT), seat)
                await member.play(str(choose(accepted, Level.CLUB, self.rng)), panel)
        match = await self.match()
        if match.turn is not None:
            self.counts["turns owed"] += 1
            self.counts["hand-overs"] += match.game.move_number > 0

    async def _note_the_end(self, member):
        match = await self.match()
        if not match.status.live:
            self.counts[
                match.game.outcome.by.value if match.game and match.game.outcome else match.status
            ] += 1
            self.counts["games"] += 1
            self.counts["by the rules alone"] += least_hand_overs(match.game, forced=self.forced)
            self.game, self.games_left = None, self.games_left - 1


async def play_apart(folder, monkeypatch, *, looks, forced, pairs, games, seed=1):
    """Each pair plays so many games, through a restart every five days. Returns what was counted."""
    rng = random.Random(f"{seed} {looks} {forced}")
    async with running_server(folder, monkeypatch, pace=None, seed=rng.randrange(10**9)) as server:
        everyone = [Pair(server, each, rng, looks=looks, forced=forced, games=games) for each in range(pairs)]
        await server.env.settle()
        times = (
            zip(pair.visits(member), repeat(number), repeat(seat))
            for number, pair in enumerate(everyone)
            for seat, member in enumerate(pair.members)
        )
        start, restarts = server.env.now().timestamp(), 1
        for when, number, seat in heapq.merge(*times):
            if not any(pair.games_left for pair in everyone):
                break
            if everyone[number].games_left:
                await server.env.advance_time(max(0, start + when - server.env.now().timestamp()))
                await everyone[number].look(everyone[number].members[seat])
            if when > restarts * 5 * DAY:
                restarts += 1
                await server.restart(after=60)
        await server.env.advance_time(120)
        counts = sum((pair.counts for pair in everyone), Counter())
        for request in server.env.http_requests:
            body = request.json if request.method == "POST" and isinstance(request.json, dict) else {}
            for words, kind in PINGS.items():
                counts[f"{kind}s told"] += words in (body.get("content") or "")
        return counts


async def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.friends", description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each of the six kinds of pair")
    games = parser.parse_args().games
    for forced in (False, True):
        for looks in (1, 2, 6):
            with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
                counts = await play_apart(
                    Path(folder), monkeypatch, looks=looks, forced=forced, pairs=games, games=1
                )
            mean = counts["hand-overs"] / counts["games"]
            print(
                f"{looks} looks a day, forced cards {forced}: {mean:.1f} hand-overs; {dict(counts)}",
                flush=True,
            )


if __name__ == "__main__":
    asyncio.run(main())
