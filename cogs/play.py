"""/hand and /resign, and every click on a panel."""

from collections.abc import Awaitable

from bot.client import EcarteBot
from bot.club import places
from bot.club.club import seat_in
from bot.club.events import entries
from bot.club.games import moves, seating, timing
from bot.club.games.views import match_view
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal, Stale
from bot.model.match import Match
from bot.model.terms import Pause, Status
from bot.rules.actions import parse_action
from bot.rules.seats import Seat, other
from bot.screens.notices import game_chooser, resign_question, sentence
from bot.screens.parts import Screen


class Play(BaseCog):
    @click("play")
    async def play(self, reply: Reply, game: GameId, move_number: int, action: str) -> None:
        chosen = parse_part(parse_action, action)
        await self._take_up(reply, await self.club.find(reply.caller.guild_id, game))
        move = moves.play(self.club, reply.caller, game, move_number, chosen)
        if await self._on_panel(reply, game, move):
            self.services.flood.reset(reply.member.id)

    async def _take_up(self, reply: Reply, match: Match) -> Match:
        if match.paused not in (Pause.OUTAGE, Pause.CALLED):
            return match
        return await seating.come_back(self.club, reply.caller, match.id)

    @click("call")
    async def call_back(self, reply: Reply, game: GameId) -> None:
        await self._on_panel(reply, game, seating.come_back(self.club, reply.caller, game, call=True))

    @click("time")
    async def give_time(self, reply: Reply, game: GameId, move_number: int, gifts: int) -> None:
        await self._on_panel(reply, game, timing.give_time(self.club, reply.caller, game, move_number, gifts))

    @click("discard")
    async def discard(self, reply: Reply, game: GameId, move_number: int) -> None:
        await self.play(reply, game, move_number, " ".join(("discard", *reply.values)))

    @click("king")
    async def hide_king(self, reply: Reply, game: GameId, deal: int, hidden: int) -> None:
        await self._on_panel(
            reply, game, moves.hide_king(self.club, reply.caller, game, deal, hidden=bool(hidden))
        )

    async def _on_panel(self, reply: Reply, game: int, change: Awaitable[Match]) -> bool:
        """Make a change and answer with the panel. Returns whether the click was up to date."""
        try:
            match, stale = await change, None
        except Stale as error:
            match, stale = await self.club.find(reply.caller.guild_id, game), error
        await self.delivery.messages_of(match).show_panel(reply, seat_in(match, reply.caller), stale=stale)
        return stale is None

    @command("hand")
    async def hand_command(self, reply: Reply) -> None:
        mine = await self.club.matches_of(reply.caller)
        mine = [match for match in mine if match.status is not Status.OFFERED] or mine
        if game := await self._which(reply, "hand", mine):
            await self.hand(reply, game)

    async def _which(self, reply: Reply, prefix: str, mine: list[Match]) -> int | None:
        """The member's only game; if they have several, they are asked."""
        if not mine:
            raise Refusal("no-game")
        if len(mine) == 1:
            return mine[0].id
        await reply.private(game_chooser(reply.localizer, prefix, list(map(match_view, mine))))
        return None

    @click("hand")
    async def hand(self, reply: Reply, game: GameId) -> None:
        match = await self.club.find(reply.caller.guild_id, game)
        seat = seat_in(match, reply.caller)
        if match.paused is Pause.NO_CHANNEL:
            place, opponent = await self.place(reply), match.players[other(seat)]
            # One who has left the server can see no channel, and must not escape their clock by that.
            if member := await self.delivery.visibility.member(reply.member.guild, opponent.id):
                await self.require_sight(reply, opponent, member)
            match = await places.move(self.club, match, place.channel_id)
        elif (match := await self._take_up(reply, match)).paused:
            self.delivery.notifications.call_mover(self.delivery.messages_of(match))
        await self.delivery.messages_of(match).show_panel(reply, seat)

    @click("table")
    async def bring_table_down(self, reply: Reply, game: GameId) -> None:
        match = await self.club.find(reply.caller.guild_id, game)
        seat_in(match, reply.caller)
        if match.private:
            raise Refusal("unknown-button")
        if match.place.channel_id != reply.channel_id:
            raise Refusal("table-elsewhere", channel=f"<#{match.place.channel_id}>")
        messages = self.delivery.messages_of(match)
        with self.services.flood.once(reply):
            await messages.post_table(reply)

    @command("resign")
    async def resign_command(self, reply: Reply) -> None:
        mine = await self.club.matches_of(reply.caller)
        own = [
            match
            for match in mine
            if match.status is not Status.OFFERED or match.host.id == reply.caller.player.id
        ]
        if game := await self._which(reply, "resign", own or mine):
            await self.resign(reply, game)

    @click("resign")
    async def resign(self, reply: Reply, game: GameId) -> None:
        match = await self.club.find(reply.caller.guild_id, game)
        seat = seat_in(match, reply.caller)
        if not match.status.live:
            raise Refusal("game-over")
        await reply.private(await self._resign_question(reply, match, seat))

    async def _resign_question(self, reply: Reply, match: Match, seat: Seat) -> Screen:
        stake = await entries.stake_of(self.club, match, seat)
        return resign_question(reply.localizer, match_view(match), seat, stake)

    @click("resign-sure")
    async def resign_for_sure(self, reply: Reply, game: GameId, dealt: int) -> None:
        match = await moves.resign(self.club, reply.caller, game, knowing_dealt=bool(dealt))
        if match.status.live:  # the cards came while they were being asked, so the stakes have changed
            await reply.show(await self._resign_question(reply, match, seat_in(match, reply.caller)))
        else:
            await reply.show(sentence(reply.localizer, "resigned", game=game))

    @click("never-mind")
    async def never_mind(self, reply: Reply) -> None:
        await reply.show(sentence(reply.localizer, "nothing-changed"))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Play(bot.services))
