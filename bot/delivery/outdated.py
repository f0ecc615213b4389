"""After a restore, corrects the posts made since the backup, which the database knows nothing about."""

from datetime import UTC, datetime
from functools import partial

import discord

from bot.club import restoring
from bot.club.club import Club
from bot.delivery.access import servers
from bot.delivery.access.permissions import ChannelPermissions
from bot.delivery.transport.failures import CallFailed, FailureKind
from bot.delivery.transport.layout import ids_of
from bot.delivery.transport.transport import Draft, Transport
from bot.locales import language_of
from bot.model.owed import Entry, Owed
from bot.screens.localizer import Localizer
from bot.screens.notices import sentence

MAX_READ = 1000  # of a channel's latest messages


class OutdatedPosts:
    def __init__(self, club: Club, transport: Transport) -> None:
        self._club, self._transport = club, transport
        club.outbox.senders[Owed.OUTDATED] = self._correct

    async def _correct(self, entry: Entry) -> None:
        guild_id, _, channel_id, since, _ = entry.item
        guild = servers.required(self._transport.client, guild_id)
        if not ChannelPermissions(self._transport, channel_id).can_post:
            return
        language = (await self._club.server(guild_id)).language or language_of(guild.preferred_locale.value)
        correction = Draft(sentence(Localizer(language), "went-back.post"))
        try:
            reading = partial(self._own_posts, channel_id, since - restoring.OLDEST_COPY, entry.owed_at)
            posts = await self._transport.attempt(reading)
            kept = await restoring.kept_messages(self._club, guild_id, channel_id)
            for post in (each for each in posts if each.id in kept):
                if not (post.content or ids_of(post)):  # a start on an older copy corrected it
                    await restoring.redraw_table(self._club, guild_id, post.id)
            unknown = (each for each in posts if each.id not in kept and each.created_at.timestamp() > since)
            for post in unknown:
                if post.content:  # a ping or an announcement
                    await self._transport.delete(channel_id, post.id)
                elif ids_of(post):
                    async with self._transport.channel_lock(channel_id):
                        await self._transport.edit_post(channel_id, post.id, correction)
        except CallFailed as failure:
            if failure.kind.retryable or failure.kind is FailureKind.MESSAGE_GONE:
                raise
            self._transport.fallbacks.note(f"posts from before the restore stay in {channel_id}", failure)

    async def _own_posts(self, channel_id: int, since: float, until: float) -> list[discord.Message]:
        client = self._transport.client
        after, before = (datetime.fromtimestamp(each, UTC) for each in (since, until))
        history = client.get_partial_messageable(channel_id).history(
            limit=MAX_READ, after=after, before=before, oldest_first=False
        )
        return [message async for message in history if message.author == client.user]
