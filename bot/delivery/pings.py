"""Sends a game's pings, in its channel or by direct message, and removes each once it is answered."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from cachetools import TTLCache

from bot.club.club import Caller, Club
from bot.club.games.pings import set_ping
from bot.club.games.views import MatchView
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.game_messages import GameMessages
from bot.delivery.live.notices import post_once, to_the_willing
from bot.delivery.live.unsure_posts import UnsurePosts
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.transport import TOKEN_LIFE, Draft, Sent, Token, Transport
from bot.model.match import Match
from bot.model.owed import Cause, Entry, Owed, Undelivered
from bot.rules.seats import Seat
from bot.screens.game.pings import direct_ping, result_notice, turn_ping
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen

DIRECT_PAUSE = 600.0  # seconds without direct messages, once Discord has said that they come too fast


class Pings:
    def __init__(self, club: Club, transport: Transport) -> None:
        self._club, self._transport = club, transport
        self._no_direct_until = 0.0
        self._tokens: TTLCache[int, Token] = TTLCache(1000, TOKEN_LIFE, club.now)  # that pings followed up
        club.outbox.senders[Owed.UNPING] = self._remove

    async def send_to(self, entry: Entry, messages: GameMessages, seat: Seat) -> None:
        """Tell one player of their turn, of its end drawing near, or that they may claim the game."""
        pinged, view = messages.match, messages.view
        sent = await self._send_directly(entry, view, seat, partial(direct_ping, match=view, seat=seat))
        if isinstance(sent, tuple):
            await self._leave_standing(pinged, *sent)
        elif not messages.match.wait.ends(pinged.wait):
            closed = sent is FailureKind.NO_DIRECT_MESSAGES
            await self.send(entry, messages, turn_ping(messages.localizer, view, seat, closed=closed))

    async def send_result(self, entry: Entry, messages: GameMessages, view: MatchView, seat: Seat) -> None:
        """It is the game's last word, so it stays."""
        player = view.player(seat)
        if player.id < 0 or not (await self._club.preferences(view.place.guild_id, player.id)).pings:
            return
        direct = partial(result_notice, match=view, seat=seat, direct=True)
        if not isinstance(sent := await self._send_directly(entry, view, seat, direct), tuple):
            closed = sent is FailureKind.NO_DIRECT_MESSAGES
            await self.post(entry, messages, result_notice(messages.localizer, view, seat, closed=closed))

    async def _send_directly(
        self, entry: Entry, view: MatchView, seat: Seat, draw: Callable[[Localizer], Screen]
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
            return await post_once(self._club, self._transport, entry, channel.id, screen), channel.id
        except CallFailed as failure:
            if failure.kind.retryable:  # it may have arrived
                raise failure.undelivered from None
            self._transport.fallbacks.note(f"game {view.id}: a direct message goes to the channel", failure)
            if failure.kind is FailureKind.NO_DIRECT_MESSAGES:  # each further try would count toward a ban
                await self._club.set_preferences(Caller(guild_id, player, ""), replace(chosen, direct=False))
            elif failure.kind is FailureKind.TOO_MANY_DIRECT_MESSAGES:
                self._no_direct_until = self._club.now() + DIRECT_PAUSE
            return failure.kind

    async def send(self, entry: Entry, messages: GameMessages, ping: Screen) -> None:
        """Post a ping, which stands until it is answered."""
        pinged = messages.match
        if sent := await self.post(entry, messages, ping):
            await self._leave_standing(pinged, sent, None)

    async def _leave_standing(self, pinged: Match, sent: Sent, direct_channel_id: int | None) -> None:
        if sent.message_id:
            if sent.address:
                self._tokens[sent.message_id] = sent.address.token
            await set_ping(self._club, pinged, sent.message_id, direct_channel_id)

    async def post(self, entry: Entry, messages: GameMessages, screen: Screen) -> Sent | None:
        """Beside the table, since an edit notifies nobody. Where the bot may not post, the table's token
        still can; it comes second because a follow-up has no nonce, and so could arrive twice."""
        screen = await to_the_willing(self._club, entry.item.guild_id, screen)
        try:
            return await messages.table.post_notice(entry, screen)
        except Undelivered as refusal:
            address = messages.table.message.live_address
            if refusal.problem.cause is not Cause.PERMISSIONS or address is None:
                raise
            with suppress(CallFailed):
                posts = UnsurePosts(self._transport, self._club.outbox, entry.item)
                if sent := await posts.follow_up(address.token, Draft(screen)):
                    return sent
            raise

    async def _remove(self, entry: Entry) -> None:
        _, _, message_id, channel_id, _ = entry.item
        token, permissions = (
            self._tokens.pop(message_id, None),
            ChannelPermissions(self._transport, channel_id),
        )
        if "view_channel" in permissions.missing and not (token and self._club.now() < token.expires):
            raise permissions.undelivered
        try:
            await self._transport.delete(channel_id, message_id, token)
        except CallFailed as failure:
            if failure.kind.retryable:
                raise failure.undelivered from None
            if failure.kind not in (FailureKind.MESSAGE_GONE, FailureKind.CHANNEL_GONE):
                self._transport.fallbacks.note(f"an answered ping stays in channel {channel_id}", failure)
