"""Sends a game's pings, in its channel or by direct message, and removes each once it is answered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.club import public_messages
from bot.club.club import Caller, Club
from bot.club.games.views import MatchView
from bot.delivery.failures import CallFailed, FailureKind
from bot.delivery.game_messages import GameMessages
from bot.delivery.transport import Draft, Sent, Token, Transport
from bot.model.match import Match
from bot.rules.seats import Seat
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen
from bot.screens.pings import direct_ping, result_notice, turn_ping

DIRECT_PAUSE = 600.0  # seconds without direct messages, once Discord has said that they come too fast


class Pings:
    def __init__(self, club: Club, transport: Transport) -> None:
        self._club, self._transport = club, transport
        self._no_direct_until = 0.0

    async def send_to(self, messages: GameMessages, seat: Seat) -> None:
        """Tell one player of their turn, of its end drawing near, or that they may claim the game."""
        pinged, view = messages.match, messages.view
        direct = partial(direct_ping, match=view, seat=seat)
        sent = await self._send_directly(view, seat, direct, _occasion(pinged))
        if isinstance(sent, tuple):
            await self._leave_standing(messages, pinged, *sent)
        elif not messages.match.wait.ends(pinged.wait):
            closed = sent is FailureKind.NO_DIRECT_MESSAGES
            await self.send(messages, turn_ping(messages.localizer, view, seat, closed=closed))

    async def send_result(self, messages: GameMessages, view: MatchView, seat: Seat) -> None:
        """It is the game's last word, so it stays."""
        player, occasion = view.player(seat), f"result {seat}"
        if player.id < 0 or not (await self._club.preferences(view.place.guild_id, player.id)).pings:
            return
        direct = partial(result_notice, match=view, seat=seat, direct=True)
        if not isinstance(sent := await self._send_directly(view, seat, direct, occasion), tuple):
            closed = sent is FailureKind.NO_DIRECT_MESSAGES
            await self.notify(
                messages, result_notice(messages.localizer, view, seat, closed=closed), occasion
            )

    async def _send_directly(
        self, view: MatchView, seat: Seat, draw: Callable[[Localizer], Screen], occasion: str
    ) -> tuple[Sent, int] | FailureKind | None:
        """The message and its channel, or why it failed; None if no direct message is to be tried."""
        guild_id, player = view.place.guild_id, view.player(seat)
        chosen = await self._club.preferences(guild_id, player.id)
        if not (chosen.direct and chosen.pings) or self._club.now() < self._no_direct_until:
            return None
        screen = draw(Localizer(chosen.language or view.place.language))
        try:
            channel = await self._transport.attempt(
                partial(self._transport.client.create_dm, discord.Object(player.id))
            )
            return await self._transport.post(
                channel.id, Draft(screen), f"game {view.id} {occasion}"
            ), channel.id
        except CallFailed as failure:
            self._transport.fallbacks.note(f"game {view.id}: a direct message goes to the channel", failure)
            if failure.kind is FailureKind.NO_DIRECT_MESSAGES:  # each further try would count toward a ban
                await self._club.set_preferences(Caller(guild_id, player, ""), replace(chosen, direct=False))
            elif failure.kind is FailureKind.TOO_MANY_DIRECT_MESSAGES:
                self._no_direct_until = self._club.now() + DIRECT_PAUSE
            return failure.kind

    async def send(self, messages: GameMessages, ping: Screen) -> None:
        """Post a ping, which stands until it is answered."""
        pinged = messages.match
        if sent := await self.notify(messages, ping, _occasion(pinged)):
            await self._leave_standing(messages, pinged, sent, None)

    async def _leave_standing(
        self, messages: GameMessages, pinged: Match, sent: Sent, direct_channel_id: int | None
    ) -> None:
        if sent.message_id is None:
            return
        token = sent.address.token if sent.address else None
        if await public_messages.set_ping(self._club, pinged, sent.message_id, direct_channel_id):
            messages.ping_token = token
        else:
            await self.remove(messages, direct_channel_id or pinged.place.channel_id, sent.message_id, token)

    async def remove(
        self, messages: GameMessages, channel_id: int, message_id: int, token: Token | None
    ) -> None:
        """Take down a ping that has been answered, or replaced by a newer one."""
        permissions = messages.table.permissions
        by_token = token is not None and self._club.now() < token.expires
        if not by_token and channel_id == permissions.channel_id and "view_channel" in permissions.missing:
            return
        try:
            await self._transport.delete(channel_id, message_id, token)
        except CallFailed as failure:
            if failure.kind not in (FailureKind.MESSAGE_GONE, FailureKind.CHANNEL_GONE):
                self._transport.fallbacks.note(f"an answered ping stays in channel {channel_id}", failure)

    async def notify(self, messages: GameMessages, screen: Screen, occasion: str) -> Sent | None:
        """Post beside the table, since an edit notifies nobody. See `PublicMessage.post_notice`."""
        match = messages.match
        guild_id = match.place.guild_id
        willing = [user for user, _ in screen.pings if (await self._club.preferences(guild_id, user)).pings]
        screen = screen.notifying(willing)
        if address := messages.table.message.live_address:
            try:
                return await self._transport.follow_up(address.token, Draft(screen), private=False)
            except CallFailed as failure:
                if failure.kind is FailureKind.AUTOMOD:
                    self._transport.fallbacks.note(f"game {match.id} goes without a notice", failure)
                    return None
                self._transport.fallbacks.note(f"game {match.id}: a notice goes through the channel", failure)
        return await messages.table.post_notice(screen, occasion)


def _occasion(pinged: Match) -> str:
    return f"{pinged.wait.state} {pinged.revision}"
