"""A player's panel, which knows what it has shown them."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from bot.club import telling
from bot.club.club import Caller, Club
from bot.club.games.missed import missed_by
from bot.club.games.views import Hand, hand_of
from bot.delivery.live.live_game import LiveGame
from bot.delivery.live.live_message import PrivateMessage
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Sent, Transport
from bot.model.errors import Stale
from bot.model.match import Match
from bot.model.terms import AWAY_AFTER
from bot.rules.cards import Card
from bot.rules.seats import Seat
from bot.screens.game.panel import panel_screen
from bot.screens.game.panel_parts import Extras
from bot.screens.localizer import Localizer
from bot.screens.notices import replaced_screen
from bot.screens.parts import Screen

SETTLING = 0.75  # seconds after cards became playable, in which a tap was aimed at what they meant before


class _Drawing(NamedTuple):
    screen: Screen
    match: Match
    shows_cards: bool
    explains: bool  # whether the screen explains plain replies


class HasPanels(LiveGame, Protocol):
    def extras(self, seat: Seat) -> Extras: ...
    def note_failure(self, seat: Seat) -> None: ...
    def note_panel_lost(self) -> None: ...


class Panel(PrivateMessage):
    def __init__(
        self, club: Club, transport: Transport, game: HasPanels, seat: Seat, localizer: Localizer
    ) -> None:
        super().__init__(transport, f"game {game.match.id}, panel of seat {seat}", self._draw)
        self.localizer, self.draw_replaced = localizer, self._draw_replaced
        self.asked_for = False
        """Whether its player has asked for their cards. Nobody is sent them unasked before they have."""
        self.says_here = False
        self._club, self._seat, self._game = club, seat, game
        self._since: int | None = None  # the move number from which it tells what its player has missed
        self._is_back = self._explains = self._was_planning = False
        self._answered_at = self._playable_at = 0.0
        self._drawing: _Drawing | None = None
        self._answer: Screen | None = None  # the latest that was drawn for one of the player's interactions

    @property
    def is_settling(self) -> bool:
        """Whether its cards, which could be marked or put in order, have only just become playable."""
        return self._playable_at < self._club.now() < self._playable_at + SETTLING

    async def show(
        self, reply: Responder, seen: int, *, in_place: bool, stale: Stale | None, moved_at: int | None
    ) -> None:
        """Answer the player. `seen` is the last position that they know, and `moved_at` their move in it."""
        now = self._club.now()
        if moved_at is not None:
            self._since, self._is_back, self._explains = moved_at + 1, False, False
        elif self._since is None or now >= self._answered_at + AWAY_AFTER:
            self._since, self._is_back, self._explains = seen, seen >= 0, False
        self.asked_for, self._answered_at = self._game.match.game is not None, now
        self._answer = self._draw(stale)
        await self.answer(reply, in_place=in_place, private=True, screen=self._answer)

    def come_down(self) -> None:
        """Be sent again at the foot of the channel."""
        if address := self.live_address:
            self.open_with(partial(self._transport.follow_up, address.token, private=True))

    def _draw(self, stale: Stale | None = None) -> Screen:
        match, view, seat = self._game.match, self._game.view, self._seat
        hand = hand_of(match, seat, view.view) if self.asked_for or match.has_opened(seat) else None
        missed = missed_by(match, seat, match.told[seat].seen if self._since is None else self._since)
        chosen = self._club.known_preferences(match.place.guild_id, match.player(seat).id)
        if chosen and not chosen.plain_replies_explained and any(each.replied_for for each in missed):
            self._explains = True
        extras = self._game.extras(seat)._replace(
            stale=stale,
            missed=missed,
            is_back=self._is_back,
            plain_replies=chosen.plain_replies if chosen and self._explains else None,
        )
        self.says_here = extras.opponent_is_here
        self._note_meaning(hand)
        screen = panel_screen(self.localizer, view, seat, hand, extras)
        self._drawing = _Drawing(screen, match, hand is not None, self._explains)
        return screen

    def _draw_replaced(self) -> Screen:
        return replaced_screen(self.localizer, "hand", self._game.match.id)

    def _allows_pictures(self) -> bool:
        return self._game.table.permissions.pictures

    def _failed(self) -> None:
        self._game.note_failure(self._seat)

    def _lost(self) -> None:
        self._game.note_panel_lost()

    def _note_meaning(self, hand: Hand | None) -> None:
        playable = hand is not None and any(isinstance(action, Card) for action in hand.view.legal)
        if playable and self._was_planning:
            self._playable_at = self._club.now()
        else:
            self._was_planning = self._was_planning or bool(hand and (hand.marking or hand.ordering))

    def _record_sent(self, screen: Screen, sent: Sent) -> None:
        super()._record_sent(screen, sent)
        if self._drawing is None or self._drawing.screen is not screen:
            return
        _, match, shows_cards, explains = self._drawing
        seat, asked = self._seat, screen is self._answer
        if self._was_planning:  # the time to settle counts from when the new cards were in sight
            self._note_meaning(hand := hand_of(match, seat))
            self._was_planning = bool(hand and (hand.marking or hand.ordering))
        if (asked and (shows_cards or match.end)) or (shows_cards and not match.has_opened(seat)):
            self._club.tasks.keep_trying(partial(self._note_seen, match, explains), self._about)
        elif match.end:
            telling.note_told_at_next_click(self._club, match, seat)

    def _settled(self) -> None:
        if not self._writes:  # kept screens would be half of all that the garbage collector looks at
            self._drawing = self._answer = None

    async def _note_seen(self, match: Match, explains: bool) -> None:
        await telling.note_seen(self._club, match, self._seat)
        if explains:
            caller = Caller(match.place.guild_id, match.player(self._seat), "")
            chosen = await self._club.preferences(caller.guild_id, caller.player.id)
            if not chosen.plain_replies_explained:
                await self._club.set_preferences(caller, replace(chosen, plain_replies_explained=True))
