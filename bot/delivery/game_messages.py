"""All the messages of one game: its table, its panels and its spectators' views."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.club.challenges import rematch_of
from bot.club.club import Caller, Club
from bot.club.coach import advice
from bot.club.events import publishing
from bot.club.events.context import EventContext, context_of
from bot.club.games import seating
from bot.club.games.views import MatchView, match_view
from bot.delivery.arena_panels import ArenaPanels
from bot.delivery.live.live_message import LiveMessage, PrivateMessage
from bot.delivery.live.public_message import PublicMessage
from bot.delivery.panels import Panel
from bot.delivery.spectators import Spectators
from bot.delivery.transport.layout import ids_of
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Token, Transport
from bot.delivery.waiting_games import Waiting, WaitingGames
from bot.model.errors import Stale
from bot.model.event import Event
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.terms import AWAY_AFTER, Pace, Status
from bot.model.wait import State
from bot.rules.seats import Seat, other
from bot.screens.game.lobby import waiting_screen
from bot.screens.game.panel_parts import Extras
from bot.screens.game.table import Surroundings, table_screen
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.parts import Screen, click_id
from bot.strategy.coach.hints import Hint

CHALLENGE_BUTTONS = ("accept", "decline", "cancel")  # not Rematch, which is on another game's table


class GameMessages:
    def __init__(
        self,
        match: Match,
        club: Club,
        transport: Transport,
        spectators_gate: asyncio.Semaphore,
        waiting_games: WaitingGames,
        on_panel_lost: Callable[["GameMessages"], None],
    ) -> None:
        self.match, self.view = match, match_view(match)
        self.last_active = club.now()
        self.host_token: Token | None = None  # of the challenge, whose follow-up is the host's panel
        self.rematch: MatchView | None = None  # the rematch offered since this game ended, if any
        self.hint: tuple[int, Hint] | None = None  # in a practice game, with the move number it is for
        self.event: Event | None = None  # the one that the game belongs to, once a panel needs it
        item = Item(match.place.guild_id, Owed.TABLE, match.id)
        own_id = click_id("more", match.id, self.view.seed_hash)
        self.table = PublicMessage(club, transport, item, lambda: self.match, self._draw_table, {own_id})
        self.table.permissions.gone = match.wait.state is State.NO_CHANNEL
        self.placing = asyncio.Lock()
        """Held while the table may be on its way to the foot of its channel."""
        self.panels: dict[Seat, Panel] = {}
        self.spectators = Spectators(transport, spectators_gate, self)
        self._club, self._transport, self._on_panel_lost = club, transport, on_panel_lost
        self._waiting_games, self._waiting = waiting_games, dict[int, Waiting]()  # by member
        self._seat_screen: PrivateMessage | None = None  # the answer to Play, if that opened this seat
        self._gift_at: int | None = None  # the number of the last move for which more time was given
        self._newcomers: dict[int, bool] = {}
        self._localizers: dict[int, Localizer] = {}
        self._here_until: dict[Seat, float] = {}

    @property
    def localizer(self) -> Localizer:
        """For what everyone sees."""
        return Localizer(self.match.place.language)

    @property
    def busy(self) -> bool:
        return any(message.busy for message in self._messages())

    @property
    def offers_next_game(self) -> bool:
        """Whether a panel leads on to its event's next game, and so must still be kept current."""
        contexts = (self._context(seat) for seat, panel in self.panels.items() if panel.reachable)
        return any(each.next_game or (each.arena and each.arena.state != "over") for each in contexts)

    def _context(self, seat: Seat) -> EventContext:
        return context_of(self.event, self.match.id, seat) if self.event else EventContext()

    async def event_context(self, seat: Seat) -> EventContext:
        await self.prepare_panels()
        return self._context(seat)

    def _messages(self) -> list[LiveMessage]:
        table = [] if self.match.private else [self.table]
        seat_screen = [self._seat_screen] if self._seat_screen else []
        return [*self.panels.values(), *table, *self.spectators.views.values(), *seat_screen]

    def follow(self, match: Match) -> None:
        """Take in a change, and redraw whatever it can have changed."""
        before, self.match, self.view = self.match, match, match_view(match)
        self.last_active = self._club.now()
        state = self.view.wait.state
        if match.gifts > before.gifts:
            self._gift_at = match.move_number
        had_no_channel = before.wait.state is State.NO_CHANNEL
        has_channel_again = had_no_channel and state not in (State.NO_CHANNEL, State.OVER)
        if has_channel_again or before.place.channel_id != match.place.channel_id:
            self.table = self.table.successor(
                self._pointer("moved-to", channel=f"<#{match.place.channel_id}>")
            )
        self.table.permissions.gone |= state is State.NO_CHANNEL
        if match.revision != before.revision:
            self.refresh()

    def follow_event(self, event: Event, arena: ArenaPanels) -> None:
        before, self.event = {seat: self._context(seat) for seat in self.panels if self.reaches(seat)}, event
        for seat, context in before.items():
            arena.redraw(event, self.panels[seat], context, self._context(seat))

    def refresh_panels(self) -> None:
        for panel in self.panels.values():
            panel.refresh()

    def refresh_panel_of(self, user_id: int) -> None:
        if found := self.panel_of(user_id):
            found[0].refresh()

    def reaches(self, seat: Seat) -> bool:
        """Whether a player has a panel that follows the game."""
        return seat in self.panels and self.panels[seat].reachable

    def reaches_member(self, user_id: int) -> bool:
        return (seat := self.match.seat_of(user_id)) is not None and self.reaches(seat)

    def shows_turn_to(self, seat: Seat) -> bool:
        """Whether a player's panel shows their turn. In a friendly game, Next game on any panel counts."""
        user_id = self.match.player(seat).id
        waiting = self._waiting.get(user_id) if self.match.is_friendly else None
        return self.reaches(seat) or any(
            each.reaches_member(user_id) for each in (waiting.shown_by if waiting else ())
        )

    def close(self) -> None:
        """Stop following the players' other games, whose moves would go on redrawing these panels."""
        for waiting in self._waiting.values():
            waiting.shown_by.discard(self)

    def refresh(self) -> None:
        for message in self._messages():
            message.refresh()

    def observe(self, reply: Responder) -> None:
        """Learn from an interaction how its member reads, and what the bot may do here."""
        self.last_active = self._club.now()
        self._localizers[reply.interaction.user.id] = reply.localizer
        if found := self.panel_of(reply.interaction.user.id):
            found[0].localizer = reply.localizer
        self.table.permissions.observe(reply.interaction)

    async def prepare_panels(self) -> None:
        """Find out, once, who is new to the game, what else waits for them, and what event this is."""
        match = self.match
        for player in filter(None, (match.host, match.guest) if match.status.live else ()):
            if player.id > 0 and player.id not in self._newcomers:
                self._newcomers[player.id] = await advice.is_newcomer(
                    self._club, match.place.guild_id, player.id
                )
                if (match.terms.pace.by_turns or match.terms.pace is Pace.RELAXED) and not match.is_practice:
                    self._waiting[player.id] = await self._waiting_games.of(
                        match.place.guild_id, player, self
                    )
        if not (match.status.live or self.rematch) and (rematch := await rematch_of(self._club, match.id)):
            self.rematch = self.rematch or match_view(rematch)
        if match.event_id and self.event is None and match.status is not Status.OFFERED:
            loaded = await publishing.load(self._club, match.event_id)
            self.event = self.event or loaded

    # The table

    def _draw_table(self) -> Screen:
        surroundings = Surroundings(len(self.spectators.views), self.table.permissions.missing)
        return table_screen(self.localizer, self.view, surroundings)

    def _pointer(self, key: str, **details: object) -> Callable[[], Screen]:
        return partial(sentence, self.localizer, key, game=self.match.id, **details)

    async def post_table(self, reply: Responder, *, ping: bool = False, muted: bool = False) -> None:
        """Answer with the table, as a new public message."""
        if self.table.message_id:
            self.table = self.table.successor(self._pointer("table-moved"))
        self.observe(reply)
        await self.table.post(reply, replace(self._draw_table(), muted=muted) if ping else None)
        await self.prepare_panels()

    def is_table(self, reply: Responder) -> bool:
        """Whether the table was clicked. If its posting is unconfirmed, its own buttons tell."""
        if reply.clicked is None or reply.in_private or reply.channel_id != self.match.place.channel_id:
            return False
        if self.table.message_id is None:
            own_ids = [click_id(prefix, self.match.id) for prefix in CHALLENGE_BUTTONS]
            return reply.custom_id in own_ids
        return self.table.was_clicked(reply)

    async def redraw_table(self, reply: Responder) -> None:
        """Answer a click on the table."""
        self.observe(reply)
        await self.table.redraw(reply)
        await self.prepare_panels()

    async def show_open_seat(self, reply: Responder, *, pings: bool) -> None:
        """Answer Play with a screen that says so when the seat has been taken or has lapsed."""
        localizer = reply.localizer
        if self._seat_screen is None:
            self._seat_screen = PrivateMessage(
                self._transport,
                f"game {self.match.id}, its open seat",
                lambda: waiting_screen(localizer, self.view, pings=pings),
            )
            self._seat_screen.draw_replaced = partial(sentence, localizer, "replaced", game=self.match.id)
        await self._seat_screen.answer(reply, in_place=False, private=True)

    # The panels

    def panel(self, seat: Seat) -> Panel:
        if seat not in self.panels:
            localizer = self._localizers.get(self.match.player(seat).id, self.localizer)
            self.panels[seat] = Panel(self._club, self._transport, self, seat, localizer)
        return self.panels[seat]

    def panel_of(self, user_id: int) -> tuple[Panel, Localizer] | None:
        seat = self.match.seat_of(user_id)
        panel = None if seat is None else self.panels.get(seat)
        return (panel, panel.localizer) if panel else None

    def cards_are_settling(self, seat: Seat) -> bool:
        return seat in self.panels and self.panels[seat].is_settling

    def take_over(self, seat: Seat, earlier: PrivateMessage, localizer: Localizer) -> None:
        """Show this game on a panel that its player already has."""
        self.panel(seat).localizer = localizer
        self.panel(seat).take_over(earlier)

    def note_failure(self, seat: Seat) -> None:
        """A player could not be shown where the game stands, which must cost them no time."""
        if self.match.guest:
            self._club.presence.failed(self.match.place.guild_id, self.match.players[seat].id)

    def note_panel_lost(self) -> None:
        self._on_panel_lost(self)

    def _is_here(self, seat: Seat) -> bool:
        return self.match.by_turns and self._club.now() < self._here_until.get(seat, 0)

    def note_here(self, seat: Seat) -> None:
        self._here_until[seat] = self._club.now() + AWAY_AFTER
        self.refresh_who_is_here()

    def refresh_who_is_here(self) -> None:
        for seat, panel in self.panels.items():
            if panel.says_here != self._is_here(other(seat)):
                panel.refresh()

    def extras(self, seat: Seat) -> Extras:
        match, event = self.match, self._context(seat)
        waiting = self._waiting.get(match.player(seat).id)
        led_to_already = {match.id, event.next_game, self.rematch and self.rematch.id}
        missing = self.table.permissions.missing
        return Extras(
            # A private game posts nothing, so only its pictures need a permission.
            lacks=tuple(name for name in missing if name == "attach_files" or not match.private),
            hint=self.hint[1] if self.hint and self.hint[0] == match.move_number else None,
            newcomer=self._newcomers.get(match.player(seat).id, False),
            event=event,
            others_waiting=len(waiting.game_ids - led_to_already) if waiting else 0,
            time_given=self._gift_at == match.move_number,
            opponent_is_here=self._is_here(other(seat)),
            rematch=self.rematch,
        )

    async def show_panel(
        self,
        reply: Responder,
        seat: Seat,
        *,
        stale: Stale | None = None,
        in_place: bool = True,
        moved_at: int | None = None,
        planning: bool = False,
    ) -> None:
        """Answer one of the player's own interactions, which deals a friendly game if need be.

        `moved_at` is the number of the move that it made. A tap for `planning` must not show to the opponent.
        """
        self.observe(reply)
        match = self.match
        if match.is_friendly and match.wait.state is State.SEATING:
            caller = Caller(match.place.guild_id, match.player(seat), str(reply.interaction.id))
            await seating.sit_down(self._club, caller, match.id)
        if seat not in self.panels:  # else an edit is waiting, whose place this answer must take at once
            await self.prepare_panels()
        if not planning:
            self.note_here(seat)
        in_place = in_place and reply.in_private and not self._is_above_the_table(reply)
        seen = self._club.told_of(self.match)[seat].seen
        await self.panel(seat).show(reply, seen, in_place=in_place, stale=stale, moved_at=moved_at)

    def _is_above_the_table(self, reply: Responder) -> bool:
        """Whether the message clicked is older than the table, such as the last game's panel."""
        return (
            reply.clicked is not None
            and reply.clicked.id < (self.table.message_id or 0)
            and reply.channel_id == self.match.place.channel_id
            and click_id("more", self.match.id, self.view.seed_hash) not in ids_of(reply.clicked)
        )
