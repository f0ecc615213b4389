"""The floor: a bare discord.py bot that answers each click with a move's three calls.

It sends what the real bot sent, through the same public interface: for each call it builds a
`LayoutView` from ready-made text and attaches a ready-made picture. It has no game and no database.
"""

import asyncio
import itertools
import logging
import os
import pickle
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

import discord
from discord import ui

from tests.support.loopback.child import point_at
from tests.support.loopback.shapes import Json

CALLS = "calls.pickle"


def _item(part: Json) -> ui.Item[ui.LayoutView]:
    match discord.ComponentType(part["type"]):
        case discord.ComponentType.container:
            return ui.Container(*map(_item, part["components"]), accent_colour=part["accent_color"])
        case discord.ComponentType.action_row:
            return ui.ActionRow(*map(_item, part["components"]))
        case discord.ComponentType.text_display:
            return ui.TextDisplay(part["content"])
        case discord.ComponentType.separator:
            return ui.Separator()
        case discord.ComponentType.section:
            return ui.Section(*map(_item, part["components"]), accessory=_item(part["accessory"]))
        case discord.ComponentType.media_gallery:
            (item,) = part["items"]
            return ui.MediaGallery(
                discord.MediaGalleryItem(item["media"]["url"], description=item["description"])
            )
        case discord.ComponentType.button:
            given: Json = {key: part[key] for key in ("custom_id", "url", "disabled") if key in part}
            return ui.Button(style=discord.ButtonStyle(part["style"]), **given, **_labelled(part))
    options = [discord.SelectOption(value=each["value"], **_labelled(each)) for each in part["options"]]
    given = {key: part[key] for key in ("custom_id", "placeholder", "max_values")}
    return ui.Select(options=options, **given)


def _labelled(part: Json) -> Json:
    emoji = part.get("emoji")
    return {
        "label": part.get("label"),
        "emoji": emoji and discord.PartialEmoji(name=emoji["name"], id=emoji["id"]),
    }


def _arguments(body: Json, pictures: dict[str, bytes]) -> Json:
    view = ui.LayoutView(timeout=None)
    (container,) = body["components"]
    if not pictures:  # any picture is one that the bot kept, by an id that means nothing here
        parts = [part for part in container["components"] if "items" not in part]
        container = container | {"components": parts}
    view.add_item(_item(container))
    view.stop()
    files = [discord.File(BytesIO(data), name) for name, data in pictures.items()]
    return {"view": view, "attachments": files} if files else {"view": view}


def main() -> None:
    discord.utils.setup_logging(level=logging.ERROR)
    point_at(int(sys.argv[1]))
    answers, edits = map(itertools.cycle, pickle.loads(Path(CALLS).read_bytes()))
    client = discord.AutoShardedClient(
        intents=discord.Intents(guilds=True),
        max_messages=None,
        allowed_mentions=discord.AllowedMentions.none(),
    )

    @client.event
    async def on_interaction(interaction: discord.Interaction[Any]) -> None:
        await interaction.response.edit_message(**_arguments(*next(answers)))
        for _ in ("the other panel", "the table"):
            await interaction.edit_original_response(**_arguments(*next(edits)))

    asyncio.run(client.start(os.environ["DISCORD_TOKEN"]))


if __name__ == "__main__":
    main()
