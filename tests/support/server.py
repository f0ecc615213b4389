"""A simulated server with the real bot in it, and members who act only on what they can see."""

import hashlib
import itertools
import json
import random
import re
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.components import walk_components

from bot.client import create_bot
from bot.demo import simulation
from bot.rules.shuffle import Shuffle
from tests.support import shortcuts
from tests.support.strict_discord import StrictDiscord

MOVE_PREFIXES = ("play", "discard")
YOUR_TURN = re.compile(r"\*\*(Your turn|À vous)")


class Seen:
    """A message as it stands now."""

    def __init__(self, server, message):
        self._server, self.message, self.id = server, message, message.id

    @property
    def stored(self):
        return self._server.env.backend.get_message(self.message.channel.id, self.id)

    @property
    def parts(self):
        return list(walk_components(self.stored.components))

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def text(self):
        """As it reads, with each clickable command as code."""
        return re.sub(r"</(\w+):\d+>", r"`/\1`", self.markup)

    @property
    def markup(self):
        return self.stored.content or "\n".join(part["content"] for part in self.parts if "content" in part)

    @property
    def controls(self):
        return [part for part in self.parts if "custom_id" in part]

    @property
    def labels(self):
        return [part["label"] for part in self.parts if "label" in part and not part.get("disabled")]

    @property
    def moves(self):
        """The controls that make a move, or mark a card for one, on the player's turn."""
        usable = (part for part in self.controls if not part.get("disabled"))
        prefixes = (*MOVE_PREFIXES, "mark") if YOUR_TURN.search(self.text) else MOVE_PREFIXES
        return [part for part in usable if part["custom_id"].split(":")[0] in prefixes]

    @property
    def marks(self):
        """The id of each card that can be tapped for a discard, by card."""
        ids = (part["custom_id"] for part in self.controls)
        return {each[-2:]: each for each in ids if each.startswith("mark:")}

    @property
    def marked(self):
        return [card for card, custom_id in self.marks.items() if custom_id[-4] == "0"]

    @property
    def most_to_discard(self):
        found = re.search(r"(?:up to|jusqu’à) (\d)", self.text)
        return int(found[1]) if found else 1

    @property
    def files(self):
        cdn = self._server.env.backend.cdn
        return {file["filename"]: cdn.get(file["url"]) for file in self.stored.attachments}

    @property
    def alt(self):
        return " ".join(item["description"] for part in self.parts for item in part.get("items", ()))

    def id_of(self, label):
        (control,) = (part for part in self.controls if part.get("label") == label)
        return control["custom_id"]

    def has(self, prefix):
        return any(part["custom_id"].split(":")[0] == prefix for part in self.controls)


class Member:
    def __init__(self, server, actor):
        self.server, self.actor, self.id = server, actor, actor.id

    def _answer(self, result, *, reset=False):
        """With `reset`, a menu was only reset, and any new message follows."""
        assert result.acknowledged, "the interaction got no answer"
        return Seen(
            self.server, (result.followups[0] if reset and result.followups else result.response).message
        )

    async def slash(self, name, *, channel=None, **options):
        options = {key: value.actor if isinstance(value, Member) else value for key, value in options.items()}
        return self._answer(await self.actor.slash(channel or self.server.channel, name, **options))

    async def click(self, seen, label=None, *, custom_id=None):
        return self._answer(await self.actor.click(seen.message, label=label, custom_id=custom_id))

    async def choose(self, seen, prefix, *values):
        """Use the select whose id starts with `prefix`; or its button, where there are few to choose from."""
        menus = [
            part
            for part in seen.controls
            if part["type"] != 2 and (part["custom_id"] + ":").startswith(prefix + ":")
        ]
        if not menus:
            return await self.click(seen, custom_id=":".join((prefix, *values)))
        (menu,), before = menus, seen.parts
        values = [value.actor if isinstance(value, Member) else value for value in values]
        result = await self.actor.select(seen.message, values, custom_id=menu["custom_id"])
        return self._answer(result, reset=seen.parts == before)

    async def suggestions(self, command, option, typed, **others):
        """The names that autocomplete offers. A client may send one in the place of its value."""
        choices = await self.actor.autocomplete(self.server.channel, command, option, typed, **others)
        return [choice["name"] for choice in choices]

    async def admin(self, page):
        return await self.click(await self.slash("admin"), page)

    async def restrict(self, member, label):
        """Press one of the buttons on a member's page of /admin."""
        return await self.click(
            await self.choose(await self.admin("Members"), "admin-member:0", member), label
        )

    async def drop(self, poster, member):
        asked = await self.choose(
            await self.click(poster, "Drop an entrant"), "event-drop-ask", str(member.id)
        )
        return await self.click(asked, "Yes, drop them") if "Yes, drop them" in asked.labels else asked

    def start_click(self, seen, custom_id, values=None):
        return simulation.start_click(self.server.env, self.actor, seen.message, custom_id, values)

    async def forge(self, seen, custom_id, values=None):
        """Send an id that the message need not have, as if the message had just been given it."""
        seen.stored.edited_timestamp = self.server.env.backend.now_iso()
        before, result = seen.parts, self.start_click(seen, custom_id, values)
        await self.server.env.settle()
        return self._answer(result, reset=values is not None and seen.parts == before)

    async def press(self, custom_id, values=None):
        """Send an id from a new private message, so that no screen has to be found first."""
        return await self.forge(await self.slash("rules"), custom_id, values)

    def sees(self, channel=None):
        return [
            Seen(self.server, message)
            for message in (channel or self.server.channel).history(viewer=self.actor)
        ]

    def panel(self, game=None, channel=None):
        """The member's newest panel."""
        heading = re.compile(rf"\*\*(You|Vous) \d+ – .* {game or r'[0-9]+'}$", re.MULTILINE)
        return next(
            (seen for seen in reversed(self.sees(channel)) if seen.private and heading.match(seen.text)), None
        )

    async def move(self, panel=None, rng=None):
        """Make any move that the panel offers."""
        panel, rng = panel or self.panel(), rng or self.server.rng
        control = rng.choice(panel.moves)
        if not control["custom_id"].startswith("mark:"):
            return await self.click(panel, custom_id=control["custom_id"])
        return await self.discard(
            panel, *rng.sample(list(panel.marks), rng.randint(1, panel.most_to_discard))
        )

    async def discard(self, seen, *cards):
        """Tap until just these cards are marked, and confirm."""
        for card in sorted(set(cards) ^ set(seen.marked)):
            await self.click(seen, custom_id=seen.marks[card])
        return await self.click(seen, custom_id=seen.marks[cards[0]][len("mark:") : -len(":0:KH")])

    async def play(self, action, panel=None):
        """Make the move that a record would write as `action`."""
        panel = panel or self.panel()
        if action.startswith("discard "):
            return await self.discard(panel, *action.split()[1:])
        (control,) = (part for part in panel.moves if re.fullmatch(f"play:.*:{action}", part["custom_id"]))
        return await self.click(panel, custom_id=control["custom_id"])

    async def more(self, seen, label=None):
        """Open More on a game's message, and press what is behind it."""
        (control,) = (part for part in seen.controls if part["custom_id"].startswith("more:"))
        details = await self.click(seen, custom_id=control["custom_id"])
        return await self.click(details, label) if label else details

    async def back(self, table, name):
        return await self.click(await self.click(table, "Watch"), f"📣 {name}")

    async def resign(self, game=None, channel=None):
        return await self.click(await self.more(self.panel(game, channel), "Resign"), "Yes, resign")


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
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def status(self, game=1):
        return self.sql("SELECT status FROM games WHERE id = ?", game)[0][0]

    def dump(self):
        """All that is stored of games and results, to show that a request changed nothing."""
        games = self.sql("SELECT id, status, revision, record, deadline, king_hidden_in FROM games")
        return games, self.sql("SELECT * FROM results"), self.sql("SELECT * FROM scores")


REAL_SHUFFLE = Shuffle.layout, Shuffle.cut


@asynccontextmanager
async def running_server(folder, monkeypatch, *, pace="normal", seed=1, first_start=False):
    """The bot on the database in that folder, with seeds that are the same in every run.

    The server's moderators have chosen `pace`; with None, it is as a new server has it.
    With `first_start`, the bot uploads its emojis and translates its commands, as it does for a host.
    """
    seeds = itertools.count(seed)
    monkeypatch.setattr(
        "secrets.token_hex", lambda size: hashlib.sha256(b"%d" % next(seeds)).hexdigest()[: 2 * size]
    )
    monkeypatch.setattr("bot.club.coach.reviews.UNASKED_AFTER", 1e9)  # or each game would wait for its review
    monkeypatch.setattr("bot.store.database.LOCK_TIMEOUT", 0.02)  # it is waited for in real time
    database = folder / "ecarte.db"
    shortcuts.quick_database(database, monkeypatch)
    shortcuts.quick_copies(monkeypatch)
    env = simcord.Env(create_bot(database), settle_timeout=60)
    simulation.prepare(env, idle=0.001)
    strict = StrictDiscord(env.backend, monkeypatch)
    try:
        # The server's ids must be those in tests/data, however many commands and emojis the bot has.
        simulation.count_ids_from(env, 10_000)
        if not first_start:
            shortcuts.quick_start(env, monkeypatch)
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
