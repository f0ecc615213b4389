"""When a deal ends in a channel where members chat, brings its table and its panels to the foot."""

from collections.abc import Callable

import discord

from bot.club.club import Club
from bot.delivery.game_messages import GameMessages
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.transport import Transport
from bot.model.match import Match
from bot.model.owed import Entry, Owed
from bot.model.terms import DAY

LOOKED_AT = 20  # of a channel's latest messages, for their authors and their times


class Foot:
    def __init__(
        self, club: Club, transport: Transport, messages_of: Callable[[Match], GameMessages]
    ) -> None:
        self._club, self._transport, self._messages_of = club, transport, messages_of
        club.outbox.senders[Owed.FOOT] = self._bring_down

    async def _bring_down(self, entry: Entry) -> float | None:
        is_old_news = self._club.now() > entry.owed_at + DAY
        if is_old_news or (match := await self._club.load(entry.item.subject)) is None:
            return None
        messages = self._messages_of(match)
        async with messages.placing:
            await self._transport.answered(*(player.id for player in match.players))
            latest, table = await self._latest(messages), messages.table
            half_moved = match.table_id and not table.message_id  # an earlier try could not post it
            if half_moved or (not match.private and table.message_id and self._is_buried(messages, latest)):
                if later := await table.deliver(entry, anew=True):
                    return later
                foot = table.message_id or 0
            else:
                foot = max((each.id for each in latest if self._is_chatter(each)), default=0)
        for panel in messages.panels.values():
            address = panel.live_address
            if address and address.token.channel_id == match.place.channel_id and address.message_id < foot:
                panel.come_down()
        return None

    async def _latest(self, messages: GameMessages) -> list[discord.Message]:
        guild_id, channel_id, _ = messages.match.place
        if not (messages.table.permissions.can_post and (await self._club.server(guild_id)).follows_chat):
            return []
        try:
            async with self._transport.channel_lock(channel_id):
                return await self._transport.latest_messages(channel_id, LOOKED_AT)
        except CallFailed as failure:  # the next deal's end looks again
            self._transport.fallbacks.note(f"tables stay where they are in channel {channel_id}", failure)
            return []

    def _is_chatter(self, message: discord.Message) -> bool:
        return message.author != self._transport.client.user

    def _is_buried(self, messages: GameMessages, latest: list[discord.Message]) -> bool:
        """The bot's own messages bury a table only where members have chatted during its game."""
        match, table = messages.match, messages.table
        own_pings = {each.ping_id for each in self._club.told_of(match)}
        below = [each for each in latest if each.id > (table.message_id or 0) and each.id not in own_pings]
        if any(self._is_chatter(each) or table.is_own(each) for each in below):  # a crash may leave a copy
            return True
        chatted = any(
            self._is_chatter(each) and each.created_at.timestamp() > match.created_at for each in latest
        )
        return chatted and len(below) >= (1 if match.end else 2)
