"""All the messages of one game: its table, its panels and its spectators' views."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bot.club import places
from bot.club.coach.advice import chance_for_spectator
from bot.club.games.views import hand_of, hands_for_spectator, match_view
from bot.delivery.reply import Reply
from bot.delivery.surfaces import Keeper, PrivateSurface, PublicSurface, Surface
from bot.delivery.wire import Token
from bot.model.match import HOST, Match
from bot.model.terms import Pause, Status
from bot.rules.seats import Seat
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence
from bot.screens.panel import panel_screen
from bot.screens.parts import Screen, click_id
from bot.screens.table import Surroundings, spectator_screen, table_screen
from bot.store import coaching
from bot.strategy.coach.hints import Hint

if TYPE_CHECKING:
    from bot.delivery.delivery import Delivery

ANSWERS = ("accept", "decline", "cancel")  # to a challenge; a Rematch button is on another game's table
LAST_WORD = 90.0  # seconds before a spectator's token runs out, when his view says how to resume


class Room:
    def __init__(self, delivery: "Delivery", match: Match) -> None:
        self.match, self.view = match, match_view(match)
        self.touched = delivery.club.now()
        self.host_token: Token | None = None  # of the challenge, whose follow-up is the host's panel
        self.pinged_at: int | None = None  # the move number
        self.panels: dict[Seat, PrivateSurface] = {}
        self.hint: tuple[int, Hint] | None = None  # in a practice game, with the move number it is for
        self._newcomers: dict[int, bool] = {}
        self._spectators: dict[int, PrivateSurface] = {}
        self._localizers: dict[int, Localizer] = {}
        self._delivery = delivery
        self._about = f"game {match.id}"
        self.table = self._new_table()
        self.table.message_id = match.table_id

    @property
    def localizer(self) -> Localizer:
        """For what everyone sees."""
        return Localizer(self.match.place.language)

    @property
    def busy(self) -> bool:
        return any(surface.busy for surface in self._surfaces())

    def _surfaces(self) -> list[Surface]:
        table = [] if self.match.private else [self.table]
        return [*self.panels.values(), *table, *self._spectators.values()]

    def follow(self, match: Match) -> None:
        """Take in a change, and redraw whatever it can have changed."""
        before, self.match, self.view = self.match, match, match_view(match)
        self.touched = self._delivery.club.now()
        rehoused = before.paused is Pause.NO_CHANNEL and match.status.live and not match.paused
        if rehoused or before.place.channel_id != match.place.channel_id:
            self._retire_table("moved-to", channel=f"<#{match.place.channel_id}>")
        self.table.venue.gone |= match.paused is Pause.NO_CHANNEL
        if match.revision != before.revision:
            self.refresh()

    def refresh(self) -> None:
        for surface in self._surfaces():
            surface.refresh()

    def close(self) -> None:
        """Undo the cycles between the room and its surfaces, so that its memory is freed at once."""
        self.panels.clear()
        self._spectators.clear()
        self.table.let_go(partial(table_screen, self.localizer, self.view, Surroundings()))

    def attend(self, reply: Reply) -> None:
        self.touched = self._delivery.club.now()
        self._localizers[reply.caller.player.id] = reply.localizer
        self.table.venue.observe(reply.interaction)

    async def _spot_newcomers(self) -> None:
        """Find out, once, which players should be pointed to the tutorial during the first deal."""
        match, sql = self.match, self._delivery.club.database.read
        if match.status.live and (match.game is None or len(match.game.deals) == 1):
            for player in filter(None, (match.host, match.guest)):
                if player.id > 0 and player.id not in self._newcomers:
                    self._newcomers[player.id] = await coaching.is_newcomer(
                        sql, match.place.guild_id, player.id
                    )

    # The table

    def _new_table(self) -> PublicSurface:
        club, match = self._delivery.club, self.match
        guild_id, channel_id, _ = match.place
        keeper = Keeper(
            wanted=lambda: self.match.status.live or self.match.status is Status.FINISHED,
            posted=partial(places.set_table, club, match.id, channel_id),
            channel_gone=partial(places.lose_channel, club, guild_id, channel_id),
            settled=lambda: self._delivery.backlog.drawn(self.match),
        )
        venue = self._delivery.venue(channel_id)
        venue.gone = match.paused is Pause.NO_CHANNEL
        return PublicSurface(self._delivery.line, f"{self._about}, table", self._draw_table, venue, keeper)

    def _draw_table(self) -> Screen:
        return table_screen(
            self.localizer, self.view, Surroundings(len(self._spectators), self.table.venue.lacks)
        )

    def _retire_table(self, pointer: str, **details: object) -> None:
        """Turn the table's message into a pointer, and start another."""
        old, self.table = self.table, self._new_table()
        old.let_go(partial(sentence, self.localizer, pointer, game=self.match.id, **details))
        old.refresh()

    async def post_table(self, reply: Reply, *, ping: bool = False) -> None:
        """Answer with the table, as a new public message."""
        if self.table.message_id:
            self._retire_table("table-moved")
        self.attend(reply)
        screen = self._draw_table()
        await self.table.answer(
            reply, in_place=False, private=False, screen=screen if ping else replace(screen, pings=())
        )
        await self._spot_newcomers()

    def is_table(self, reply: Reply) -> bool:
        """Whether the table was clicked. If its posting is unconfirmed, its own buttons tell."""
        if reply.clicked is None or reply.in_private or reply.channel_id != self.match.place.channel_id:
            return False
        if self.table.message_id is None:
            data: dict[str, object] = dict(reply.interaction.data or {})
            return data.get("custom_id") in [click_id(topic, self.match.id) for topic in ANSWERS]
        return self.table.message_id == reply.clicked.id

    async def redraw_table(self, reply: Reply) -> None:
        """Answer a click on the table, whose token then serves for its edits."""
        self.attend(reply)
        await self.table.answer(
            reply, in_place=True, private=False, screen=replace(self._draw_table(), pings=())
        )
        await self._spot_newcomers()

    # The panels

    def panel(self, seat: Seat) -> PrivateSurface:
        if seat not in self.panels:
            lost = partial(self._delivery.pings.call_mover, self)
            about = f"{self._about}, panel of seat {seat}"
            self.panels[seat] = self._private(about, partial(self._draw_panel, seat), lost)
        return self.panels[seat]

    def _private(self, about: str, draw: Callable[[], Screen], lost: Callable[[], None]) -> PrivateSurface:
        surface = PrivateSurface(self._delivery.line, about, draw, lost)
        surface.pictures = lambda: self.table.venue.pictures
        return surface

    def _draw_panel(self, seat: Seat, *, stale: bool = False) -> Screen:
        player = self.match.host if seat == HOST else self.match.players[seat]
        localizer = self._localizers.get(player.id, self.localizer)
        # A private game posts nothing, so only its pictures need a permission.
        lacks = tuple(
            name for name in self.table.venue.lacks if name == "attach_files" or not self.match.private
        )
        hand, hint = hand_of(self.match, seat), None
        if hand and self.hint and self.hint[0] == hand.view.public.move_number:
            hint = self.hint[1]
        newcomer = self._newcomers.get(player.id, False)
        return panel_screen(
            localizer, self.view, seat, hand, lacks, stale=stale, hint=hint, newcomer=newcomer
        )

    async def show_panel(
        self, reply: Reply, seat: Seat, *, stale: bool = False, in_place: bool = True
    ) -> None:
        self.attend(reply)
        if seat not in self.panels:  # else an edit is waiting, whose place this answer must take at once
            await self._spot_newcomers()
        screen = self._draw_panel(seat, stale=stale)
        await self.panel(seat).answer(
            reply, in_place=in_place and reply.in_private, private=True, screen=screen
        )

    # The spectators

    async def show_view(self, reply: Reply) -> None:
        self.attend(reply)
        user_id = reply.caller.player.id
        view = self._spectators.get(user_id)
        if view is None:
            draw, lost = partial(self._draw_view, user_id), partial(self.dismiss, user_id)
            view = self._spectators[user_id] = self._private(f"{self._about}, a spectator's view", draw, lost)
            view.gate = self._delivery.spectators_gate
            self.table.refresh()
        screen = self._view(user_id, reply.token)
        await view.answer(reply, in_place=reply.in_private, private=True, screen=screen)

    def _draw_view(self, user_id: int) -> Screen:
        view = self._spectators.get(user_id)
        return self._view(user_id, view.address.token if view and view.address else None)

    def _view(self, user_id: int, token: Token | None) -> Screen:
        hands = hands_for_spectator(self.match, user_id) if token else None
        until = token.expires - LAST_WORD if token else None
        localizer, chance = (
            self._localizers.get(user_id, self.localizer),
            chance_for_spectator(self.match, user_id),
        )
        return spectator_screen(localizer, self.view, len(self._spectators), hands, until, chance)

    def dismiss(self, user_id: int) -> None:
        if self._spectators.pop(user_id, None):
            self.table.refresh()

    async def stop_view(self, reply: Reply) -> None:
        self.attend(reply)
        self.dismiss(reply.caller.player.id)
        await reply.show(self._view(reply.caller.player.id, None))

    def dismiss_lapsing(self, now: float) -> None:
        """Use the last of each spectator's token to tell him how to resume."""
        for user_id, view in list(self._spectators.items()):
            if view.address and now >= view.address.token.expires - LAST_WORD:
                self.dismiss(user_id)
                view.draw = partial(self._view, user_id, None)
                view.refresh()
