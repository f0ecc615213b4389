"""/event, and what an organiser does to an event."""

import asyncio
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from bot.client import EcarteBot
from bot.club.days import date_of, day_of
from bot.club.events import drops, entries, organising, own_interest
from bot.club.events.formats import DEFAULT_FORMAT, FORMATS, MENU, SIGN_UP_KINDS, format_of
from bot.delivery.transport.responder import localizer_of
from bot.interactions.base_cog import MAX_CHOICES, BaseCog, first_of
from bot.interactions.clicks import EventId, click, parse_part
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.errors import Refusal
from bot.model.event import Event, EventPlan, Stage
from bot.model.settings import Server
from bot.model.terms import MINUTE, TIMED_PACES, Pace, Terms
from bot.rules.ruleset import Code, Rules
from bot.screens.events.menu import DAYS_OFFERED, EventDraft, menu_screen, planner_screen, time_label
from bot.screens.events.questions import (
    cancel_question,
    drop_menu,
    drop_question,
    dropped_screen,
    start_question,
    with_own_stake,
)
from bot.screens.localizer import relative
from bot.screens.notices import sentence
from bot.typed.times import read_time, readings

Places = app_commands.Range[int, 2, 64]
Minutes = app_commands.Range[int, 5, 360]
LAST_DAY = 1_000_000  # since 1970; a date much later cannot be written
SIGN_UPS = (10, 30, 120, 1440)  # minutes


def _usual_terms(server: Server, kind: str) -> Terms:
    usual, paces = server.usual_terms(timed=True), FORMATS[kind].paces
    return usual if usual.pace in paces else replace(usual, pace=paces[0])


def _checked(draft: EventDraft) -> EventDraft:
    if draft.form not in MENU or draft.hour not in range(24) or draft.day > LAST_DAY:
        raise Refusal("unknown-button")
    return draft


class Organising(BaseCog):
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
        # The first zone that is looked up builds their index, which takes a moment.
        start, weekly = await asyncio.to_thread(read_time, at, self._now(server)) if at else (None, False)
        seconds = sign_up and sign_up * MINUTE
        await self._open(
            reply,
            EventPlan(chosen, terms, bool(rubbers), places, seconds, minutes, start, weekly or bool(repeat)),
        )

    def _now(self, server: Server) -> datetime:
        return datetime.fromtimestamp(self.club.now(), ZoneInfo(server.time_zone))

    @event.autocomplete("at")
    async def suggest_times(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        """Each way to read what was typed, or why there is none."""
        server = await self.club.server(interaction.guild_id or 0)
        localizer, now = localizer_of(interaction), self._now(server)
        try:
            times, _, weekly = await asyncio.to_thread(readings, typed.strip() or "20:00", now)
        except Refusal as refusal:
            why = localizer(f"refusal-{refusal.reason}", **refusal.details)
            return [app_commands.Choice(name=why[:100], value=typed.strip()[:100] or "20:00")]
        every = f"{localizer('weekly.label')}, " if weekly else ""
        return [
            app_commands.Choice(
                name=f"{every}{time_label(localizer, each, now)}"[:100], value=f"{every}{each:%Y-%m-%d %H:%M}"
            )
            for each in times[:MAX_CHOICES]
        ]

    async def _menu(self, reply: Reply) -> None:
        under_way = await entries.under_way(self.club, reply.caller)
        visible = self.delivery.visibility.visible(
            reply.interaction, under_way, lambda event: event.place.channel_id
        )
        await reply.private(menu_screen(reply.localizer, await first_of(visible, MAX_CHOICES)))

    @click("event-open")
    async def open_from_menu(self, reply: Reply, form: str) -> None:
        if form not in MENU:
            raise Refusal("unknown-button")
        server = await self.club.server(reply.caller.guild_id)
        kind, rubbers = MENU[form]
        with self.services.flood.once(reply):
            await self._open(reply, EventPlan(kind, _usual_terms(server, kind), rubbers))

    @click("event-plan")
    async def plan(self, reply: Reply, form: str, day: int, hour: int, weekly: int) -> None:
        server = await self.club.server(reply.caller.guild_id)
        today = day_of(replace(server, held_day=None), self.club.now())
        first = today + (hour <= self._now(server).hour)
        draft = _checked(
            EventDraft(form, day if today <= day < today + DAYS_OFFERED else first, hour, weekly)
        )
        await reply.show(planner_screen(reply.localizer, draft, today, server.time_zone))

    @click("event-plan-set")
    async def change_plan(
        self, reply: Reply, form: str, day: int, hour: int, weekly: int, field: str, value: str
    ) -> None:
        if field == "form":
            await self.plan(reply, value, day, hour, weekly)
        else:
            number = parse_part(int, value)
            await self.plan(
                reply, form, number if field == "day" else day, number if field == "hour" else hour, weekly
            )

    @click("event-schedule")
    async def schedule(self, reply: Reply, form: str, day: int, hour: int, weekly: int) -> None:
        server = await self.club.server(reply.caller.guild_id)
        kind, rubbers = MENU[_checked(EventDraft(form, day, hour, weekly)).form]
        start, _ = read_time(f"{date_of(day)} {hour:02}:00", self._now(server))
        with self.services.flood.once(reply):
            await self._open(
                reply, EventPlan(kind, _usual_terms(server, kind), rubbers, at=start, weekly=bool(weekly))
            )

    async def _open(self, reply: Reply, plan: EventPlan) -> None:
        place = await self.place(reply)
        await self.require_posting(reply)
        event = await organising.open_event(self.club, reply.caller, place, plan)
        await self.delivery.posters.of(event).post(reply)
        if not format_of(event).has_tables and event.checking_in:
            await self.delivery.arena_panels.show(reply, event, in_place=False)

    @click("event-skip")
    async def skip_week(self, reply: Reply, event: EventId, starts_at: int) -> None:
        await self.visible_event(reply, event)
        moved = await organising.skip_week(
            self.club, reply.caller, event, starts_at, moderator=reply.is_moderator
        )
        await reply.show(sentence(reply.localizer, "weekly.skipped", when=relative(moved.starts_at)))

    @click("event-last")
    async def stop_repeating(self, reply: Reply, event: EventId) -> None:
        await self.visible_event(reply, event)
        await organising.stop_repeating(self.club, reply.caller, event, moderator=reply.is_moderator)
        await reply.show(sentence(reply.localizer, "weekly.stopped", event=event))

    @click("event-start")
    async def start(self, reply: Reply, event: EventId) -> None:
        found = await self.visible_event(reply, event)
        if found.checking_in or found.stage is not Stage.SIGN_UP:
            await self.show_event(reply, await self._start(reply, event))
        else:
            await organising.check_in_charge(self.club, reply.caller, event, moderator=reply.is_moderator)
            await reply.private(start_question(reply.localizer, found))

    @click("event-start-sure")
    async def start_for_sure(self, reply: Reply, event: EventId) -> None:
        await self.visible_event(reply, event)
        await self._start(reply, event)
        await reply.show(sentence(reply.localizer, "event-started", event=event))

    async def _start(self, reply: Reply, event_id: int) -> Event:
        return await organising.start(self.club, reply.caller, event_id, moderator=reply.is_moderator)

    async def _in_charge_of(self, reply: Reply, event_id: int) -> Event:
        event = await self.visible_event(reply, event_id)
        await organising.check_in_charge(self.club, reply.caller, event_id, moderator=reply.is_moderator)
        return event

    @click("event-cancel")
    async def cancel(self, reply: Reply, event: EventId) -> None:
        found = await self._in_charge_of(reply, event)
        at_stake = [found.id] if own_interest.gains_by_cancelling(found, reply.member.id) else []
        await reply.private(
            with_own_stake(reply.localizer, cancel_question(reply.localizer, found), at_stake)
        )

    @click("event-cancel-sure")
    async def cancel_for_sure(self, reply: Reply, event: EventId) -> None:
        await self.visible_event(reply, event)
        ended = await organising.cancel(self.club, reply.caller, event, moderator=reply.is_moderator)
        keeps_standings = format_of(ended).has_standings and ended.pairings
        key = "event-cut-short" if keeps_standings else "event-cancelled"
        await reply.show(sentence(reply.localizer, key, event=event))

    @click("event-drop")
    async def drop(self, reply: Reply, event: EventId) -> None:
        found = await self._in_charge_of(reply, event)
        entrants = entries.droppable(found)
        dropped = await drops.dropped(self.club, found, moderator=reply.is_moderator)
        if not (entrants or dropped):
            raise Refusal("not-droppable")
        await reply.private(drop_menu(reply.localizer, found, entrants, dropped))

    @click("event-drop-ask")
    async def ask_to_drop(self, reply: Reply, event: EventId, _menu: int, user: str) -> None:
        found = await self._in_charge_of(reply, event)
        entrant = drops.check(found, reply.caller, parse_part(int, user), moderator=reply.is_moderator)
        await reply.show(drop_question(reply.localizer, found, entrant.player))

    @click("event-drop-sure")
    async def drop_for_sure(self, reply: Reply, event: EventId, user: str) -> None:
        await self.visible_event(reply, event)
        dropped = await drops.drop(
            self.club, reply.caller, event, parse_part(int, user), moderator=reply.is_moderator
        )
        await reply.show(dropped_screen(reply.localizer, event, reply.caller.player, dropped))

    @click("event-undrop")
    async def undo_drop(self, reply: Reply, event: EventId, _menu: int, user: str) -> None:
        await self.visible_event(reply, event)
        back = await drops.undo(
            self.club, reply.caller, event, parse_part(int, user), moderator=reply.is_moderator
        )
        await reply.show(
            sentence(reply.localizer, "event-let-back", organiser=reply.caller.player, name=back, event=event)
        )


async def setup(bot: EcarteBot) -> None:
    await bot.add_cog(Organising(bot.services))
