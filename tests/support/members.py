"""A member of the simulated server, and the messages that they see."""

import re

from simcord.components import walk_components

from bot.delivery.transport.markup import Markup, unstamped
from bot.demo import simulation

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
        """With their ids as the screens wrote them."""
        found = (part for part in self.parts if "custom_id" in part)
        return [part | {"custom_id": unstamped(part["custom_id"])[0]} for part in found]

    def stamped(self, custom_id):
        """An id as this message has it; or, for one that it lacks, as the bot would now write it."""
        ids = (part["custom_id"] for part in self.parts if "custom_id" in part)
        own = next((each for each in ids if unstamped(each)[0] == custom_id), None)
        return own or Markup(stamp=self._server.env.bot.club.era.stamp).stamped(custom_id)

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
    def to_order(self):
        """The id of each card that can be put in order, or taken back, by card."""
        ids = (part["custom_id"] for part in self.controls if not part.get("disabled"))
        return {each[-2:]: each for each in ids if each.startswith("order:")}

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
        options |= {key: str(options[key]) for key in ("game", "void") if key in options}  # typed as text
        return self._answer(await self.actor.slash(channel or self.server.channel, name, **options))

    async def click(self, seen, label=None, *, custom_id=None):
        return self._answer(
            await self.actor.click(seen.message, label=label, custom_id=custom_id and seen.stamped(custom_id))
        )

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
        result = await self.actor.select(seen.message, values, custom_id=seen.stamped(menu["custom_id"]))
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
        return simulation.start_click(
            self.server.env, self.actor, seen.message, seen.stamped(custom_id), values
        )

    async def forge(self, seen, custom_id, values=None):
        """Send an id that the message need not have."""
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
        return await self.click(
            seen, next(each for each in seen.labels if re.search(r"(card|arter) \d$", each))
        )

    async def order(self, panel, *cards):
        """Tap these cards, in this order, while waiting."""
        for card in cards:
            await self.click(panel, custom_id=panel.to_order[card])
        return panel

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
