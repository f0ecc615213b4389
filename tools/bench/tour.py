"""A moderator's tour of the bot: every command, every autocomplete, and each control that they lead to."""

import asyncio
import re
import time
from collections import deque
from dataclasses import replace
from typing import NamedTuple

import discord

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.messages import Interaction
from tests.support.loopback.players import FIRST_MEMBER, Crowd
from tests.support.loopback.process import Bot
from tests.support.loopback.shapes import Json, Message
from tools.bench.running import pass_time

MODERATOR, OPPONENT, ONLOOKER = range(FIRST_MEMBER, FIRST_MEMBER + 3)
BETWEEN = 10  # seconds, skipped before each use, so that no allowance runs out
LONGEST_WORK = 5  # seconds to wait for the bot to rest; rating a large server again takes minutes
OPTIONS_TRIED = 10  # of a menu

# These change what the other controls would do or show, so they come last, and in this order.
LAST = (
    *("event-leave-sure", "event-start-sure", "event-drop-sure", "event-cancel-sure", "resign-sure"),
    *("cancel", "decline", "prefer", "admin", "admin-channels", "admin-role"),
    *("admin-take-down", "admin-restrict", "void-sure", "erase-sure", "disqualify-sure", "season-sure"),
)
_GOES_ON = (
    "exercise-move",
    "mark",
    "daily-deal",
    "daily-result",
    "exercise",
)  # through a deal, in this order


class Wait(NamedTuple):
    """Seconds, from the use of a command or a control."""

    until_shown: float  # an answer, or a sign that one is coming
    until_done: float  # the answer is complete


class _Use(NamedTuple):
    message: Message  # as it was when the control was seen
    user_id: int
    control: Json
    values: tuple[str, ...]

    @property
    def prefix(self) -> str:
        return str(self.control["custom_id"].split(":")[0])

    @property
    def name(self) -> str:
        """Without what changes from one use to the next: stamps, numbers, cards and hashes."""
        parts = (*self.control["custom_id"].split(":"), *self.values)
        words = [part for part in parts if re.fullmatch(r"[a-z_-]{3,}", part)]
        return ":".join(words if self.prefix == "boards" else words[:2])


class Tour:
    def __init__(self, bot: Bot) -> None:
        self.waits: dict[str, Wait] = {}
        """Of the first use of each, which is the slowest."""
        self.occasion = ""
        """Where it is set, a use is timed apart from the same use on another occasion."""
        self._bot, self._fake, self._channel = bot, bot.fake, bot.fake.channels[0]
        self._found: set[str] = set()
        self._next: deque[_Use] = deque()
        self._last: list[_Use] = []
        self._sent_at: dict[int, float] = {}  # by message
        self._fake.moderators.add(MODERATOR)
        self._fake.messages.watchers.append(self._note_sent)

    def _note_sent(self, message: Message) -> None:
        self._sent_at[message.id] = time.monotonic()

    async def _time(self, name: str, interaction: Interaction) -> Message:
        answer = await asyncio.wait_for(interaction.shown, 300)
        shown = time.monotonic() - interaction.began
        await pass_time(self._bot, 0, LONGEST_WORK)
        sign = interaction.answered_after if interaction.showed_thinking else None
        done = self._sent_at.get(answer.id, 0) - interaction.began
        self.waits.setdefault(
            f"{name} ({self.occasion})" if self.occasion else name, Wait(sign or shown, max(shown, done))
        )
        answer = replace(self._fake.messages.all.get(answer.id, answer))
        self._look_at(answer, interaction.user_id)
        return answer

    def _look_at(self, message: Message, user_id: int) -> None:
        for use in _uses(message, user_id):
            if use.name not in self._found:
                self._found.add(use.name)
                (self._last if use.prefix in LAST else self._next).append(use)

    async def command(self, name: str, user_id: int = MODERATOR, **options: int | str) -> Message:
        await pass_time(self._bot, BETWEEN, LONGEST_WORK)
        about = " ".join((f"/{name}", *options))
        return await self._time(about, await self._fake.command(self._channel, user_id, name, **options))

    async def _use(self, use: _Use) -> Message:
        await pass_time(self._bot, BETWEEN, LONGEST_WORK)
        self._found.add(use.name)
        click = await self._fake.click(replace(use.message), use.user_id, use.control, *use.values)
        return await self._time(use.name, click)

    async def _press(self, message: Message, user_id: int, *prefixes: str) -> Message | None:
        """The first control that can be used, of the first of these kinds that has one."""
        usable = _uses(message, user_id)
        use = next((each for prefix in prefixes for each in usable if each.prefix == prefix), None)
        return use and await self._use(use)

    async def walk(self, message: Message, user_id: int, *prefixes: str, choice: int = 0) -> Message:
        """Each of these controls, on the answer to the one before. `choice` picks among several."""
        for prefix in prefixes:
            message = self._fake.messages.all.get(message.id, message)
            uses = [use for use in _uses(message, user_id) if use.prefix == prefix]
            assert uses, f"there is no {prefix} on {message.texts}"
            message = await self._use(uses[choice])
        return message

    async def _follow_up(self) -> None:
        while self._next:
            if (use := self._next.popleft()).name not in self.waits:
                await self._use(use)

    async def _game(self) -> None:
        """To its end, with all that the table and the panels offer on the way."""
        crowd = Crowd(self._fake)
        crowd.pair()
        table = await self.command("challenge", opponent=OPPONENT, pace="friendly")
        await self._press(table, OPPONENT, "accept")
        (sitting,) = crowd.sittings.values()
        await self.command("hand")
        self._look_at(sitting.table, ONLOOKER)
        for name in ("spectate", "resign"):
            await self.command(name)
        while not sitting.over:
            player, control = crowd.rng.choice(sitting.choices())
            if not await self._press(sitting.panels[player], player, "discard"):
                await self._use(_Use(sitting.panels[player], player, control, ()))
            for player, panel in sitting.panels.items():
                self._look_at(panel, player)
            await self._follow_up()
        await self._press(sitting.table, MODERATOR, "more")
        self._look_at(sitting.table, MODERATOR)
        await self.command("admin", void=str(sitting.id))
        await self._follow_up()

    async def _practice(self) -> None:
        panel = self._fake.messages.all[(await self.command("practice", level="master")).id]
        await pass_time(self._bot, BETWEEN, LONGEST_WORK)  # the computer may be the first to move
        self._look_at(panel, MODERATOR)
        await self._follow_up()

    async def _exercise(self, name: str) -> None:
        """The daily deals and the tutorial show most of their controls only to one who plays on."""
        message: Message | None = await self.command(name)
        for _ in range(60):
            message = message and await self._press(message, MODERATOR, *_GOES_ON)
        await self._follow_up()

    async def _event(self) -> None:
        menu = await self.command("event")
        await self._press(menu, MODERATOR, "event-open")
        poster = next(each for each in self._fake.messages.all.values() if each.control("event-join"))
        for user_id in (MODERATOR, OPPONENT, ONLOOKER):
            await self._press(poster, user_id, "event-join")
        self._look_at(poster, MODERATOR)
        await self._follow_up()

    async def _type_in_each(self, command: Json) -> None:
        for option in (each for each in command.get("options", ()) if each.get("autocomplete")):
            for typed in ("", "mem"):
                await pass_time(self._bot, BETWEEN, LONGEST_WORK)
                typing = await self._fake.type_in(self._channel, MODERATOR, command["name"], option, typed)
                await self._time(f'/{command["name"]} {option["name"]}: "{typed}"', typing)

    async def explore(self) -> None:
        await self._game()
        await self._practice()
        for name in ("daily", "learn"):
            await self._exercise(name)
        await self._event()
        await self.command("odds", hand="7H KC QC JC 7S", turn_up="8C")
        await self.command("admin", disqualify=str(ONLOOKER))
        for command in _slash_commands(self._fake):
            await self.command(command["name"])
            await self._type_in_each(command)
            await self._follow_up()

    async def finish(self) -> None:
        self.occasion = ""
        await self._follow_up()
        while self._last:
            self._last.sort(key=lambda use: LAST.index(use.prefix))
            await self._use(self._last.pop(0))
            await self._follow_up()


def _slash_commands(fake: FakeDiscord) -> list[Json]:
    return [each for each in fake.commands if each["type"] == discord.AppCommandType.chat_input.value]


def _uses(message: Message, user_id: int) -> list[_Use]:
    usable = (each for each in message.controls if not each.get("disabled"))
    return [_Use(replace(message), user_id, each, values) for each in usable for values in _choices(each)]


def _choices(control: Json) -> list[tuple[str, ...]]:
    match discord.ComponentType(control["type"]):
        case discord.ComponentType.select:
            return [(option["value"],) for option in control["options"][:OPTIONS_TRIED]]
        case discord.ComponentType.user_select:
            return [(str(ONLOOKER),)]
    return [()]
