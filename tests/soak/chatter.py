"""Three friends in a channel with 15 chat messages a day:  python -m tests.soak.chatter --days 42

Each looks in four times a day, makes the moves that wait, and keeps a game going with each of the others,
under both rule sets. Every table is checked against its record when a deal ends.
"""

import argparse
import asyncio
import json
import random
import re
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

import pytest

from bot.model.terms import DAY, HOUR
from tests.support.fact_check import Form, check_table, play_through
from tests.support.server import running_server

CHAT_A_DAY, LOOKS_A_DAY = 15, 4


def words_in(text):
    """Without cards, figures and times."""
    return len(re.findall(r"[^\W\d_][\w’]*", re.sub(r"`[^`]*`|<[^>]*>", "", text)))


class Channel:
    def __init__(self, server, rng):
        self.server, self.rng, self.friends = server, rng, (server.ada, server.bea, server.cy)
        self.onlooker = server.join("di")
        self.counts, self.words = Counter(), defaultdict(list)
        self._checked = defaultdict(lambda: (0, False))  # by game: its scored deals, and whether it is over

    def live_games(self, member):
        query = "SELECT id FROM games WHERE ended_at IS NULL AND ? IN (host_user_id, guest_user_id)"
        return [game for (game,) in self.server.sql(query, member.id)]

    async def visit(self, member):
        for game in self.live_games(member):
            match = await self.server.club.load(game)
            if match.waits_for(member.id):
                await member.press(f"{'accept' if match.game is None else 'hand'}:{game}")
                while (panel := member.panel(game)) and panel.moves:
                    await member.move(panel, self.rng)
                    self.check()
                    self.words["table"].append(words_in(self.table_of(game).text))
                view = await self.onlooker.slash("spectate", game=game)
                self.words["spectator's view"].append(words_in(view.text))
        for friend in self.friends:
            if friend is not member and not set(self.live_games(member)) & set(self.live_games(friend)):
                await member.slash("challenge", opponent=friend, rules=self.rng.choice(("club", "parlour")))

    async def wait_until(self, when):
        """The bot may play a plain reply two minutes after a visit, and that may end a deal."""
        await self.server.wait_until(min(when, self.server.now + 125))
        self.check()
        await self.server.wait_until(when)
        self.check()

    def table_of(self, game):
        ((table_id,),) = self.server.sql("SELECT table_id FROM games WHERE id = ?", game)
        return next(each for each in reversed(self.server.public()) if each.id == table_id)

    def check(self):
        """Note how far up the table of each game is in which a deal has just ended, and check its words."""
        query = """SELECT id, record, status = 'finished', host_user_id, guest_user_id FROM games
                   WHERE record NOT NULL"""
        names = {each.id: name for each, name in zip(self.friends, ("ada", "bea", "cy"), strict=True)}
        for game, text, over, *players in self.server.sql(query):
            if self._checked[game][1]:
                continue
            record = json.loads(text)
            reached = sum(sum(deal.tricks) == 5 for deal in play_through(record)), over
            if reached != self._checked[game]:
                self._checked[game], table = reached, self.table_of(game)
                place = 1 + sum(each.id > table.id for each in self.server.public())
                self.counts["results" if over else "deals"] += 1
                self.counts[f"table {place} from the foot"] += 1
                self.counts["out of sight"] += place > 3
                form = self._form(game) if over else Form()
                self.counts += check_table(table.text, record, [names[each] for each in players], form)
                self.words["finished table"] += [words_in(table.text)] if over else []

    def _form(self, game):
        """Counted from the start, game by game."""
        runs, ratings = Counter(), {}
        for game_id, winner, loser, *after in self.server.sql(
            """SELECT game_id, winner.user_id, loser.user_id, winner.mu, loser.mu
               FROM results winner JOIN results loser USING (game_id)
               WHERE winner.won AND NOT loser.won AND winner.mu NOT NULL ORDER BY winner.number"""
        ):
            trailed = bool(ratings) and ratings.get(winner, 0) < max(ratings.values())
            ratings |= dict(zip((winner, loser), map(round, after), strict=True))
            leads = all(rating < ratings[winner] for user, rating in ratings.items() if user != winner)
            if game_id == game:
                return Form(runs[winner], runs[loser], trailed and leads)
            runs[winner], runs[loser] = runs[winner] + 1, 0
        return Form()

    def left_behind(self):
        """The bot's messages that are neither a game's one table nor about a game that is under way."""
        tables = {table for (table,) in self.server.sql("SELECT table_id FROM games")}
        live = {game for member in self.friends for game in self.live_games(member)}
        own = (each for each in self.server.public() if each.stored.author_id == self.server.env.bot.user.id)
        return [
            each.text
            for each in own
            if each.id not in tables
            and (each.has("more") or int(re.search(r"[Gg]ame (\d+)", each.text)[1]) not in live)
        ]


async def chat_and_play(folder, monkeypatch, *, days, seed=1, chat_a_day=CHAT_A_DAY):
    """With a restart each week. Returns what was counted, and the median words of the tables."""
    rng = random.Random(seed)
    async with running_server(folder, monkeypatch, pace=None, seed=seed * 10**6) as server:
        channel, start = Channel(server, rng), server.now
        for day in range(days):
            doings = [(True, rng.choice(channel.friends)) for _ in range(chat_a_day)]
            doings += [(False, member) for member in channel.friends * LOOKS_A_DAY]
            rng.shuffle(doings)
            for when, (chats, member) in zip(
                sorted(rng.uniform(0, 16 * HOUR) for _ in doings), doings, strict=True
            ):
                await channel.wait_until(start + day * DAY + when)
                await (member.actor.send(server.channel, "So it goes.") if chats else channel.visit(member))
            if day % 7 == 6:
                await server.restart(after=60)
        await channel.wait_until(server.now + HOUR)
        for member in channel.friends:  # a result's ping goes ten minutes after its member is back
            await member.slash("rules")
        await channel.wait_until(server.now + HOUR)
        posts = (
            call.json
            for call in server.env.http_requests
            if re.fullmatch(r"POST /channels/\d+/messages", f"{call.method} {call.path}")
        )
        channel.counts["tables posted again"] = sum('"more:' in json.dumps(each) for each in posts)
        channel.counts["left behind"] = len(channel.left_behind())
        return channel.counts, {kind: median(counts) for kind, counts in channel.words.items() if counts}


async def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.chatter", description=__doc__)
    parser.add_argument("--days", type=int, default=42)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as monkeypatch:
        counts, words = await chat_and_play(Path(folder), monkeypatch, days=options.days, seed=options.seed)
    for name in sorted({*counts, "out of sight", "left behind"}):
        print(f"{name}: {counts[name]}")
    for kind, count in words.items():
        print(f"median words of a {kind}: {count:.0f}")
    raise SystemExit(bool(counts["out of sight"] or counts["left behind"]))


if __name__ == "__main__":
    asyncio.run(main())
