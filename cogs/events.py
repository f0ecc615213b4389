"""What entrants and onlookers press on a poster."""

from bot.client import EcarteBot
from bot.club.club import seat_in
from bot.club.events import entries, schedule
from bot.club.events.bracket import bracket_of
from bot.club.events.formats import arena, format_of, still_in
from bot.club.games import seating
from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import EventId, click
from bot.interactions.reply import Reply
from bot.model.errors import Refusal
from bot.model.event import Event, Stage
from bot.screens.events.announcements import mute_button
from bot.screens.events.bracket import current_round, round_screen
from bot.screens.events.menu import private_copy
from bot.screens.events.questions import leave_question
from bot.screens.notices import sentence
from bot.screens.parts import Accent, row, screen


class Events(BaseCog):
    @click("event-show")
    async def show(self, reply: Reply, event: EventId) -> None:
        found = await self.visible_event(reply, event)
        await reply.private(
            await self.drawn(reply, private_copy(reply.localizer, found, moderator=reply.is_moderator))
        )

    @click("event-join")
    async def join(self, reply: Reply, event: EventId) -> None:
        await self.visible_event(reply, event)
        joined = await entries.join(self.club, reply.caller, event)
        if not format_of(joined).has_tables and joined.checking_in:
            await self._to_panel(reply, joined)
        else:
            await self.show_event(reply, joined)

    @click("event-rest")
    async def rest(self, reply: Reply, event: EventId) -> None:
        await self._to_panel(reply, await arena.rest(self.club, reply.caller, event))

    async def _to_panel(self, reply: Reply, event: Event) -> None:
        if game := event.game_of(event.number_of(reply.member.id)):
            match = await self.club.find(reply.caller.guild_id, game)
            await self.delivery.messages_of(match).show_panel(reply, seat_in(match, reply.caller))
        else:
            await self.delivery.arena_panels.show(reply, event, in_place=True)

    @click("event-leave")
    async def leave(self, reply: Reply, event: EventId) -> None:
        found = await self.visible_event(reply, event)
        left = await entries.leave(self.club, reply.caller, event, knowing_begun=False)
        if left:
            await self.show_event(reply, left)
        else:
            await reply.private(leave_question(reply.localizer, found))

    @click("event-leave-sure")
    async def leave_for_sure(self, reply: Reply, event: EventId) -> None:
        left = await entries.leave(self.club, reply.caller, event, knowing_begun=True)
        is_rubber = left and not format_of(left).has_sign_up
        await reply.show(sentence(reply.localizer, "rubber-left" if is_rubber else "event-left", event=event))

    @click("event-mute")
    async def mute(self, reply: Reply, event: EventId, muted: int) -> None:
        await schedule.mute(
            self.club, reply.caller, await self.visible_event(reply, event), muted=bool(muted)
        )
        told = reply.localizer("weekly.muted" if muted else "weekly.unmuted")
        await reply.show(
            screen(told, row(mute_button(reply.localizer, event, mute=not muted)), accent=Accent.QUIET)
        )

    @click("event-game")
    async def my_game(self, reply: Reply, event: EventId) -> None:
        found = await self.visible_event(reply, event)
        if (number := found.number_of(reply.member.id)) is None:
            raise Refusal("not-entered")
        if not format_of(found).has_tables and found.game_of(number) is None:
            await self.delivery.arena_panels.show(reply, found, in_place=True)
            return
        if not found.stage.live:
            raise Refusal("event-over")
        if (game := found.game_of(number)) is None:
            waits = found.stage is Stage.SIGN_UP or number in still_in(found)
            raise Refusal("not-called-yet" if waits else "already-out")
        match = await self.club.find(reply.caller.guild_id, game)
        match = await seating.come_back(self.club, reply.caller, match)  # an outage may have stopped it
        await self.delivery.messages_of(match).show_panel(reply, seat_in(match, reply.caller), in_place=False)

    @click("event-rounds")
    async def rounds(self, reply: Reply, event: EventId) -> None:
        found = await self._with_bracket(reply, event)
        await reply.private(round_screen(reply.localizer, found, current_round(found)))

    @click("event-round")
    async def one_round(self, reply: Reply, event: EventId, number: int) -> None:
        found = await self._with_bracket(reply, event)
        if not 1 <= number <= len(bracket_of(found)):
            raise Refusal("unknown-button")
        await reply.show(round_screen(reply.localizer, found, number))

    async def _with_bracket(self, reply: Reply, event_id: int) -> Event:
        event = await self.visible_event(reply, event_id)
        if not format_of(event).has_bracket or not event.pairings:
            raise Refusal("unknown-button")
        return event

    @click("event-down")
    async def bring_down(self, reply: Reply, event: EventId) -> None:
        found = await self.visible_event(reply, event)
        if not found.stage.live:
            raise Refusal("event-over")
        member = reply.member.id
        if not (found.number_of(member) or member == found.organiser.id or reply.is_moderator):
            raise Refusal("not-entered")
        if found.place.channel_id != reply.channel_id:
            raise Refusal("poster-elsewhere", channel=f"<#{found.place.channel_id}>")
        with self.services.flood.once(reply):
            await self.delivery.posters.of(found).post(reply)


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Events(bot.services))
