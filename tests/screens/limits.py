"""Discord's limits on one message, and the names that strain them most."""

from dataclasses import replace

import discord
from simcord.components import validate_message_state, walk_components

from bot.delivery.transport.layout import layout_of
from bot.delivery.transport.markup import Markup
from bot.locales import LANGUAGES
from bot.model.settings import CardStyle
from bot.model.terms import Player
from bot.screens.art.emojis import every_emoji
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture

# Each character of these takes two once it is escaped, or two UTF-16 units.
LONGEST_NAMES = ("*" * 32, "_" * 32, "🃏" * 32, "e\u0301\u0302" * 32, "𝔄" * 32)
LONGEST_PLAYERS = (Player(10**18 + 1, LONGEST_NAMES[0]), Player(10**18 + 2, LONGEST_NAMES[1]))
EVERY_LOCALIZER = [Localizer(language, style) for language in LANGUAGES for style in CardStyle]
EVERY_ID = Markup(dict.fromkeys(every_emoji(), 10**18), dict.fromkeys(("challenge", "hand", "learn"), 10**18))


def units(text):
    """Length as Discord may count it at worst."""
    return len(text.encode("utf-16-le")) // 2


def check_limits(screen):
    """Fail unless Discord would take this screen. Returns all of its text."""
    if screen.plain:
        assert units(layout_of(screen, Markup(), pictures=True, new=True).content) <= 2000
    undrawn = tuple(replace(part, draw=bytes) if isinstance(part, Picture) else part for part in screen.parts)
    _check(replace(screen, parts=undrawn), EVERY_ID, pictures=False)
    return _check(replace(screen, parts=undrawn), Markup(), pictures=True)


def _check(screen, markup, *, pictures):
    components = layout_of(screen, markup, pictures=pictures, new=False).view.to_components()
    validate_message_state(
        components,
        flags=discord.MessageFlags.components_v2.flag,
        content=None,
        embeds=[],
        poll=None,
        stickers=None,
    )
    parts = list(walk_components(components))
    text = "\n".join(part["content"] for part in parts if "content" in part)
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(parts) <= 40
    assert units(text) <= 4000
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for part in parts:
        assert units(part.get("label", "")) <= 80
        assert units(part.get("placeholder", "")) <= 150
        assert part["type"] != 1 or 1 <= len(part["components"]) <= 5
        assert "options" not in part or 1 <= len(part["options"]) <= 25
        for option in part.get("options", ()):
            assert max(units(option.get(key, "")) for key in ("label", "value", "description")) <= 100
        assert all(units(item["description"]) <= 1024 for item in part.get("items", ()))
    return text
