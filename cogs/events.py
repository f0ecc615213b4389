"""/event, and every click on a poster."""

from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import discord
from babel.dates import format_datetime
from discord import app_commands

from bot.client import EcarteBot
from bot.club.club import seat_in
from bot.club.events import entries, organising
from bot.club.events.bracket import bracket_of
from bot.club.events.formats import DEFAULT_FORMAT, FORMATS, MENU, SIGN_UP_KINDS, format_of, still_in
from bot.club.games import seating
from bot.interactions.base_cog import BaseCog, first_of
from bot.interactions.clicks import EventId, click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.locales import language_of
from bot.model.errors import Refusal
from bot.model.event import Event, Plan, Stage
from bot.model.settings import Server
from bot.model.terms import MINUTE, TIMED_PACES, Pace, Terms
from bot.rules.ruleset import Code, Rules
from bot.screens.events.bracket import current_round, round_screen
from bot.screens.events.events import (
    cancel_question,
    drop_question,
    leave_question,
    menu_screen,
    private_copy,
)
from bot.screens.localizer import Localizer, relative
from bot.screens.notices import sentence
from bot.typed.times import read_time

Places = app_commands.Range[int, 2, 64]
Minutes = app_commands.Range[int, 5, 360]
SIGN_UPS = (10, 30, 120, 1440)  # minutes


def _usual_terms(server: Server, kind: str) -> Terms:
    usual, paces = server.usual_terms(timed=True), FORMATS[kind].paces
    return usual if usual.pace in paces else replace(usual, pace=paces[0])


class Events(BaseCog):
    @command("event", kind=SIGN_UP_KINDS, sign_up=SIGN_UPS, rules=Code, pace=TIMED_PACES, repeat=("weekly",))
    async def event(
        self,
        reply: Reply,
        kind: str | None = None,
        rubbers: bool | None = None,
        places: Places | None = None,
        sign_up: int | None = None,
        rules: str | None = None,
        pace: str | None = None,
        rated: bool | None = None,
        at: str | None = None,
        minutes: Minutes | None = None,
        repeat: str | None = None,
    ) -> None:
        if {kind, rubbers, places, sign_up, rules, pace, rated, at, minutes, repeat} == {None}:
            await self._menu(reply)
            return
        server = await self.club.server(reply.caller.guild_id)
        chosen = kind or DEFAULT_FORMAT.kind
        usual = _usual_terms(server, chosen)
        terms = Terms(Rules(Code(rules or usual.rules.code)), Pace(pace or usual.pace), rated is False)
        start = read_time(at, self._now(server)) if at else None
        seconds = sign_up and sign_up * MINUTE
        await self._open(
            reply, Plan(chosen, terms, bool(rubbers), places, seconds, minutes, start, bool(repeat))
        )

    def _now(self, server: Server) -> datetime:
        return datetime.fromtimestamp(self.club.now(), ZoneInfo(server.time_zone))

    @event.autocomplete("at")
    async def suggest_times(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        """Shows what was understood, or why nothing was."""
        server = await self.club.server(interaction.guild_id or 0)
        localizer = Localizer(language_of(interaction.locale.value))
        try:
            start = read_time(typed.strip() or "20:00", self._now(server))
        except Refusal as refusal:
            why = localizer(f"refusal-{refusal.reason}", **refusal.details)
            return [app_commands.Choice(name=why[:100], value=typed.strip()[:100] or "20:00")]
        shown = format_datetime(start, "EEEE d MMMM y, HH:mm", locale=localizer.language)
        return [app_commands.Choice(name=f"{shown} ({server.time_zone})", value=f"{start:%Y-%m-%d %H:%M}")]

    async def _menu(self, reply: Reply) -> None:
        under_way = await entries.under_way(self.club, reply.caller)
        visible = self.delivery.visibility.visible(
            reply.interaction, under_way, lambda event: event.place.channel_id
        )
        await reply.private(menu_screen(reply.localizer, await first_of(visible, 25)))

    @click("event-open")
    async def open_from_menu(self, reply: Reply, form: str) -> None:
        if form not in MENU:
            raise Refusal("unknown-button")
        server = await self.club.server(reply.caller.guild_id)
        kind, rubbers = MENU[form]
        with self.services.flood.once(reply):
            await self._open(reply, Plan(kind, _usual_terms(server, kind), rubbers))

    async def _open(self, reply: Reply, plan: Plan) -> None:
        place = await self.place(reply)
        await self.require_posting(reply)
        event = await organising.open_event(self.club, reply.caller, place, plan)
        await self.delivery.posters.of(event).post(reply)
        if format_of(event).is_open and event.checking_in:
            await self.delivery.arena_panels.show(reply, event, in_place=False)

    async def _visible(self, reply: Reply, event_id: int) -> Event:
        """An event in a channel that the member can see. Any other is refused as if it did not exist."""
        event = await entries.find(self.club, reply.caller.guild_id, event_id)
        channel_id, entered = event.place.channel_id, bool(event.number_of(reply.caller.player.id))
        if channel_id != reply.channel_id and not await self.delivery.visibility.sees(
            reply.member, channel_id, if_gone=entered
        ):
            raise Refusal("unknown-event")
        self.delivery.posters.observe(reply, event)
        return event

    async def _changed(self, reply: Reply, event: Event) -> None:
        poster = self.delivery.posters.of(event).public
        await (
            poster.redraw(reply)
            if poster.was_clicked(reply)
            else reply.show(private_copy(reply.localizer, event))
        )

    @click("event-show")
    async def show(self, reply: Reply, event: EventId) -> None:
        found = await self._visible(reply, event)
        await reply.private(
            await self.drawn(reply, private_copy(reply.localizer, found, moderator=reply.is_moderator))
        )

    @click("event-join")
    async def join(self, reply: Reply, event: EventId) -> None:
        await self._visible(reply, event)
        joined = await entries.join(self.club, reply.caller, event)
        if format_of(joined).is_open and joined.checking_in:
            await self._to_panel(reply, joined)
        else:
            await self._changed(reply, joined)

    @click("event-rest")
    async def rest(self, reply: Reply, event: EventId) -> None:
        await self._to_panel(reply, await entries.rest(self.club, reply.caller, event))

    async def _to_panel(self, reply: Reply, event: Event) -> None:
        if game := event.game_of(event.number_of(reply.member.id)):
            match = await self.club.find(reply.caller.guild_id, game)
            await self.delivery.messages_of(match).show_panel(reply, seat_in(match, reply.caller))
        else:
            await self.delivery.arena_panels.show(reply, event, in_place=True)

    @click("event-skip")
    async def skip_week(self, reply: Reply, event: EventId, starts_at: int) -> None:
        await self._visible(reply, event)
        moved = await organising.skip_week(
            self.club, reply.caller, event, starts_at, moderator=reply.is_moderator
        )
        await reply.show(sentence(reply.localizer, "weekly.skipped", when=relative(moved.starts_at)))

    @click("event-last")
    async def stop_repeating(self, reply: Reply, event: EventId) -> None:
        await self._visible(reply, event)
        await organising.stop_repeating(self.club, reply.caller, event, moderator=reply.is_moderator)
        await reply.show(sentence(reply.localizer, "weekly.stopped", event=event))

    @click("event-leave")
    async def leave(self, reply: Reply, event: EventId) -> None:
        found = await self._visible(reply, event)
        left = await entries.leave(self.club, reply.caller, event, knowing_begun=False)
        await (self._changed(reply, left) if left else reply.private(leave_question(reply.localizer, found)))

    @click("event-leave-sure")
    async def leave_for_sure(self, reply: Reply, event: EventId) -> None:
        await entries.leave(self.club, reply.caller, event, knowing_begun=True)
        await reply.show(sentence(reply.localizer, "event-left", event=event))

    @click("event-start")
    async def start(self, reply: Reply, event: EventId) -> None:
        await self._visible(reply, event)
        await self._changed(
            reply, await organising.start(self.club, reply.caller, event, moderator=reply.is_moderator)
        )

    @click("event-cancel")
    async def cancel(self, reply: Reply, event: EventId) -> None:
        found = await self._visible(reply, event)
        organising.check_in_charge(found, reply.caller, moderator=reply.is_moderator)
        await reply.private(cancel_question(reply.localizer, found))

    @click("event-cancel-sure")
    async def cancel_for_sure(self, reply: Reply, event: EventId) -> None:
        await self._visible(reply, event)
        await organising.cancel(self.club, reply.caller, event, moderator=reply.is_moderator)
        await reply.show(sentence(reply.localizer, "event-cancelled", event=event))

    @click("event-drop")
    async def drop(self, reply: Reply, event: EventId) -> None:
        found = await self._visible(reply, event)
        organising.check_in_charge(found, reply.caller, moderator=reply.is_moderator)
        if not (entrants := entries.droppable(found)):
            raise Refusal("not-droppable")
        await reply.private(drop_question(reply.localizer, found, entrants))

    @click("event-drop-sure")
    async def drop_for_sure(self, reply: Reply, event: EventId, _menu: int, user: str) -> None:
        await self._visible(reply, event)
        user_id, moderator = parse_part(int, user), reply.is_moderator
        _, dropped = await organising.drop(self.club, reply.caller, event, user_id, moderator=moderator)
        await reply.show(
            sentence(
                reply.localizer, "event-dropped", organiser=reply.caller.player, name=dropped, event=event
            )
        )

    @click("event-game")
    async def my_game(self, reply: Reply, event: EventId) -> None:
        found = await self._visible(reply, event)
        if (number := found.number_of(reply.caller.player.id)) is None:
            raise Refusal("not-entered")
        if format_of(found).is_open and found.game_of(number) is None:
            await self.delivery.arena_panels.show(reply, found, in_place=True)
            return
        if not found.stage.live:
            raise Refusal("event-over")
        if (game := found.game_of(number)) is None:
            waits = found.stage is Stage.SIGN_UP or number in still_in(found)
            raise Refusal("not-called-yet" if waits else "already-out")
        match = await seating.come_back(self.club, reply.caller, game)  # if an outage stopped it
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
        event = await self._visible(reply, event_id)
        if not format_of(event).has_bracket or not event.pairings:
            raise Refusal("unknown-button")
        return event

    @click("event-down")
    async def bring_down(self, reply: Reply, event: EventId) -> None:
        found = await self._visible(reply, event)
        if not found.stage.live:
            raise Refusal("event-over")
        member = reply.caller.player.id
        if not (found.number_of(member) or member == found.organiser.id or reply.is_moderator):
            raise Refusal("not-entered")
        if found.place.channel_id != reply.channel_id:
            raise Refusal("poster-elsewhere", channel=f"<#{found.place.channel_id}>")
        with self.services.flood.once(reply):
            await self.delivery.posters.of(found).post(reply)


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Events(bot.services))
