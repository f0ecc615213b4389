"""/challenge and /practice, and the buttons that start a game."""

from collections.abc import Awaitable
from dataclasses import replace
from operator import attrgetter
from typing import Any

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club import challenges
from bot.club.challenges import AlreadyOffered
from bot.club.club import seat_in
from bot.club.clubhouse.contents import open_seats
from bot.club.coach import advice
from bot.club.games import seating
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply, player_of
from bot.interactions.slash import command, translatable
from bot.model.clubhouse import OpenSeat
from bot.model.errors import Refusal
from bot.model.match import HOST, Match
from bot.model.terms import Pace, Place, Player, Terms
from bot.rules.ruleset import GAME_POINTS, TARGETS, Code, Rules
from bot.rules.seats import Seat, other
from bot.screens.clubhouse.guide import help_screen
from bot.screens.notices import sentence
from bot.strategy.players import Level


class Challenge(BaseCog):
    @command("challenge", rules=Code, pace=Pace, game_to=TARGETS)
    async def challenge(
        self,
        reply: Reply,
        opponent: discord.User | None = None,
        pace: str | None = None,
        rubber: bool = False,
        rated: bool | None = None,
        rules: str | None = None,
        optional_trumping: bool = False,
        game_to: int = GAME_POINTS,
    ) -> None:
        usual = (await self.club.server(reply.caller.guild_id)).usual_terms(timed=opponent is None)
        chosen = Rules(Code(rules or usual.rules.code), optional_trumping, game_to)
        terms = Terms(chosen, Pace(pace or usual.pace), casual=rated is False)
        if rated and chosen.has_house_options and opponent != self.delivery.transport.client.user:
            raise Refusal("rated-house")
        await self._challenge(reply, opponent, terms, rubber=rubber)

    async def challenge_menu(self, interaction: discord.Interaction[Any], member: discord.User) -> None:
        await self.handler.run(interaction, "challenge menu", lambda reply: self._as_usual(reply, member))

    @click("challenge-pick")
    async def challenge_picked(self, reply: Reply, picks: int, user: str) -> None:
        await reply.show(help_screen(reply.localizer, picks + 1))
        opponent = await self.delivery.visibility.member(reply.member.guild, parse_part(int, user))
        if opponent is None:
            raise Refusal("picked-nobody")
        await self._as_usual(reply, opponent)

    async def _as_usual(self, reply: Reply, opponent: discord.abc.User) -> None:
        await self._challenge(reply, opponent, (await self.club.server(reply.caller.guild_id)).usual_terms())

    async def _challenge(
        self, reply: Reply, opponent: discord.abc.User | None, terms: Terms, *, rubber: bool = False
    ) -> None:
        if opponent is not None and opponent == self.delivery.transport.client.user:
            if rubber:
                raise Refusal("rubber-computer")
            await self._practise(reply, terms, Level.CLUB, public=False)
            return
        place = await self.place(reply)
        if rubber:
            await self.require_posting(reply)
        if opponent is not None:
            guest = player_of(opponent)
            if opponent.bot:
                raise Refusal("other-bot", name=guest)
            await self.require_opponent(reply, guest, opponent)
            await self._offer(
                reply, challenges.offer(self.club, reply.caller, place, guest, terms, rubber=rubber)
            )
        else:
            await self._take_or_open_seat(reply, place, terms, rubber=rubber)

    @click("find-game")
    async def find_game(self, reply: Reply) -> None:
        guild_id, user_id = reply.caller.guild_id, reply.member.id
        terms = (await self.club.server(guild_id)).usual_terms(timed=True)
        seats = [
            seat for seat in await open_seats(self.club, guild_id) if seat.terms == terms and not seat.rubber
        ]
        if (game_id := next((seat.game_id for seat in seats if seat.host.id == user_id), None)) is None:
            with self.services.flood.once(reply):
                game_id = await self._play(reply, terms, seats)
        if game_id:
            pings = (await self.club.preferences(guild_id, user_id)).pings
            messages = self.delivery.messages_of(await self.club.find(guild_id, game_id))
            await messages.show_open_seat(reply, pings=pings)

    async def _play(self, reply: Reply, terms: Terms, seats: list[OpenSeat]) -> int | None:
        try:
            place = await self.place(reply)
        except Refusal:  # no seat may be opened here, but one that waits elsewhere can be taken
            seats = await challenges.open_to(self.club, reply.caller, seats)
            async for seat in self.delivery.visibility.visible(
                reply.interaction, seats, attrgetter("channel_id")
            ):
                await self.accept(reply, seat.game_id)
                return None
            raise
        return await self._take_or_open_seat(reply, place, terms, rubber=False)

    async def _take_or_open_seat(
        self, reply: Reply, place: Place, terms: Terms, *, rubber: bool
    ) -> int | None:
        """Returns the game's number if a seat was opened."""
        while True:
            seats = await open_seats(self.club, place.guild_id)
            visible = self.delivery.visibility.visible(reply.interaction, seats, attrgetter("channel_id"))
            seen = {seat.channel_id async for seat in visible}
            try:
                match = await challenges.offer(
                    self.club, reply.caller, place, None, terms, rubber=rubber, channels_seen=seen
                )
            except AlreadyOffered as waiting:
                try:
                    await self.accept(reply, waiting.game_id)
                except Refusal as refusal:
                    someone_was_quicker = refusal.reason in ("seat-taken", "seat-paired", "challenge-closed")
                    if not someone_was_quicker:
                        raise
                else:
                    return None
            else:
                await self.delivery.offer(reply, match)
                return match.id

    @click("meanwhile")
    async def practise_meanwhile(self, reply: Reply) -> None:
        newcomer = await advice.is_newcomer(self.club, reply.caller.guild_id, reply.member.id)
        await self._practise(reply, Terms(), Level.NOVICE if newcomer else Level.CLUB, public=False)

    async def _offer(self, reply: Reply, offering: Awaitable[Match]) -> None:
        try:
            match = await offering
        except AlreadyOffered as crossing:
            await self.accept(reply, crossing.game_id)
        else:
            await self.delivery.offer(reply, match)

    @command("practice", level=Level, rules=Code, game_to=TARGETS)
    async def practice(
        self,
        reply: Reply,
        level: str = Level.CLUB,
        public: bool = False,
        rules: str = Code.CLUB,
        optional_trumping: bool = False,
        game_to: int = GAME_POINTS,
    ) -> None:
        await self._practise(
            reply, Terms(Rules(Code(rules), optional_trumping, game_to)), Level(level), public=public
        )

    @click("practice")
    async def first_practice(self, reply: Reply) -> None:
        await self._practise(reply, Terms(), Level.NOVICE, public=False)

    async def _practise(self, reply: Reply, terms: Terms, level: str, *, public: bool) -> None:
        unseen = Place(reply.caller.guild_id, reply.channel_id, reply.localizer.language)
        place = await self.place(reply) if public else unseen
        with self.services.flood.once(reply):
            match = await challenges.practice(
                self.club, reply.caller, place, terms, level, private=not public
            )
        messages = self.delivery.messages_of(match)
        if public:
            await messages.post_table(reply)
        await messages.show_panel(reply, HOST, in_place=not public)

    @click("accept")
    async def accept(self, reply: Reply, game: GameId) -> None:
        offered = await self.visible_match(reply, game)
        present = await self.delivery.present_at(offered)
        match = await challenges.accept(self.club, reply.caller, game, present)
        self.services.flood.reset(reply.member.id)
        await self.delivery.seat(reply, match, present)

    @click("decline")
    async def decline(self, reply: Reply, game: GameId) -> None:
        await self._closed(reply, await challenges.withdraw(self.club, reply.caller, game, as_host=False))

    @click("cancel")
    async def cancel(self, reply: Reply, game: GameId) -> None:
        await self._closed(reply, await challenges.withdraw(self.club, reply.caller, game, as_host=True))

    async def _closed(self, reply: Reply, match: Match) -> None:
        messages = self.delivery.messages_of(match)
        if messages.is_table(reply):
            await messages.redraw_table(reply)
        else:
            await reply.show(sentence(reply.localizer, "resigned", game=match.id))

    @click("ready")
    async def ready(self, reply: Reply, game: GameId) -> None:
        match = await seating.sit_down(self.club, reply.caller, game)
        await self.delivery.messages_of(match).show_panel(reply, seat_in(match, reply.caller))

    @click("rematch")
    async def rematch(self, reply: Reply, game: GameId) -> None:
        last = await self.club.find(reply.caller.guild_id, game)
        seat = seat_in(last, reply.caller)
        if last.status.live or last.guest is None:
            raise Refusal("not-finished")
        if last.level is not None:
            await self._practise(reply, last.terms, last.level, public=not last.private)
            return
        place, _ = await self._to_play_again(reply, last, seat)
        await self._offer(reply, challenges.rematch(self.club, reply.caller, place, game))

    @click("again")
    async def challenge_again(self, reply: Reply, game: GameId) -> None:
        """Either player may challenge again, since the guest may find the challenge only once it expired."""
        last = await self.club.find(reply.caller.guild_id, game)
        if (seat := last.seat_of(reply.member.id)) is None:
            raise Refusal("not-your-challenge")
        if not last.lapsed:
            raise Refusal("unknown-button")
        await challenges.check_not_begun_again(self.club, reply.caller, last)
        terms, rubber = replace(last.terms, pace=Pace.FRIENDLY), last.event_id is not None
        if rubber:
            await self.require_posting(reply)
        if last.guest is None:
            with self.services.flood.once(reply):
                await self._take_or_open_seat(reply, await self.place(reply), terms, rubber=rubber)
            return
        place, guest = await self._to_play_again(reply, last, seat)
        with self.services.flood.once(reply):
            await self._offer(
                reply, challenges.offer(self.club, reply.caller, place, guest, terms, rubber=rubber)
            )

    async def _to_play_again(self, reply: Reply, last: Match, seat: Seat) -> tuple[Place, Player]:
        place, guest = await self.place(reply), last.players[other(seat)]
        try:
            await self.require_opponent(reply, guest)
        except Refusal as refusal:  # they could see this channel a game ago, whatever the bot can tell
            if place.channel_id != last.place.channel_id or not refusal.reason.startswith("bot-"):
                raise
        return place, guest


async def setup(bot: EcarteBot) -> None:
    cog = Challenge(bot.services)
    await bot.add_cog(cog)
    # A cog cannot declare a context menu. discord.py removes this one when the extension is unloaded.
    bot.tree.add_command(
        app_commands.ContextMenu(name=translatable("menu-challenge"), callback=cog.challenge_menu)
    )
