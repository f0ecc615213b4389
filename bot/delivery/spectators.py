"""The private views of those who watch one game."""

import asyncio
from collections.abc import Callable
from functools import partial

from bot.club.coach.advice import chance_for_spectator
from bot.club.games.views import hands_for_spectator
from bot.delivery.live.live_game import LiveGame
from bot.delivery.live.live_message import PrivateMessage
from bot.delivery.transport.responder import Responder
from bot.delivery.transport.transport import Transport
from bot.screens.game.spectator import Sight, spectator_screen
from bot.screens.localizer import Localizer
from bot.screens.notices import replaced_screen
from bot.screens.parts import Screen

EXPIRY_NOTICE = 90.0  # seconds before a spectator's token runs out, when the view says how to resume


class Spectators:
    def __init__(self, transport: Transport, gate: asyncio.Semaphore, game: LiveGame) -> None:
        """`gate` limits the edits under way for all spectators."""
        self.views: dict[int, PrivateMessage] = {}  # by member
        self.gate, self.game, self._transport = gate, game, transport

    async def show(self, reply: Responder, own: Sight) -> None:
        """Answer with a view that follows the game. `own` has what the member has chosen."""
        user_id = reply.interaction.user.id
        draw = partial(self._draw, user_id, reply.localizer, own)
        if (view := self.views.get(user_id)) is None:
            view = self.views[user_id] = _View(self._transport, draw, self, user_id)
            self._recount()
        view.draw = draw
        view.draw_replaced = partial(replaced_screen, reply.localizer, "watch", self.game.match.id)
        await view.answer(reply, in_place=reply.in_private, private=True)

    def stop(self, reply: Responder, own: Sight) -> Screen:
        """Stop a member's view. Returns the screen to leave in its place."""
        view = self.views.get(reply.interaction.user.id)
        self.dismiss(reply.interaction.user.id)
        if view and reply.clicked and view.message_id != reply.clicked.id:  # an older one was clicked
            view.refresh()
        return self._draw(reply.interaction.user.id, reply.localizer, own)

    def dismiss_expiring(self, now: float) -> None:
        """Use the last seconds of each token to tell its spectator how to resume."""
        for user_id, view in list(self.views.items()):
            if view.address and now >= view.address.token.expires - EXPIRY_NOTICE:
                self.dismiss(user_id)
                view.refresh()

    def dismiss(self, user_id: int) -> None:
        if self.views.pop(user_id, None):
            self._recount()

    def _recount(self) -> None:
        if self.game.match.status.live:  # its table says how many are watching
            self.game.table.refresh()

    def _draw(self, user_id: int, localizer: Localizer, own: Sight) -> Screen:
        match, following = self.game.match, user_id in self.views
        sight = own._replace(
            following=following,
            watching=len(self.views),
            hands=hands_for_spectator(match, user_id) if following else None,
            chance=chance_for_spectator(match, user_id),
            plays=match.seat_of(user_id) is not None,
        )
        return spectator_screen(localizer, self.game.view, sight)


class _View(PrivateMessage):
    def __init__(
        self, transport: Transport, draw: Callable[[], Screen], spectators: Spectators, user_id: int
    ) -> None:
        super().__init__(transport, f"game {spectators.game.match.id}, a spectator's view", draw)
        self._spectators, self._user_id = spectators, user_id

    def _edit_slot(self) -> asyncio.Semaphore:
        return self._spectators.gate

    def _allows_pictures(self) -> bool:
        return self._spectators.game.table.permissions.pictures

    def _lost(self) -> None:
        self._spectators.dismiss(self._user_id)
