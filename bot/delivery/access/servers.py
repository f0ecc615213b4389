"""Whether the bot is in a server, and can use it now.

At each login Discord lists the bot's servers as unavailable, with no channel, role or member, and then sends
them one by one. A server is also unavailable during an outage of its own. Neither is a removal.
"""

import discord

from bot.model.owed import Cause, Problem, Reach, Undelivered


def reach(client: discord.Client, guild_id: int) -> Reach:
    if guild := client.get_guild(guild_id):
        return Reach.AWAY if guild.unavailable else Reach.HERE
    return Reach.GONE if client.is_ready() else Reach.AWAY


def available(client: discord.Client, guild_id: int) -> discord.Guild | None:
    """The server, if what the cache says of it can be trusted."""
    return client.get_guild(guild_id) if reach(client, guild_id) is Reach.HERE else None


def required(client: discord.Client, guild_id: int) -> discord.Guild:
    """The server, for a sender. If it has gone since the outbox looked, the item is tried again later."""
    if guild := available(client, guild_id):
        return guild
    raise Undelivered(Problem(Cause.DISCORD), "the server is unavailable")
