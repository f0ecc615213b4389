"""Judges the bot from outside: by the database, and by the trouble that the run itself has caused.

It shares no code with the clock or the limits, and states their figures again from docs/rules.md.
"""

import json
import re
from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

from bot.club.standings.ratings import Rating, rate
from tests.support.loopback.audit import INCONSISTENT

DAY, SLACK = 86400, 0.01
PER_MOVE = {"fast": 30, "normal": 120, "relaxed": 600, "daily": DAY, "friendly": 3 * DAY}
TO_CLAIM = 14 * DAY
SHORTEST_CALL = 120
RETRIES_LAST = 500  # seconds for which the bot may still be failing to show a screen, and so giving time back


class Unfair(AssertionError):
    pass


class Game(NamedTuple):
    id: int
    status: str
    host: int
    guest: int | None
    pace: str
    practice: bool
    paused: str | None
    deadline: float | None
    ended_at: float | None
    gifts: int
    record: str | None
    host_looked: bool
    guest_looked: bool


class Referee:
    def __init__(self, server, pair_limit):
        self._server, self._pair_limit = server, pair_limit
        self._games, self._people = {}, {}  # as last seen; and who really played each, whoever erased since
        self._since = {}  # when each game last had a move, a gift or a change of state
        self._moved_at, self._looked_at = defaultdict(float), 0  # each last move came no sooner than that
        self._troubles = []  # (from, to) for the whole bot
        self._failed = defaultdict(float)  # by member
        self._backers = defaultdict(set)
        self._claimant = None
        self._reached = defaultdict(float)  # by game and member: when a ping about it last reached them
        self._pings_off = defaultdict(float)  # by member: when they last had them off
        self.endings = Counter()
        server.env.backend.subscribers.append(self._hear)

    def _hear(self, event, message):
        """What Discord has really taken, whatever the bot has noted."""
        if event == "MESSAGE_CREATE":
            channel, text = (
                self._server.env.backend.get_channel(int(message["channel_id"])),
                message["content"],
            )
            called = map(int, re.findall(r"<@(\d+)>", text)) if channel.guild_id else channel.recipient_ids
            for game, user_id in product(re.findall(r"(?i)(?:game|partie) (\d+)", text), called):
                self._reached[int(game), user_id] = self.now

    @property
    def now(self):
        return self._server.env.now().timestamp()

    def nobody_could_play(self, since):
        self._troubles.append((since, self.now))

    def could_not_play(self, member):
        self._failed[member.id] = self.now

    def tried_to_back(self, member, game_id):
        self._backers[game_id].add(member.id)

    def tried_to_claim(self, member):
        self._claimant = member.id

    def live(self, *statuses):
        return [game for game in self._games.values() if game.status in statuses]

    def look(self):
        """After everything that happens."""
        columns = """id, status, host_user_id, guest_user_id, pace, level NOT NULL,
                     CASE WHEN state IN ('outage', 'no-channel', 'overdue', 'called') THEN state
                          WHEN state = 'lapsing' THEN 'overdue'
                          WHEN state = 'recalled' AND record NOT NULL THEN 'called' END,
                     deadline, ended_at, gifts, record,
                     pace != 'friendly' OR json_extract(told, '$[0][0]') >= 0,
                     pace != 'friendly' OR json_extract(told, '$[1][0]') >= 0"""
        for (user_id,) in self._server.sql("SELECT user_id FROM members WHERE NOT pings"):
            self._pings_off[user_id] = self.now
        open_ids = [game.id for game in self._games.values() if game.ended_at is None]
        query = f"SELECT {columns} FROM games WHERE id > ? OR id IN (SELECT value FROM json_each(?))"
        for game in map(
            Game._make, self._server.sql(query, max(self._games, default=0), json.dumps(open_ids))
        ):
            before, self._games[game.id] = self._games.get(game.id), game
            if before is None or before.record != game.record:
                self._moved_at[game.id] = self._moved_at[game.id] if game.ended_at else self._looked_at
            if game.guest is not None and min(game.host, game.guest) >= 0:
                self._people[game.id] = game.host, game.guest
            if game.ended_at is not None:
                self._judge_ending(before, game)
            else:
                self._judge_wait(before, game)
        self._looked_at = self.now

    def _judge_ending(self, before, game):
        if game.record is None or game.practice:
            return
        ended = json.loads(game.record).get("ended", {})
        self.endings[ended.get("by", "points") if game.status == "finished" else game.status] += 1
        if ended.get("by") == "timeout" and game.pace in ("friendly", "daily"):
            loser = self._people[game.id][ended["loser"]]
            if max(self._reached[game.id, loser], self._pings_off[loser]) < self._moved_at[game.id]:
                raise Unfair(f"game {game.id} was lost by absence, though no warning was delivered")
        if game.pace == "friendly":
            self._judge_friendly_ending(before, game, ended)
            return
        if game.status == "abandoned" and not self._trouble_since(self._since[game.id] - DAY):
            raise Unfair(f"game {game.id} was abandoned with no outage")
        if ended.get("by") != "timeout":
            return
        whole = SHORTEST_CALL if before.paused else PER_MOVE[game.pace]
        troubled_until = max([end for start, end in self._troubles if start < game.ended_at], default=0)
        hindered_until = max(troubled_until, self._failed[self._people[game.id][ended["loser"]]])
        if game.ended_at + SLACK < max(self._since[game.id] + whole, hindered_until + min(whole, 3600)):
            raise Unfair(f"game {game.id} was lost on time by a player who could not move")

    def _judge_friendly_ending(self, before, game, ended):
        looked = game.host_looked, game.guest_looked
        first_deal = json.loads(game.record)["deals"][0]
        begun = ended.get("by") == "resignation" and (
            first_deal["actions"] or first_deal["turn_up"][0] == "K"
        )
        if ended and not (looked[ended["loser"]] or begun):
            raise Unfair(f"game {game.id} was lost by a player who never opened their cards")
        if ended.get("by") == "timeout":
            self.endings["claim"] += 1
            if before.paused != "overdue" or self._claimant != self._people[game.id][1 - ended["loser"]]:
                raise Unfair(f"game {game.id} was lost on time with no claim")
        waited = before and before.paused == "overdue" and self._able_since(self._since[game.id]) >= TO_CLAIM
        if game.status == "abandoned" and all(looked) and not waited:
            raise Unfair(f"game {game.id} was abandoned before its two weeks were up")

    def _able_since(self, when):
        """The time in which the bot could be used. It may miss five seconds of each outage."""
        return (
            self.now + SLACK - when - sum(max(0, end - max(start, when) - 5) for start, end in self._troubles)
        )

    def _judge_friendly_wait(self, before, game):
        since = self._since[game.id]
        newly_overdue = game.paused == "overdue" and before and not before.paused
        if newly_overdue and self._able_since(self._moved_at[game.id]) < PER_MOVE["friendly"]:
            raise Unfair(f"game {game.id} can be claimed from a player who has not had three days")
        changed = before is None or before._replace(deadline=None) != game._replace(deadline=None)
        allowed = TO_CLAIM if game.paused else PER_MOVE["friendly"] + game.gifts * 7 * DAY
        spare = (3600 + RETRIES_LAST) * (1 + sum(end >= since for _, end in self._troubles))
        if not changed and self._able_since(since) > allowed + spare:
            raise Unfair(f"game {game.id}: a player who could move has escaped the clock")
        if changed:
            self._since[game.id] = self.now

    def _judge_wait(self, before, game):
        if game.pace == "friendly" and game.status == "playing":
            self._since.setdefault(game.id, self.now)
            self._judge_friendly_wait(before, game)
        elif before is None or before._replace(deadline=None) != game._replace(deadline=None):
            self._since[game.id] = self.now
        if game.deadline is None or game.deadline + SLACK < self.now - 15:
            raise Unfair(f"game {game.id} waits without a deadline, or past it")
        if game.status != "playing" or game.practice or game.pace == "friendly":
            return
        if game.paused and before and not before.paused and not self._trouble_since(before.deadline - 3):
            raise Unfair(f"game {game.id}: a player escaped the clock with no outage")
        touched = max(
            self._since[game.id], *(self._failed[each] + RETRIES_LAST for each in self._people[game.id])
        )
        touched = max([touched, *(end + RETRIES_LAST for _, end in self._troubles)])
        allowed = {None: PER_MOVE[game.pace] + game.gifts * max(PER_MOVE[game.pace], 120), "called": 300}
        if self.now > touched + allowed.get(game.paused, DAY) + SLACK:
            raise Unfair(f"game {game.id}: a player who could move has escaped the clock")

    def _trouble_since(self, when):
        return any(end >= when for _, end in self._troubles)

    def audit(self):
        """The limits and the books. This is slower, so it is done now and then."""
        for fault in (*self._limits(), *self._books()):
            raise Unfair(fault)

    def _limits(self):
        sql, played = self._server.sql, defaultdict(list)
        for game_id, when in sql(
            "SELECT game_id, ended_at FROM results WHERE won AND mu NOT NULL ORDER BY 2"
        ):
            played[frozenset(self._people[game_id])].append(when)
        for times in played.values():
            if any(
                last - first < DAY - SLACK
                for first, last in zip(times, times[self._pair_limit :], strict=False)
            ):
                yield "a pair has passed its limit of rated games"
        for game_id, count in sql("SELECT game_id, count(*) FROM backings GROUP BY 1"):
            if count > len(self._backers[game_id]):
                yield f"game {game_id} was backed twice by one person"
        own = """SELECT host_user_id AS member, level, pace FROM games
                 WHERE ended_at IS NULL AND event_id IS NULL UNION ALL
                 SELECT guest_user_id, level, pace FROM games
                 WHERE ended_at IS NULL AND event_id IS NULL AND status != 'offered' AND level IS NULL"""
        by_turns = "level IS NULL AND pace IN ('daily', 'friendly')"
        kinds = f"SELECT member, level IS NULL human, {by_turns} AS daily FROM ({own})"
        if sql(f"SELECT 1 FROM ({kinds}) GROUP BY member, human, daily HAVING count(*) > iif(daily, 10, 5)"):
            yield "a member has more games than their limit"

    def _books(self):
        sql = self._server.sql
        yield from (fault for fault, query in MUST_BE_EMPTY.items() if sql(query))
        ratings = defaultdict(
            Rating,
            {user: Rating(*rest) for user, *rest in sql("SELECT user_id, mu, sigma FROM first_ratings")},
        )
        points = Counter()
        for game_id, winner, loser, value, *stored in sql(
            """SELECT game_id, a.user_id, b.user_id, a.value, a.mu, b.mu
               FROM results a JOIN results b USING (game_id)
               WHERE a.won AND NOT b.won AND a.mu NOT NULL ORDER BY a.number"""
        ):
            ratings[winner], ratings[loser] = rate(ratings[winner], ratings[loser])
            points[winner] += value
            points[loser] -= value
            if stored != [ratings[winner].mu, ratings[loser].mu]:
                yield f"game {game_id} did not move the ratings exactly once"
        if dict(sql("SELECT user_id, score FROM scores WHERE period = 'all' AND board = 'points'")) != dict(
            points
        ):
            yield "the club points do not add up"


MUST_BE_EMPTY = INCONSISTENT | {
    "a game has the wrong number of results": """SELECT id FROM games
        WHERE (status = 'finished') * (2 - (level NOT NULL))
        != (SELECT count(*) FROM results WHERE game_id = games.id)""",
    "a live game has no timer": "SELECT id FROM games WHERE ended_at IS NULL AND wake_at IS NULL",
    "a sign-up has no deadline": "SELECT id FROM events WHERE stage = 'sign-up' AND deadline IS NULL",
    "a hidden member is listed": """SELECT 1 FROM scores JOIN members USING (guild_id, user_id)
        WHERE listed = hidden""",
    "a title is not its season's leader's": """SELECT 1 FROM titles WHERE
        (SELECT total(iif(won, value, -value)) FROM results r
         WHERE mu NOT NULL AND (r.user_id, r.season) = (titles.user_id, titles.season))
        < (SELECT max(points) FROM (SELECT total(iif(won, value, -value)) AS points FROM results r
           WHERE mu NOT NULL AND r.season = titles.season GROUP BY user_id))""",
}
