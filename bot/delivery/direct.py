"""Direct messages, for members who have chosen to be told that way."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.club.club import Caller, Club
from bot.club.telling import SentPing
from bot.delivery.live.notices import Notice, post_once
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.transport import Transport
from bot.model.owed import Entry
from bot.model.terms import Place, Player
from bot.screens.localizer import Localizer
from bot.screens.notices import as_direct_message
from bot.screens.parts import Screen

PAUSE = 600.0  # seconds without direct messages, once Discord has said that they come too fast


class DirectMessages:
    def __init__(self, club: Club, transport: Transport) -> None:
        self._club, self._transport = club, transport
        self._paused_until = 0.0

    async def send(
        self, entry: Entry, place: Place, player: Player, draw: Callable[[Localizer], Notice], url: str | None
    ) -> SentPing | FailureKind | None:
        """The message, or why Discord refused it; None if the member is not to be told this way.

        The bot's buttons work only in a server, so a link to `url` takes their place.
        """
        chosen = await self._club.preferences(place.guild_id, player.id)
        if not (chosen.direct and chosen.pings) or self._club.now() < self._paused_until:
            return None
        localizer = Localizer.for_ping(chosen.language or place.language, chosen)
        notice = draw(localizer)
        notice = notice._replace(screen=as_direct_message(localizer, notice.screen, url))
        try:
            opening = partial(self._transport.client.create_dm, discord.Object(player.id))
            channel = await self._transport.attempt(opening)
            sent = await post_once(self._club, self._transport, entry, channel.id, notice)
        except CallFailed as failure:
            if failure.kind.retryable:  # it may have arrived
                raise
            self._transport.fallbacks.note(f"{entry.item}: a direct message goes to the channel", failure)
            if failure.kind is FailureKind.NO_DIRECT_MESSAGES:  # each further try would count toward a ban
                await self._club.set_preferences(
                    Caller(place.guild_id, player, ""), replace(chosen, direct=False)
                )
            elif failure.kind is FailureKind.TOO_MANY_DIRECT_MESSAGES:
                self._paused_until = self._club.now() + PAUSE
            return failure.kind
        return SentPing(sent.message_id or 0, channel.id, direct=True)

    async def divert(
        self, entry: Entry, place: Place, draw: Callable[[Localizer], Screen], url: str
    ) -> tuple[Screen, list[SentPing]]:
        """Send a notice to each member it pings who chose direct messages.

        Returns the notice for the channel, which pings only the other members, and the messages sent.
        """
        public, sent = draw(Localizer(place.language)), dict[int, SentPing]()
        for user_id, name in public.pings:
            ping = await self.send(entry, place, Player(user_id, name), lambda each: Notice(draw(each)), url)
            if isinstance(ping, SentPing):
                sent[user_id] = ping
        return public.notifying([user for user, _ in public.pings if user not in sent]), list(sent.values())
