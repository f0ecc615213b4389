"""Posts a message that is owed, once."""

from bot.club.club import Club
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.layout import ids_of, layout_of, shows
from bot.delivery.transport.transport import Draft, Sent, Transport
from bot.model.owed import Entry
from bot.screens.parts import Screen

CLOCKS_DIFFER_BY = 60.0  # seconds, at most, between ours and Discord's


async def post_once(
    transport: Transport, entry: Entry, channel_id: int, screen: Screen, own_id: str | None = None
) -> Sent:
    """Raises `CallFailed`. Discord remembers a nonce only for minutes, so a later try looks first.

    A message whose text may have changed between tries is known by `own_id`, a button that no other has.
    """
    found = None
    if own_id:
        found = await transport.find_post(channel_id, 0, lambda message: own_id in ids_of(message))
    elif entry.unsure:
        layout = layout_of(screen, transport.markup, pictures=True, new=True)
        since = entry.owed_at - CLOCKS_DIFFER_BY
        found = await transport.find_post(channel_id, since, lambda message: shows(message, layout))
    if found:
        return found
    return await transport.post(channel_id, Draft(screen), f"{entry.item!r} {entry.version} {entry.owed_at}")


async def post_notice(
    transport: Transport,
    entry: Entry,
    permissions: ChannelPermissions,
    screen: Screen,
    own_id: str | None = None,
) -> Sent | None:
    """In a server's channel. None if it can never arrive there; raises `Undelivered` if it may later."""
    if permissions.gone:
        return None
    if entry.tries:
        permissions.forget_refusals()
    if not permissions.can_post:
        raise permissions.undelivered
    try:
        return await post_once(transport, entry, permissions.channel_id, screen, own_id)
    except CallFailed as failure:
        permissions.note(failure.kind)
        if not permissions.can_post:
            raise permissions.undelivered from None
        if failure.kind.retryable:
            raise failure.undelivered from None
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
            raise failure.undelivered from None
        transport.fallbacks.note(f"a message in channel {channel_id} stays as it was", failure)


async def to_the_willing(club: Club, guild_id: int, screen: Screen) -> Screen:
    """The screen without its pings to members who have turned them off."""
    return screen.notifying(
        [user for user, _ in screen.pings if (await club.preferences(guild_id, user)).pings]
    )
