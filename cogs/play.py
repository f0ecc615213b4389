"""/hand and /resign, and every click on a panel."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.client import EcarteBot
from bot.club import places
from bot.club.club import seat_in
from bot.club.events import entries
from bot.club.games import moves, planning, seating
from bot.club.games.views import match_view
from bot.club.standings.profiles import recent_games
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import GameId, click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal, Stale, TooSoon
from bot.model.match import Match
from bot.model.terms import Status
from bot.model.wait import State
from bot.rules.actions import parse_action
from bot.rules.cards import Card, parse_card, parse_cards
from bot.rules.seats import Seat, other
from bot.screens.game.replay import hands_screen
from bot.screens.notices import game_chooser, resign_question, sentence
from bot.screens.parts import Screen


class Play(BaseCog):
    @click("play")
    async def play(self, reply: Reply, game: GameId, move_number: int, action: str) -> None:
        chosen, match = parse_part(parse_action, action), await self.club.find(reply.caller.guild_id, game)
        messages, seat = self.delivery.messages_of(match), seat_in(match, reply.caller)
        if isinstance(chosen, Card) and messages.cards_are_settling(seat):
            await messages.show_panel(reply, seat, stale=TooSoon())
        else:
            move = partial(moves.play, self.club, reply.caller, game, move_number, chosen)
            await self._move(reply, match, move_number, move)

    @click("discard")
    async def discard(self, reply: Reply, game: GameId, move_number: int, cards: str) -> None:
        match = await self.club.find(reply.caller.guild_id, game)
        confirm = partial(
            planning.confirm, self.club, reply.caller, game, move_number, parse_part(parse_cards, cards)
        )
        if match.move_number < move_number:  # the proposal still waits
            await self._on_panel(reply, game, confirm(), planning=True)
        else:
            await self._move(reply, match, move_number, confirm)

    async def _move(
        self, reply: Reply, match: Match, number: int, move: Callable[[], Awaitable[Match]]
    ) -> None:
        await seating.come_back(self.club, reply.caller, match)
        if await self._on_panel(reply, match.id, move(), moved_at=number):
            self.services.flood.reset(reply.member.id)

    async def _waiting(self, reply: Reply) -> list[Match]:
        """The games with other members in which the member is to act, the most urgent first."""
        mine = await self.club.matches_of(reply.caller)
        waiting = (each for each in mine if each.waits_for(reply.member.id))
        return sorted(waiting, key=lambda each: (not each.wait.state.is_overdue, each.wait.until or 0))

    @click("next-turn")
    async def next_turn(self, reply: Reply) -> None:
        if not (waiting := await self._waiting(reply)):
            raise Refusal("none-waiting")
        await self.hand(reply, waiting[0].id)

    @click("call")
    async def call_back(self, reply: Reply, game: GameId) -> None:
        await self._on_panel(reply, game, seating.sit_down(self.club, reply.caller, game, calls_back=True))

    @click("time")
    async def give_time(self, reply: Reply, game: GameId, move_number: int, gifts: int) -> None:
        await self._on_panel(reply, game, moves.give_time(self.club, reply.caller, game, move_number, gifts))

    @click("mark")
    async def mark(self, reply: Reply, game: GameId, move_number: int, on: int, card: str) -> None:
        marking = planning.mark(
            self.club, reply.caller, game, move_number, parse_part(parse_card, card), on=bool(on)
        )
        await self._on_panel(reply, game, marking, planning=True)

    @click("unconfirm")
    async def change_discard(self, reply: Reply, game: GameId, move_number: int) -> None:
        await self._on_panel(
            reply, game, planning.unconfirm(self.club, reply.caller, game, move_number), planning=True
        )

    @click("order")
    async def order(self, reply: Reply, game: GameId, hand_number: int, on: int, card: str) -> None:
        ordering = planning.order(
            self.club, reply.caller, game, hand_number, parse_part(parse_card, card), on=bool(on)
        )
        await self._on_panel(reply, game, ordering, planning=True)

    @click("no-order")
    async def clear_order(self, reply: Reply, game: GameId) -> None:
        await self._on_panel(reply, game, planning.clear_order(self.club, reply.caller, game), planning=True)

    @click("own-replies")
    async def stop_plain_replies(self, reply: Reply, game: GameId) -> None:
        await moves.set_plain_replies(self.club, reply.caller, on=False)
        await self._on_panel(reply, game, self.club.find(reply.caller.guild_id, game), planning=True)

    @click("claim")
    async def claim(self, reply: Reply, game: GameId, move_number: int, win: int) -> None:
        await self._on_panel(
            reply, game, moves.claim(self.club, reply.caller, game, move_number, win=bool(win))
        )

    @click("king")
    async def hide_king(self, reply: Reply, game: GameId, deal: int, hidden: int) -> None:
        hiding = planning.hide_king(self.club, reply.caller, game, deal, hidden=bool(hidden))
        await self._on_panel(reply, game, hiding, planning=True)

    async def _on_panel(
        self,
        reply: Reply,
        game: int,
        change: Awaitable[Match],
        *,
        moved_at: int | None = None,
        planning: bool = False,
    ) -> bool:
        """Make a change and answer with the panel. Returns whether the click was up to date."""
        try:
            match, stale = await change, None
        except Stale as error:
            match, stale, moved_at = await self.club.find(reply.caller.guild_id, game), error, None
        messages, seat = self.delivery.messages_of(match), seat_in(match, reply.caller)
        await messages.show_panel(reply, seat, stale=stale, moved_at=moved_at, planning=planning)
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
            match = await seating.come_back(self.club, reply.caller, match)
        # The panel is a new message, at the foot of the channel, unless it replaces a list of games.
        from_a_list = reply.custom_id.partition(":")[0] != "hand" or bool(reply.values)
        await self.delivery.messages_of(match).show_panel(reply, seat, in_place=from_a_list)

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
            match for match in mine if match.status is not Status.OFFERED or match.host.id == reply.member.id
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
        if match.status.live:  # the stakes have changed while they were being asked
            await reply.show(await self._resign_question(reply, match, seat_in(match, reply.caller)))
        else:
            await reply.show(sentence(reply.localizer, "resigned", game=game))

    @click("never-mind")
    async def never_mind(self, reply: Reply) -> None:
        await reply.show(sentence(reply.localizer, "nothing-changed"))


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Play(bot.services))
