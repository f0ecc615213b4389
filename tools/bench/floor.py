"""The floor: a bare discord.py bot that answers each click with three ready-made calls.

It sends what the real bot sent, through discord.py's HTTP layer, and builds no view and no message.
"""

import asyncio
import itertools
import json
import os
import pickle
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

import discord
from discord.http import MultipartParameters
from discord.webhook.async_ import async_context

from tools.loopback.child import point_at

CALLS = "calls.pickle"


def _parameters(body: dict[str, Any], text: str, pictures: dict[str, bytes]) -> MultipartParameters:
    if not pictures:
        return MultipartParameters(body, None, None)
    files = [discord.File(BytesIO(data), name) for name, data in pictures.items()]
    form = [
        {"name": f"files[{n}]", "value": file.fp, "filename": file.filename} for n, file in enumerate(files)
    ]
    return MultipartParameters(None, [{"name": "payload_json", "value": text}, *form], files)


def main() -> None:
    point_at(int(sys.argv[1]))
    answers, edits = (
        itertools.cycle([(body, json.dumps(body), files) for body, files in calls])
        for calls in pickle.loads(Path(CALLS).read_bytes())
    )
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction: discord.Interaction[Any]) -> None:
        adapter, token, session = async_context.get(), interaction.token, interaction.followup.session
        await adapter.create_interaction_response(
            interaction.id, token, session=session, params=_parameters(*next(answers))
        )
        for _ in ("the other panel", "the table"):
            await adapter.edit_original_interaction_response(
                interaction.application_id, token, session=session, **_parameters(*next(edits))._asdict()
            )

    asyncio.run(client.start(os.environ["DISCORD_TOKEN"]))


if __name__ == "__main__":
    main()
