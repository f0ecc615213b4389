"""A simulated server with the real bot in it, and members who act only on what they can see."""

import json
import random
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager

import discord
import simcord
from simcord.backend.models import Overwrite

from bot.client import create_bot
from bot.demo import simulation
from bot.rules.shuffle import Shuffle
from tests.support import shortcuts
from tests.support.members import Member, Seen
from tests.support.settling import PATIENCE, settle_quickly
from tests.support.strict_discord import StrictDiscord


class Server:
    def __init__(self, env, guild, database, monkeypatch):
        self.env, self.database, self._monkeypatch = env, database, monkeypatch
        self.rng = random.Random(1)
        self.locales = {}
        self.errors_expected = 0  # that reach discord.py's own handlers
        simulation.speak(env, self.locales)
        self.guild = guild
        self.channel = self.guild.create_text_channel("cards")
        self.ada, self.bea, self.cy = map(self.join, ("ada", "bea", "cy"))

    @property
    def club(self):
        return self.env.bot.club

    def join(self, name, *, guild=None, roles=(), **user):
        return Member(self, (guild or self.guild).add_member(self.env.create_user(name, **user), roles=roles))

    def bot_as_member(self):
        return simcord.MemberActor(
            self.env, self.guild, simcord.UserHandle(self.env, self.env.backend.bot_user)
        )

    def moderator(self):
        role = self.guild.create_role("moderators", permissions=discord.Permissions(manage_guild=True))
        return self.join("mod", roles=[role])

    def hidden_channel(self, *members):
        overwrites = {self.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
        for viewer in (self.env.bot.user, *(member.actor for member in members)):
            overwrites[viewer] = discord.PermissionOverwrite(view_channel=True)
        return self.guild.create_text_channel("back-room", overwrites=overwrites)

    def thread(self, *members, private=False):
        backend = self.env.backend
        thread = backend.create_thread(self.channel.id, "corner", self.cy.id, type=12 if private else 11)
        for member in members:
            backend.add_thread_member(thread.id, member.id)
        return simcord.ChannelHandle(self.env, self.guild, thread)

    def time_out(self, member, seconds):
        backend = self.env.backend
        backend.edit_member(self.guild.id, member.id, {"timed_out_until": backend.iso_after(seconds)})

    async def deny(self, *permissions, channel=None):
        """Deny the bot just these in a channel; with none, give it everything back."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        self.env.backend.set_overwrite(
            (channel or self.channel).id, Overwrite(self.env.bot.user.id, 1, 0, denied)
        )
        await self.env.settle()

    @contextmanager
    def failing(self, method="*", path="*", status=503, **error):
        """Discord answers every such call with an error."""
        self.env.inject_error(method, path, status=status, times=None, **error)
        try:
            yield
        finally:
            self.env.backend.faults.clear()

    async def leave_and_return(self, member):
        """They lose their roles, and the bot is not told."""
        self.env.backend.remove_member(self.guild.id, member.id)
        self.env.backend.add_member(self.guild.id, member.id)
        await self.env.settle()

    def holders(self, role):
        members = self.env.backend.guilds[self.guild.id].members
        return {user_id for user_id, member in members.items() if role.id in member.role_ids}

    @property
    def now(self):
        return self.env.now().timestamp()

    async def wait_until(self, when):
        await self.env.advance_time(max(0, when - self.now))

    def posted(self, words, channel=None):
        return [seen for seen in self.public(channel) if words in seen.text]

    async def arena_win(self, winner, loser):
        """Both sit down to the game to which an arena calls them, and one resigns."""
        await self.env.advance_time(6)
        query = "SELECT max(id) FROM games WHERE status = 'seating' AND ? IN (host_user_id, guest_user_id)"
        ((game,),) = self.sql(query, winner.id)
        for member, custom_id in ((winner, "ready:{}"), (loser, "ready:{}"), (loser, "resign-sure:{}:1")):
            await member.press(custom_id.format(game))
        return game

    def stack(self, *layouts, dealer=1):
        """Fix the cards of every game's first deals; later deals come from its seed."""
        real_layout, real_cut = REAL_SHUFFLE

        def layout(shuffle, number, dealing):
            return layouts[number - 1] if number <= len(layouts) else real_layout(shuffle, number, dealing)

        self._monkeypatch.setattr(Shuffle, "layout", layout)
        self._monkeypatch.setattr(
            Shuffle,
            "cut",
            real_cut if dealer is None else lambda shuffle: real_cut(shuffle)._replace(dealer=dealer),
        )

    async def start(self, host=None, guest=None, **options):
        """Challenge and accept. Returns the table."""
        host, guest = host or self.ada, guest or self.bea
        table = await host.slash("challenge", opponent=guest, **options)
        await guest.click(table, "Accept")
        return table

    async def play_out(self, *players, game=None, channel=None, most=1000):
        """Click until no panel offers a move. Returns how many were made."""
        panels = {player: player.panel(game, channel) for player in players or (self.ada, self.bea)}
        for count in range(most):
            mover = next((player for player, panel in panels.items() if panel and panel.moves), None)
            if mover is None:
                return count
            await mover.move(panels[mover])
        return most

    async def win(self, winner, loser, **options):
        """A game that ends at once, by resignation. Returns the table."""
        table = await self.start(winner, loser, **options)
        await loser.resign(channel=options.get("channel"))
        return table

    @contextmanager
    def locked_database(self):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            yield

    async def restart(self, *, after=0):
        await self.env.bot.close()
        await self.env.advance_time(after)
        await self.env.restart_bot(create_bot(self.database))

    def public(self, channel=None):
        return [Seen(self, message) for message in (channel or self.channel).history()]

    def channel_calls(self):
        return [call for call in self.env.http_requests if call.path.startswith("/channels")]

    def pings(self, member):
        """The texts of the new messages that were allowed to notify a member."""
        found = []
        for request in self.env.http_requests:
            body = request.json if isinstance(request.json, dict) and request.method == "POST" else {}
            body = body.get("data") or body
            if member.id in map(int, body.get("allowed_mentions", {}).get("users", ())):
                found.append(json.dumps([body.get("content"), body["components"]], ensure_ascii=False))
        return found

    def sql(self, statement, *parameters):
        if statement.startswith("SELECT") and (reader := shortcuts.open_reader(self.club.database)):
            return list(map(tuple, reader.execute(statement, parameters)))
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def status(self, game=1):
        return self.sql("SELECT status FROM games WHERE id = ?", game)[0][0]

    def state(self, game=1):
        return self.sql("SELECT state FROM games WHERE id = ?", game)[0][0]

    def dump(self):
        """All that is stored of games and results, to show that a request changed nothing."""
        games = self.sql("SELECT id, status, revision, record, deadline, plans FROM games")
        return games, self.sql("SELECT * FROM results"), self.sql("SELECT * FROM scores")


REAL_SHUFFLE = Shuffle.layout, Shuffle.cut


@asynccontextmanager
async def running_server(folder, monkeypatch, *, pace="normal", seed=1, first_start=False, extensions=False):
    """The bot on the database in that folder, with seeds that are the same in every run.

    The server's moderators have chosen `pace`; with None, it is as a new server has it.
    With `first_start`, the bot uploads its emojis and translates its commands, as it does for a host.
    With `extensions`, discord.py loads the cogs from their files, so that a test can add or reload one.
    """
    shortcuts.known_seeds(monkeypatch, seed)
    monkeypatch.setattr("bot.club.coach.reviews.UNASKED_AFTER", 1e9)  # or each game would wait for its review
    monkeypatch.setattr("bot.store.database.LOCK_TIMEOUT", 0.002)  # it is waited for in real time
    monkeypatch.setattr("bot.strategy.coach.duplicate.CANDIDATES", 4)  # each is played out to choose a deal
    database = folder / "ecarte.db"
    shortcuts.quick_database(database, monkeypatch)
    shortcuts.quick_copies(monkeypatch)
    shortcuts.quick_clocks(monkeypatch)
    shortcuts.kept_pictures(monkeypatch)
    env = simcord.Env(create_bot(database), settle_timeout=PATIENCE)
    simulation.prepare(env, idle=0.02)
    settle_quickly(env)
    strict = StrictDiscord(env.backend, monkeypatch)
    try:
        # The server's ids must be those in tests/data, however many commands and emojis the bot has.
        simulation.count_ids_from(env, 10_000)
        if not first_start:
            shortcuts.quick_start(env, monkeypatch)
        if not extensions:
            shortcuts.quick_cogs(monkeypatch)
        await env.start()
        await env.settle()
        simulation.count_ids_from(env, 86)
        guild = env.create_guild()
        await env.settle()  # while it has no channel, so that no greeting is posted
        server = Server(env, guild, database, monkeypatch)
        server.strict = strict
        await env.settle()
        if pace:
            server.sql("UPDATE servers SET pace = ?", pace)
        yield server
    finally:
        await env.bot.close()
        await env.shutdown()
    assert strict.complaints == []
    assert len(env.errors) == server.errors_expected, env.errors
