"""/hand and /resign, and every click on a panel."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.client import EcarteBot
from bot.club import places
from bot.club.club import seat_in
from bot.club.events import entries
from bot.club.games import discards, moves, seating, timing
from bot.club.games.views import match_view
from bot.club.standings.profiles import recent_games
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal, Stale
from bot.model.match import Match
from bot.model.terms import Status
from bot.model.wait import State
from bot.rules.actions import parse_action
from bot.rules.cards import parse_card
from bot.rules.seats import Seat, other
from bot.screens.game.replay import hands_screen
from bot.screens.notices import game_chooser, resign_question, sentence
from bot.screens.parts import Screen


class Play(BaseCog):
    @click("play")
    async def play(self, reply: Reply, game: GameId, move_number: int, action: str) -> None:
        chosen = parse_part(parse_action, action)
        await self._move(reply, game, partial(moves.play, self.club, reply.caller, game, move_number, chosen))

    async def _move(self, reply: Reply, game: int, move: Callable[[], Awaitable[Match]]) -> None:
        await self._take_up(reply, await self.club.find(reply.caller.guild_id, game))
        if await self._on_panel(reply, game, move()):
            self.services.flood.reset(reply.member.id)

    async def _take_up(self, reply: Reply, match: Match) -> Match:
        if not match.wait.state.after_outage:
            return match
        return await seating.come_back(self.club, reply.caller, match.id)

    async def _waiting(self, reply: Reply) -> list[Match]:
        """The games with other members in which the member is to act, the most urgent first."""
        mine = await self.club.matches_of(reply.caller)
        waiting = (each for each in mine if each.waits_for(reply.member.id))
        return sorted(waiting, key=lambda each: (each.wait.state is not State.OVERDUE, each.wait.until or 0))

    @click("next-turn")
    async def next_turn(self, reply: Reply) -> None:
        if not (waiting := await self._waiting(reply)):
            raise Refusal("none-waiting")
        await self.hand(reply, waiting[0].id)

    @click("call")
    async def call_back(self, reply: Reply, game: GameId) -> None:
        await self._on_panel(reply, game, seating.come_back(self.club, reply.caller, game, call=True))

    @click("time")
    async def give_time(self, reply: Reply, game: GameId, move_number: int, gifts: int) -> None:
        await self._on_panel(reply, game, timing.give_time(self.club, reply.caller, game, move_number, gifts))

    @click("discard")
    async def discard(self, reply: Reply, game: GameId, move_number: int) -> None:
        if reply.values:  # an older panel's menu
            await self.play(reply, game, move_number, reply.discard)
        else:
            await self._move(
                reply, game, partial(discards.confirm, self.club, reply.caller, game, move_number)
            )

    @click("mark:discard")
    async def mark(self, reply: Reply, game: GameId, move_number: int, on: int, card: str) -> None:
        tapped = parse_part(parse_card, card)
        await self._on_panel(
            reply, game, discards.mark(self.club, reply.caller, game, move_number, tapped, on=bool(on))
        )

    @click("forced")
    async def play_forced_cards(self, reply: Reply, game: GameId, move_number: int, card: str) -> None:
        """This one, and from now on."""
        seat_in(await self.club.find(reply.caller.guild_id, game), reply.caller)
        chosen = await self.club.preferences(reply.caller.guild_id, reply.member.id)
        await self.club.set_preferences(reply.caller, replace(chosen, forced_cards=True))
        await self.play(reply, game, move_number, card)

    @click("claim")
    async def claim(self, reply: Reply, game: GameId, move_number: int, win: int) -> None:
        await self._on_panel(
            reply, game, moves.claim(self.club, reply.caller, game, move_number, win=bool(win))
        )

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
        mine = [
            each for each in mine if each.status is not Status.OFFERED or each.waits_for(reply.member.id)
        ] or mine
        if len(mine) == 1:
            await self.hand(reply, mine[0].id)
            return
        first = await self._waiting(reply)
        mine = first + [match for match in mine if match.id not in {each.id for each in first}]
        recent = await recent_games(self.club, reply.caller.guild_id, reply.member.id)
        await reply.private(
            hands_screen(reply.localizer, list(map(match_view, mine)), len(first), recent[:1])
        )

    @click("hand")
    async def hand(self, reply: Reply, game: GameId) -> None:
        match = await self.club.find(reply.caller.guild_id, game)
        seat = seat_in(match, reply.caller)
        if match.wait.state is State.NO_CHANNEL:
            place, opponent = await self.place(reply), match.players[other(seat)]
            # One who has left the server can see no channel, and must not escape their clock by that.
            if member := await self.delivery.visibility.member(reply.member.guild, opponent.id):
                await self.require_sight(reply, opponent, member)
            match = await places.move(self.club, match, place.channel_id)
        else:
            match = await self._take_up(reply, match)
        await self.delivery.messages_of(match).show_panel(reply, seat)

    @click("table")
    async def bring_table_down(self, reply: Reply, game: GameId) -> None:
        match = await self.club.find(reply.caller.guild_id, game)
        seat_in(match, reply.caller)
        if match.private or match.tableless:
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
        if not mine:
            raise Refusal("no-game")
        if len(mine := own or mine) == 1:
            await self.resign(reply, mine[0].id)
        else:
            await reply.private(game_chooser(reply.localizer, "resign", list(map(match_view, mine))))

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
