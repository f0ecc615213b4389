"""Sends a game's pings, each where its member chose, and removes each once it is answered."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from cachetools import TTLCache

from bot.club import places, telling
from bot.club.club import Club
from bot.club.clubhouse import contents
from bot.club.telling import SentPing
from bot.delivery.access import servers
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.access.visibility import Visibility
from bot.delivery.direct import DirectMessages
from bot.delivery.game_messages import GameMessages
from bot.delivery.live.notices import Notice, post_notice, without_unwanted_pings
from bot.delivery.live.unsure_posts import UnsurePosts
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.transport import TOKEN_LIFE, Draft, Token, Transport
from bot.model.match import Match
from bot.model.owed import Cause, Entry, Owed, Undelivered
from bot.model.wait import State
from bot.rules.seats import Seat
from bot.screens.buttons import table_url
from bot.screens.game.pings import bare_ping, with_closed_note
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen

Draw = Callable[[Localizer, Sequence[Seat]], Screen]
"""Draws the ping for these players."""


@dataclass(frozen=True, slots=True)
class _Outgoing:
    """One ping about a match's wait, on its way to one player or both."""

    entry: Entry
    messages: GameMessages
    match: Match
    draw: Draw
    untold: dict[Seat, bool]  # whether it makes a sound for each player whom it has yet to reach

    def notice(self, localizer: Localizer, seats: Sequence[Seat]) -> Notice:
        screen = replace(self.draw(localizer, seats), muted=not any(self.untold[seat] for seat in seats))
        occasion = f"{self.messages.view.seed_hash} wait {self.match.wait.number} for {seats}"
        return Notice(screen, None, occasion, max(each.ping_id for each in self.match.told))

    @property
    def has_channel(self) -> bool:
        return self.match.wait.state is not State.NO_CHANNEL


class Pings:
    def __init__(
        self, club: Club, transport: Transport, visibility: Visibility, direct: DirectMessages
    ) -> None:
        self._club, self._transport, self._visibility, self._direct = club, transport, visibility, direct
        self._tokens: TTLCache[int, Token] = TTLCache(1000, TOKEN_LIFE, club.now)  # by the ping's id
        club.outbox.senders[Owed.UNPING] = self._remove

    async def send(
        self, entry: Entry, messages: GameMessages, match: Match, seats: Sequence[Seat], draw: Draw
    ) -> None:
        """Tell these players of the match's wait, and note each whom that reached."""
        sounds = {seat: await telling.makes_a_sound(self._club, match, seat) for seat in seats}
        outgoing = _Outgoing(entry, messages, match, draw, sounds)
        try:
            outcomes = [await self._send_directly(outgoing, seat) for seat in seats]
            if readers := await self._readers(outgoing):
                await self._send_in_public(
                    outgoing, readers, closed=FailureKind.NO_DIRECT_MESSAGES in outcomes
                )
        finally:
            for seat in (seat for seat, has_sound in outgoing.untold.items() if has_sound):
                self._club.presence.return_sound(match.place.guild_id, match.player(seat).id)

    async def _send_directly(self, outgoing: _Outgoing, seat: Seat) -> SentPing | FailureKind | None:
        messages, match = outgoing.messages, outgoing.match
        async with messages.placing:  # so that the link leads to the table where it will stay
            url = table_url(messages.view, messages.table.message_id) if outgoing.has_channel else None
        draw = partial(outgoing.notice, seats=[seat])
        outcome = await self._direct.send(outgoing.entry, match.place, match.player(seat), draw, url)
        if isinstance(outcome, SentPing):
            await self._reached(outgoing, [seat], outcome)
        return outcome

    async def _readers(self, outgoing: _Outgoing) -> list[Seat]:
        """The untold players for whom a public ping counts. By turns, they must be able to read it."""
        match = outgoing.match
        if not (outgoing.has_channel and match.by_turns and match.end is None):
            return list(outgoing.untold)
        shut_out = partial(
            self._visibility.is_shut_out, match.place.guild_id, channel_id=match.place.channel_id
        )
        return [seat for seat in outgoing.untold if not await shut_out(match.player(seat).id)]

    async def _send_in_public(self, outgoing: _Outgoing, seats: list[Seat], *, closed: bool) -> None:
        """`closed` is whether a player's direct messages have just turned out to be closed."""
        entry, messages, match = outgoing.entry, outgoing.messages, outgoing.match
        chosen = await self._club.preferences(match.place.guild_id, match.player(seats[0]).id)
        localizer = Localizer.for_ping(match.place.language, chosen)
        notice = outgoing.notice(localizer, seats)
        if closed:
            notice = notice._replace(screen=with_closed_note(localizer, notice.screen))
        ping = await self.post(entry, messages, notice) if outgoing.has_channel else None
        if not outgoing.has_channel or (messages.table.permissions.gone and match.wait.state.is_overdue):
            ping = await self._post_elsewhere(entry, match, notice)
        elif ping is None and seats == [match.turn]:
            # Discord has refused the text for good, most likely because AutoMod objects to a name.
            bare = replace(bare_ping(localizer, messages.view, seats[0]), muted=notice.screen.muted)
            ping = await self.post(entry, messages, notice._replace(screen=bare))
        if ping:
            await self._reached(outgoing, seats, ping)

    async def _reached(self, outgoing: _Outgoing, seats: list[Seat], ping: SentPing) -> None:
        for seat in seats:
            del outgoing.untold[seat]
        await telling.note_told(self._club, outgoing.match, seats, ping)

    async def post(self, entry: Entry, messages: GameMessages, notice: Notice) -> SentPing | None:
        """Post beside the table, as an edit notifies nobody. Where the bot may not post, the table's token
        still can; it comes second because a follow-up has no nonce, and so could arrive twice."""
        guild_id, channel_id, _ = messages.match.place
        notice = notice._replace(screen=await without_unwanted_pings(self._club, guild_id, notice.screen))
        permissions = messages.table.permissions
        try:
            sent = await post_notice(self._club, self._transport, entry, permissions, notice)
        except Undelivered as refusal:
            sent, address = None, messages.table.live_address
            if refusal.problem.cause is Cause.PERMISSIONS and address:
                with suppress(CallFailed):
                    posts = UnsurePosts(self._transport, self._club.outbox, entry.item)
                    sent = await posts.follow_up(address.token, Draft(notice.screen, permissions.pictures))
            if sent is None:
                raise
        if permissions.gone:
            await places.lose_channel(self._club, guild_id, channel_id)
        if sent and sent.address:
            self._tokens[sent.address.message_id] = sent.address.token
        return SentPing(sent.message_id, channel_id) if sent and sent.message_id else None

    async def _post_elsewhere(self, entry: Entry, match: Match, notice: Notice) -> SentPing | None:
        """Post in the first channel for games that the pinged member can read, trying the clubhouse first."""
        guild = servers.required(self._transport.client, match.place.guild_id)
        notice = notice._replace(screen=await without_unwanted_pings(self._club, guild.id, notice.screen))
        if not notice.screen.pings:
            return None
        member = await self._visibility.member(guild, notice.screen.pings[0].user_id)
        if member is None:
            return None
        home = await contents.place_of(self._club, guild.id)
        allowed = [each for each in (await self._club.server(guild.id)).channels if guild.get_channel(each)]
        usable = allowed or [each.id for each in guild.text_channels]
        for channel_id in [home.channel_id, *usable] if home else usable:
            permissions = ChannelPermissions(self._transport, channel_id)
            if permissions.can_post and await self._visibility.sees(member, channel_id):
                sent = await post_notice(self._club, self._transport, entry, permissions, notice)
                return SentPing(sent.message_id, channel_id) if sent and sent.message_id else None
        return None

    async def _remove(self, entry: Entry) -> None:
        _, _, message_id, channel_id, _ = entry.item
        token = self._tokens.pop(message_id, None)
        permissions = ChannelPermissions(self._transport, channel_id)
        if "view_channel" in permissions.missing and not (token and self._club.now() < token.expires):
            raise permissions.undelivered
        try:
            await self._transport.delete(channel_id, message_id, token)
        except CallFailed as failure:
            if failure.kind.retryable:
                raise
            if failure.kind not in (FailureKind.MESSAGE_GONE, FailureKind.CHANNEL_GONE):
                self._transport.fallbacks.note(f"an answered ping stays in channel {channel_id}", failure)
