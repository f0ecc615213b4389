"""Posts a message that is owed, once."""

from functools import cache, partial
from typing import NamedTuple

import discord

from bot.club.club import Club
from bot.delivery.access import servers
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.live.unsure_posts import UnsurePosts
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.layout import ids_of, layout_of, shows
from bot.delivery.transport.transport import Draft, Sent, Transport
from bot.model.owed import Entry
from bot.model.terms import Place
from bot.screens.localizer import Localizer
from bot.screens.parts import Screen

CLOCKS_DIFFER_BY = 60.0  # seconds, at most, between ours and Discord's


class Notice(NamedTuple):
    """A message that is to be posted once, and how it is known if its reply is lost."""

    screen: Screen
    own_id: str | None = None  # a button that only this message has, in case its text changes between tries
    occasion: str | None = None  # tells apart the messages of one item
    newer_than: int = 0  # an earlier message that may have the same text


async def post_once(
    club: Club, transport: Transport, entry: Entry, channel_id: int, notice: Notice, *, pictures: bool = True
) -> Sent:
    """Discord remembers a nonce only for minutes, so a later try looks first. Raises as `UnsurePosts`."""

    def is_it(message: discord.Message) -> bool:
        if notice.own_id:
            return notice.own_id in ids_of(message)
        is_recent = message.created_at.timestamp() >= entry.owed_at - CLOCKS_DIFFER_BY
        return is_recent and message.id > notice.newer_than and shows(message, layout())

    layout = cache(partial(layout_of, notice.screen, transport.markup, pictures=False, new=True))
    occasion = notice.occasion or f"{entry.item!r} {entry.version} {entry.owed_at}"
    return await UnsurePosts(transport, club.outbox, entry.item).post(
        channel_id, Draft(notice.screen, pictures), occasion, is_it if notice.own_id or entry.unsure else None
    )


async def post_notice(
    club: Club,
    transport: Transport,
    entry: Entry,
    permissions: ChannelPermissions,
    notice: Notice | Screen,
) -> Sent | None:
    """In a server's channel. None if it can never arrive there; raises `Undelivered` if it may later."""
    if permissions.gone:
        return None
    if entry.tries:
        permissions.forget_refusals()
    if not permissions.can_post:
        raise permissions.undelivered
    try:
        notice = Notice(notice) if isinstance(notice, Screen) else notice
        return await post_once(
            club, transport, entry, permissions.channel_id, notice, pictures=permissions.pictures
        )
    except CallFailed as failure:
        servers.required(transport.client, entry.item.guild_id)  # else the refusal proves nothing
        permissions.note(failure.kind)
        if not permissions.can_post:
            raise permissions.undelivered from None
        if failure.kind.retryable:
            raise
        permissions.gone = failure.kind in (FailureKind.CHANNEL_GONE, FailureKind.ARCHIVED)
        transport.fallbacks.note(f"{entry.item} is not delivered", failure)
        return None


async def edit_notice(transport: Transport, channel_id: int, message_id: int, draft: Draft) -> None:
    """Raises `Undelivered` if a later try may succeed."""
    if not (permissions := ChannelPermissions(transport, channel_id)).can_post:
        raise permissions.undelivered
    try:
        await transport.edit_post(channel_id, message_id, draft)
    except CallFailed as failure:
        if failure.kind.retryable:
            raise
        transport.fallbacks.note(f"a message in channel {channel_id} stays as it was", failure)


async def without_unwanted_pings(club: Club, guild_id: int, screen: Screen) -> Screen:
    """The screen without its pings to members who have turned them off."""
    return screen.notifying(
        [user for user, _ in screen.pings if (await club.preferences(guild_id, user)).pings]
    )


async def public_localizer(club: Club, place: Place) -> Localizer:
    """In the language that a moderator has chosen for the server, or else in the place's."""
    return Localizer((await club.server(place.guild_id)).language or place.language)
