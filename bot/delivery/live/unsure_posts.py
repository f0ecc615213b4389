"""Posts something that an earlier try may already have posted, though the bot never heard so.

With Read Message History the bot looks for the earlier post. Without it, each post is counted in the outbox
before it is made, and one repeat is allowed. After that the item waits for the permission.
"""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.club.outbox import Outbox
from bot.delivery.access import servers
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.transport import Draft, Sent, Token, Transport
from bot.model.errors import StoreUnavailable
from bot.model.owed import Cause, Item, Problem, Undelivered

MOST_POSTS = 2  # of one item, that may have arrived

IsIt = Callable[[discord.Message], bool]


class UnsurePosts:
    """The posts of one item. Each method raises `Undelivered`, which may be a `CallFailed`."""

    def __init__(self, transport: Transport, outbox: Outbox, item: Item) -> None:
        self.item, self._transport, self._outbox = item, transport, outbox

    async def post(
        self, channel_id: int, draft: Draft, occasion: str, is_it: IsIt | None, *, made_elsewhere: int = 0
    ) -> Sent:
        """`is_it` knows an earlier post, if there can be one. `made_elsewhere` counts unsure answers."""
        transport = self._transport
        post = partial(transport.post, channel_id, draft, occasion)
        if await self._may_read_history(channel_id):
            try:
                found = await transport.find_post(channel_id, is_it) if is_it else None
            except CallFailed as failure:
                if failure.kind.retryable:
                    raise
                made_elsewhere = 1  # an earlier post went uncounted, as the bot expected to find it
            else:
                return found or await post()
        if (channel_id, occasion) in transport.fresh_nonces:  # Discord itself would drop a repeat
            return await post()
        counted = await self._outbox.unsure_posts(self.item)
        if (made := max(counted, made_elsewhere)) >= MOST_POSTS:
            raise Undelivered(Problem(Cause.PERMISSIONS, channel_id, ("read_message_history",)))
        if made:  # the one repeat is not spent while Discord is plainly down
            await transport.attempt(partial(transport.client.fetch_channel, channel_id))
        try:
            return await self._counted(post, counted, made + 1)
        except CallFailed as failure:
            if failure.may_have_arrived:
                transport.fresh_nonces[channel_id, occasion] = True
            raise

    async def follow_up(self, token: Token, draft: Draft) -> Sent | None:
        """None if an earlier post may have arrived. It has no nonce, so its own retry is the one repeat."""
        if await self._outbox.unsure_posts(self.item):
            return None
        return await self._counted(
            partial(self._transport.follow_up, token, draft, private=False), 0, MOST_POSTS
        )

    async def _counted(self, send: Callable[[], Awaitable[Sent]], before: int, after: int) -> Sent:
        await self._count(after)  # first, so that a crash cannot lose the count
        try:
            return await send()
        except CallFailed as failure:
            if not failure.may_have_arrived:
                await self._count(before)
            raise

    async def _count(self, posts: int) -> None:
        try:
            await self._outbox.set_unsure_posts(self.item, posts)
        except StoreUnavailable as error:
            raise Undelivered(Problem(Cause.DISCORD), error) from None

    async def _may_read_history(self, channel_id: int) -> bool:
        """Discord's answer would not tell: without the permission, it gives an empty list."""
        client = self._transport.client
        servers.required(client, self.item.guild_id)
        channel = client.get_channel(channel_id) or await self._transport.attempt(
            partial(client.fetch_channel, channel_id)  # an archived thread is not in the cache
        )
        outer = channel.parent if isinstance(channel, discord.Thread) else channel
        if isinstance(outer, discord.abc.GuildChannel):
            return outer.permissions_for(outer.guild.me).read_message_history
        return True
