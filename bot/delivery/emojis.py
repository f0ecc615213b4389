"""Our card emojis, uploaded once to the application and found again by name."""

import asyncio

import discord

from bot.delivery.failures import CALL_ERRORS, CallFailed
from bot.delivery.fallbacks import FallbackLog
from bot.screens.art.emojis import every_emoji


async def upload_emojis(client: discord.Client, fallbacks: FallbackLog) -> dict[str, int]:
    """The id of each emoji by name, or nothing: a hand never mixes emojis with text labels."""
    try:
        known = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
        for name, draw in every_emoji().items():
            if name not in known:
                image = await asyncio.to_thread(draw)
                known[name] = (await client.create_application_emoji(name=name, image=image)).id
    except CALL_ERRORS as error:
        fallbacks.note("cards have text labels, not emojis, until the next start", CallFailed(error))
        return {}
    return known
