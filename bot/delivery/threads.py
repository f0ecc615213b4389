"""A thread to each game, in servers that ask for it."""

import discord

from bot.club import places
from bot.club.club import Club
from bot.delivery.game_messages import GameMessages
from bot.delivery.transport.failures import CallFailed
from bot.delivery.transport.transport import Transport


async def thread_parent(
    club: Club, client: discord.Client, messages: GameMessages
) -> discord.TextChannel | None:
    """The channel in which this game should get a thread of its own, if it should."""
    guild_id, channel_id, _ = messages.match.place
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.TextChannel) and (await club.server(guild_id)).threads:
        allowed = channel.permissions_for(channel.guild.me)
        if allowed.create_public_threads and allowed.send_messages_in_threads:
            return channel
        messages.table.permissions.refuse("create_public_threads")
    return None


async def move_to_thread(club: Club, transport: Transport, messages: GameMessages) -> bool:
    """Open a thread for a game that is starting, if it should have one. Returns whether the game moved."""
    if (channel := await thread_parent(club, transport.client, messages)) is None:
        return False
    localizer, game_id = messages.localizer, messages.match.id
    first, second = map(localizer.label, messages.match.players)
    name = localizer("thread-name", game=game_id, first=first, second=second)
    try:
        thread = await transport.attempt(
            lambda: channel.create_thread(name=name[:100], type=discord.ChannelType.public_thread)
        )
    except CallFailed as failure:
        transport.fallbacks.note(f"game {game_id} gets no thread", failure)
        return False
    await places.move(club, messages.match, thread.id, parent_id=channel.id)
    return True
