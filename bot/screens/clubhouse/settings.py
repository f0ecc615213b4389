"""/preferences and /privacy."""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.model.settings import CardStyle, Challengers, Preferences
from bot.screens.localizer import Localizer, relative
from bot.screens.parts import (
    Button,
    Download,
    Option,
    Screen,
    Select,
    Style,
    click_id,
    lines,
    row,
    screen,
    small,
)

SWITCHES = ("pings", "sounds", "direct", "plain_replies", "four_colours")
MAX_PLAIN_EXPORT = 5_000_000  # bytes; Discord takes 10 MB


def choice(localizer: Localizer, prefix: str, setting: str, values: Iterable[str], chosen: str) -> Select:
    options = tuple(
        Option(localizer(f"setting-{setting}.{value}"), value, chosen=value == chosen) for value in values
    )
    return Select(click_id(prefix, setting), localizer(f"setting-{setting}"), options)


def switch(localizer: Localizer, prefix: str, setting: str, *, on: bool) -> Button:
    label = localizer(f"setting-{setting}.{'on' if on else 'off'}")
    return Button(label, click_id(prefix, setting, int(not on)), Style.GO if on else Style.PLAIN)


def preferences_screen(localizer: Localizer, preferences: Preferences) -> Screen:
    switches = [switch(localizer, "prefer", name, on=bool(getattr(preferences, name))) for name in SWITCHES]
    return screen(
        lines(f"### {localizer('preferences.title')}", localizer("preferences.about")),
        row(*switches[:3]),
        row(*switches[3:]),
        choice(localizer, "prefer", "cards", CardStyle, preferences.cards),
        choice(localizer, "prefer", "challengers", Challengers, preferences.challengers),
    )


def privacy_screen(localizer: Localizer, stored: Mapping[str, Sequence[Any]]) -> Screen:
    kept = None
    if erased := stored.get("erasures"):
        kept = localizer("privacy.hash", when=relative(erased[0]["expires_at"]))
    if not stored.keys() - {"erasures"}:
        return screen(
            lines(
                f"### {localizer('privacy.title')}",
                localizer("privacy.nothing-else" if kept else "privacy.nothing"),
                kept,
                small(localizer("privacy.never")),
            )
        )
    counts = {name: len(stored.get(name, ())) for name in ("games", "backings")}
    return screen(
        lines(
            f"### {localizer('privacy.title')}",
            localizer("privacy.stored", **counts),
            kept,
            small(localizer("privacy.moderators")),
            small(localizer("privacy.never")),
        ),
        row(
            Button(localizer("button.export"), click_id("export")),
            Button(localizer("button.erase"), click_id("erase"), Style.DANGER),
        ),
    )


def export_screen(localizer: Localizer, stored: Mapping[str, Sequence[Any]]) -> Screen:
    content = json.dumps(stored, ensure_ascii=False, separators=(",", ":")).encode()
    download = Download("ecarte-data.json", content)
    if len(content) > MAX_PLAIN_EXPORT:
        download = Download("ecarte-data.json.gz", gzip.compress(content))
    return screen(localizer("privacy.exported"), download)
