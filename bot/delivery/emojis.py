"""Our card emojis, uploaded once to the application and found again by name."""

import asyncio
from functools import partial

from bot.club.club import Club
from bot.delivery.transport.failures import CALL_ERRORS, CallFailed
from bot.delivery.transport.transport import Transport
from bot.model.owed import EVERY_SERVER, Entry, Item, Owed
from bot.screens.art.emojis import every_emoji

EMOJIS = Item(EVERY_SERVER, Owed.EMOJIS)
CHECK_AFTER_A_REFUSAL = 600.0  # seconds


class Emojis:
    def __init__(self, club: Club, transport: Transport) -> None:
        self._transport = transport
        club.outbox.senders[Owed.EMOJIS] = self._upload
        transport.on_emojis_refused = partial(club.outbox.add, EMOJIS, within=CHECK_AFTER_A_REFUSAL)

    async def _upload(self, _: Entry) -> None:
        """No emoji is used until all are uploaded, so that a hand never mixes emojis with text labels."""
        client = self._transport.client
        try:  # with no timeout of ours, since the rate limit on uploads may be long
            known = {emoji.name: emoji.id for emoji in await client.fetch_application_emojis()}
            for name, draw in every_emoji().items():
                if name not in known:
                    image = await asyncio.to_thread(draw)
                    known[name] = (await client.create_application_emoji(name=name, image=image)).id
        except CALL_ERRORS as error:
            failure = CallFailed(error)
            self._transport.fallbacks.note("cards have text labels, not emojis, for now", failure)
            raise failure from None
        self._transport.markup = self._transport.markup._replace(emojis=known)
