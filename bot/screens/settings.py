"""/preferences, /admin and /privacy."""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.club.games.views import MatchView
from bot.locales import LANGUAGES
from bot.model.settings import CardStyle, Challengers, Preferences, Server
from bot.model.terms import Pace, Player
from bot.rules.ruleset import Code
from bot.screens.localizer import Localizer, relative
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

SWITCHES = ("pings", "four_colours")
AUTOMATIC = "auto"  # the public language follows the server's own
MAX_CHANNELS = 25
MAX_HIDDEN_NAMED = 15
MAX_PLAIN_EXPORT = 5_000_000  # bytes; Discord takes 10 MB


def _choice(localizer: Localizer, prefix: str, setting: str, values: Iterable[str], chosen: str) -> Select:
    options = tuple(
        Option(localizer(f"setting-{setting}.{value}"), value, chosen=value == chosen) for value in values
    )
    return Select(click_id(prefix, setting), localizer(f"setting-{setting}"), options)


def _switch(localizer: Localizer, prefix: str, setting: str, *, on: bool) -> Button:
    label = localizer(f"setting-{setting}.{'on' if on else 'off'}")
    return Button(label, click_id(prefix, setting, int(not on)), Style.GO if on else Style.PLAIN)


def preferences_screen(localizer: Localizer, preferences: Preferences) -> Screen:
    return screen(
        lines(f"### {localizer('preferences.title')}", localizer("preferences.about")),
        row(*(_switch(localizer, "prefer", name, on=getattr(preferences, name)) for name in SWITCHES)),
        _choice(localizer, "prefer", "cards", CardStyle, preferences.cards),
        _choice(localizer, "prefer", "challengers", Challengers, preferences.challengers),
    )


def admin_screen(
    localizer: Localizer, server: Server, hidden: Sequence[Player], live: Sequence[MatchView]
) -> Screen:
    channels = tuple(Option("", str(channel)) for channel in server.channels)
    names = ", ".join(map(localizer.name, hidden[:MAX_HIDDEN_NAMED])) + (
        "…" if len(hidden) > MAX_HIDDEN_NAMED else ""
    )
    games = tuple(game_option(localizer, match) for match in live)
    return screen(
        lines(f"### {localizer('admin.title')}", localizer("admin.channels")),
        Select(
            click_id("admin-channels"),
            localizer("admin.anywhere"),
            channels,
            0,
            MAX_CHANNELS,
            Source.CHANNELS,
        ),
        localizer("admin.defaults"),
        _choice(localizer, "admin", "code", Code, server.code),
        _choice(localizer, "admin", "pace", Pace, server.pace),
        _choice(localizer, "admin", "language", (AUTOMATIC, *LANGUAGES), server.language or AUTOMATIC),
        row(
            _switch(localizer, "admin", "threads", on=server.threads),
            Button(localizer("season.close", season=server.season), click_id("season", server.season)),
        ),
        localizer("admin.hidden", names=names) if hidden else localizer("admin.none-hidden"),
        Select(click_id("admin-hide"), localizer("admin.hide"), source=Source.MEMBERS),
        small(localizer("admin.void-about")),
        Select(click_id("void"), localizer("admin.void"), games) if games else None,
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
