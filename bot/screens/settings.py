"""/preferences, /admin and /privacy."""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.club.sheets import Sheet
from bot.locales import LANGUAGES
from bot.rules.ruleset import Code
from bot.screens.notices import game_option
from bot.screens.parts import (
    Button,
    Download,
    Option,
    Screen,
    Select,
    Source,
    Style,
    click_id,
    lines,
    row,
    screen,
    small,
)
from bot.screens.voice import Voice
from bot.store.settings import Challengers, Preferences, Server
from bot.store.terms import Pace, Player

SWITCHES = ("pings", "text_only", "four_colours")
AUTOMATIC = "auto"  # the public language follows the server's own
MOST_CHANNELS = 25
MOST_HIDDEN_NAMED = 15
LARGEST_PLAIN_EXPORT = 5_000_000  # bytes; Discord takes 10 MB


def _choice(voice: Voice, topic: str, setting: str, values: Iterable[str], chosen: str) -> Select:
    options = tuple(
        Option(voice(f"setting-{setting}.{value}"), value, chosen=value == chosen) for value in values
    )
    return Select(click_id(topic, setting), voice(f"setting-{setting}"), options)


def _switch(voice: Voice, topic: str, setting: str, *, on: bool) -> Button:
    label = voice(f"setting-{setting}.{'on' if on else 'off'}")
    return Button(label, click_id(topic, setting, int(not on)), Style.GO if on else Style.PLAIN)


def preferences_screen(voice: Voice, preferences: Preferences) -> Screen:
    return screen(
        lines(f"### {voice('preferences.title')}", voice("preferences.about")),
        row(*(_switch(voice, "prefer", name, on=getattr(preferences, name)) for name in SWITCHES)),
        _choice(voice, "prefer", "challengers", Challengers, preferences.challengers),
    )


def admin_screen(voice: Voice, server: Server, hidden: Sequence[Player], live: Sequence[Sheet]) -> Screen:
    channels = tuple(Option("", str(channel)) for channel in server.channels)
    names = ", ".join(map(voice.name, hidden[:MOST_HIDDEN_NAMED])) + (
        "…" if len(hidden) > MOST_HIDDEN_NAMED else ""
    )
    games = tuple(game_option(voice, sheet) for sheet in live)
    return screen(
        lines(f"### {voice('admin.title')}", voice("admin.channels")),
        Select(
            click_id("admin-channels"), voice("admin.anywhere"), channels, 0, MOST_CHANNELS, Source.CHANNELS
        ),
        voice("admin.defaults"),
        _choice(voice, "admin", "code", Code, server.code),
        _choice(voice, "admin", "pace", Pace, server.pace),
        _choice(voice, "admin", "language", (AUTOMATIC, *LANGUAGES), server.language or AUTOMATIC),
        row(
            _switch(voice, "admin", "threads", on=server.threads),
            Button(voice("season.close", season=server.season), click_id("season", server.season)),
        ),
        voice("admin.hidden", names=names) if hidden else voice("admin.none-hidden"),
        Select(click_id("admin-hide"), voice("admin.hide"), source=Source.MEMBERS),
        small(voice("admin.void-about")),
        Select(click_id("void"), voice("admin.void"), games) if games else None,
    )


def privacy_screen(voice: Voice, stored: Mapping[str, Sequence[Any]]) -> Screen:
    if not stored:
        return screen(
            lines(f"### {voice('privacy.title')}", voice("privacy.nothing"), small(voice("privacy.never")))
        )
    counts = {name: len(stored.get(name, ())) for name in ("games", "backings")}
    return screen(
        lines(
            f"### {voice('privacy.title')}", voice("privacy.stored", **counts), small(voice("privacy.never"))
        ),
        row(
            Button(voice("button.export"), click_id("export")),
            Button(voice("button.erase"), click_id("erase"), Style.DANGER),
        ),
    )


def export_screen(voice: Voice, stored: Mapping[str, Sequence[Any]]) -> Screen:
    content = json.dumps(stored, ensure_ascii=False, separators=(",", ":")).encode()
    download = Download("ecarte-data.json", content)
    if len(content) > LARGEST_PLAIN_EXPORT:
        download = Download("ecarte-data.json.gz", gzip.compress(content))
    return screen(voice("privacy.exported"), download)
