"""A dozen members who use every command and every control that they see, or once saw."""

from collections import Counter, defaultdict, deque
from contextlib import suppress
from types import SimpleNamespace

import discord

from tests.support.members import MOVE_PREFIXES, Seen
from tests.support.strict_discord import DeadControl

# How likely a control is to be pressed. Those that start or end something are favoured over those that look.
WEIGHTS = defaultdict(
    lambda: 1.0,
    {"accept": 20, "ready": 20, "event-join": 12, "event-start": 6, "call": 20, "back": 4, "void-sure": 6}
    | {"season-sure": 6, "erase-sure": 6, "resign-sure": 2, "resign": 0.3, "cancel": 0.3, "decline": 0.3}
    | {
        "event-cancel": 0.3,
        "event-leave": 0.3,
        "admin-channels": 0.1,
        "admin-bar-ask": 0.1,
        "admin-restrict": 0.1,
        "disqualify-sure": 0.3,
        "event-drop": 0.3,
        "find-game": 6,
        "review": 0.1,
        "review-again": 0.1,
        "hint": 0.2,
        "exercise-move": 10,
        "mark:exercise": 3,
        "again": 4,
        "claim": 10,
    },
)
COMMAND_WEIGHTS = defaultdict(
    lambda: 1.0, {"/challenge": 8, "/event": 3, "/hand": 2, "/odds": 0.3, "/puzzle": 0.3, "/daily": 0.6}
)


def _prefix(custom_id):
    return ":".join(custom_id.split(":")[: 1 + custom_id.startswith("mark:exercise")])


class Members:
    def __init__(self, server, rng):
        self.server, self.rng = server, rng
        self.moderator = server.moderator()
        self.badge = server.guild.create_role("champion", permissions=discord.Permissions.none())
        self.all = [server.ada, server.bea, server.cy, self.moderator]
        self.all += [server.join(f"member{number}") for number in range(8)]
        self.by_id = {member.id: member for member in self.all}
        self.channels = [server.channel, server.guild.create_text_channel("second")]
        self.used = Counter()
        self.on_answer = lambda member, custom_id, result: None
        self._stale = deque(maxlen=400)
        server.locales[server.cy.id] = "fr"

    def _messages(self, most):
        """The newest, each with the only member who can see it, if it is private."""
        backend = self.server.env.backend
        stored = (each for messages in backend.messages.values() for each in list(messages.values())[-most:])
        for message in sorted(stored, key=lambda each: each.id)[-most:]:
            owner = message.interaction_metadata["user"]["id"] if message.is_ephemeral else 0
            handle = SimpleNamespace(id=message.id, channel=discord.Object(message.channel_id))
            yield Seen(self.server, handle), self.by_id.get(int(owner))

    async def command(self, member=None, name=None, **options):
        rng, commands = self.rng, list(self.server.env.bot.tree.walk_commands())
        if name is None:
            (command,) = rng.choices(
                commands, [self._weight(COMMAND_WEIGHTS, f"/{each.name}") for each in commands]
            )
            name, share = command.name, self.rng.choice((0, 0.2, 0.5))
            options = {each.name: self._option(each) for each in command.parameters if rng.random() < share}
        member = member or (self.moderator if name == "admin" else rng.choice(self.all))
        self.used[f"/{name}"] += 1
        result = await member.actor.slash(rng.choice(self.channels), name, **options)
        self.on_answer(member, f"/{name}", result)
        return result

    def _weight(self, weights, name):
        return weights[name] if self.used[name] else 25  # whatever is still untried comes first

    def _option(self, option):
        rng, kind = self.rng, discord.AppCommandOptionType
        if option.choices:
            return rng.choice(option.choices).value
        if option.type is kind.user:
            return rng.choice(self.all).actor
        if option.type is kind.integer:
            return int(option.min_value) + rng.randrange(12)
        if option.type is kind.boolean:
            return rng.random() < 0.5
        return {"hand": "7H KC QC JC 7S", "turn_up": "TH", "time_zone": "Tokyo", "at": "20:00"}.get(
            option.name, f"member{rng.randrange(9)}"
        )

    async def press_something(self, *, times=1, among=None):
        offered = [
            (seen, owner, control)
            for seen, owner in self._messages(among or self.rng.choice((2, 6, 6, 20, 60)))
            for control in seen.controls
            if not control.get("disabled")
        ]
        if offered:
            weights = [self._weight(WEIGHTS, _prefix(control["custom_id"])) for *_, control in offered]
            choice, *others = self.rng.choices(offered, weights, k=3)
            self._stale += (choice, *others)
            await self._press_control(*choice, times)

    async def press_something_stale(self):
        existing = {each for messages in self.server.env.backend.messages.values() for each in messages}
        if stale := [each for each in self._stale if each[0].id in existing]:
            await self._press_control(*self.rng.choice(stale), 1)

    async def _press_control(self, seen, owner, control, times):
        prefix, *parts = control["custom_id"].split(":")
        member = owner or self.rng.choice(self.all)
        if owner is None and prefix in ("accept", "ready", "hand", "rematch") and self.rng.random() < 0.9:
            seats = self.server.sql(
                "SELECT host_user_id, guest_user_id FROM games WHERE id = ?", int(parts[0])
            )[0]
            member = self.by_id.get(seats[1] if prefix == "accept" else self.rng.choice(seats), member)
        await self.press(member, seen, control["custom_id"], self._values(control), times=times)

    def _values(self, control):
        kind, rng = discord.ComponentType(control["type"]), self.rng
        if kind is discord.ComponentType.select:
            values = [option["value"] for option in control["options"]]
            return rng.sample(values, rng.randint(1, min(control["max_values"], len(values))))
        if kind is discord.ComponentType.role_select:
            return [str(self.badge.id)]
        if kind is discord.ComponentType.user_select:
            return [str(rng.choice(self.all).id)]
        return None if kind is discord.ComponentType.button else [str(each.id) for each in self.channels]

    async def press(self, member, seen, custom_id, values=None, *, times=1):
        self.used[_prefix(custom_id)] += 1
        results = []
        with suppress(DeadControl):  # a menu sends nothing when its present value is chosen
            while len(results) < times:
                results.append(member.start_click(seen, custom_id, values))
        await self.server.env.settle()
        for result in results:
            self.on_answer(member, custom_id, result)
        return results[0] if results else None

    async def press_by_id(self, member, custom_id):
        """As from a message of theirs that has this button."""
        if (answer := (await self.command(member, "help")).response) is None:
            return None
        return await self.press(member, Seen(self.server, answer.message), custom_id)

    async def play(self, game, players, moves):
        """Both players fetch their hands, sit down if they are asked to, and make up to so many moves."""
        panels = {}
        for member in map(self.by_id.get, players):
            if member and (result := await self.press_by_id(member, f"hand:{game}")) and result.response:
                panels[member] = Seen(self.server, result.response.message)
        while moves > 0:
            offered = [
                (seen, member, control)
                for member, seen in panels.items()
                for control in seen.controls
                if not control.get("disabled")
                and control["custom_id"].split(":")[0] in (*MOVE_PREFIXES, "mark", "order", "ready")
            ]
            moves -= 1
            if not offered:
                if len(panels) > 1:
                    return
                await self.server.env.advance_time(1.6)  # for the computer
                continue
            calm = [each for each in offered if not each[2]["custom_id"].endswith("propose")]
            calm = [each for each in calm if each[2]["custom_id"].startswith("discard")] or calm
            seen, member, control = self.rng.choice(calm if calm and self.rng.random() < 0.7 else offered)
            await self._press_control(seen, member, control, 1)
            moves += 0.9 * control["custom_id"].startswith(("mark", "order"))  # it is hardly a move
            self.used["early discard"] += "✅" in seen.text
