"""/preferences, /admin and /privacy."""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from babel import Locale

from bot.club.games.views import MatchView
from bot.locales import LANGUAGES
from bot.model.settings import Activity, CardStyle, Challengers, Preferences, SeasonLength, Server
from bot.model.terms import Pace, Place, Player
from bot.rules.ruleset import Code
from bot.screens.localizer import Localizer, relative
from bot.screens.notices import game_option
from bot.screens.parts import (
    Button,
    Download,
    Option,
    Part,
    Screen,
    Select,
    Source,
    Style,
    beside,
    click_id,
    lines,
    row,
    screen,
    small,
)

SWITCHES = ("pings", "direct", "four_colours", "forced_cards")
AUTOMATIC = "auto"  # the public language follows the server's own
MAX_CHANNELS = 25
COMMON_ZONES = (
    "UTC", "Europe/London", "Europe/Paris", "Europe/Athens", "Europe/Moscow", "Africa/Lagos",
    "Africa/Johannesburg", "Asia/Dubai", "Asia/Kolkata", "Asia/Bangkok", "Asia/Singapore", "Asia/Tokyo",
    "Australia/Sydney", "Pacific/Auckland", "America/Los_Angeles", "America/Denver", "America/Chicago",
    "America/New_York", "America/Sao_Paulo",
)  # fmt: skip
MAX_HIDDEN_NAMED = 15
MAX_PLAIN_EXPORT = 5_000_000  # bytes; Discord takes 10 MB


def _choice(localizer: Localizer, prefix: str, setting: str, values: Iterable[str], chosen: str) -> Select:
    options = tuple(
        Option(localizer(f"setting-{setting}.{value}"), value, chosen=value == chosen) for value in values
    )
    return Select(click_id(prefix, setting), localizer(f"setting-{setting}"), options)


def _languages(localizer: Localizer, chosen: str) -> Select:
    """Each is named in itself, so that its readers can find it."""
    labels = {AUTOMATIC: localizer("setting-language.auto")} | {
        each: localizer("setting-language.named", language=Locale.parse(each).get_language_name())
        for each in LANGUAGES
    }
    options = tuple(Option(label, value, chosen=value == chosen) for value, label in labels.items())
    return Select(click_id("admin", "language"), localizer("setting-language"), options)


def _switch(localizer: Localizer, prefix: str, setting: str, *, on: bool) -> Button:
    label = localizer(f"setting-{setting}.{'on' if on else 'off'}")
    return Button(label, click_id(prefix, setting, int(not on)), Style.GO if on else Style.PLAIN)


def preferences_screen(localizer: Localizer, preferences: Preferences) -> Screen:
    switches = [_switch(localizer, "prefer", name, on=bool(getattr(preferences, name))) for name in SWITCHES]
    return screen(
        lines(f"### {localizer('preferences.title')}", localizer("preferences.about")),
        row(*switches[:2]),
        row(*switches[2:]),
        _choice(localizer, "prefer", "cards", CardStyle, preferences.cards),
        _choice(localizer, "prefer", "challengers", Challengers, preferences.challengers),
    )


def admin_screen(
    localizer: Localizer, server: Server, hidden: Sequence[Player], live: Sequence[MatchView]
) -> Screen:
    channels = tuple(Option("", str(channel)) for channel in server.channels)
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
        _languages(localizer, server.language or AUTOMATIC),
        row(
            _switch(localizer, "admin", "threads", on=server.threads),
            Button(localizer("season.close", season=server.season), click_id("season", server.season)),
        ),
        localizer("admin.hidden", names=_names(localizer, hidden))
        if hidden
        else localizer("admin.none-hidden"),
        Select(click_id("admin-hide"), localizer("admin.hide"), source=Source.MEMBERS),
        small(localizer("admin.void-about")),
        Select(click_id("void"), localizer("admin.void"), games) if games else None,
        row(
            *(
                Button(localizer(f"admin-page.{page}"), click_id(f"admin-{page}"), Style.PRIMARY)
                for page in ("rhythm", "bars")
            )
        ),
    )


def _names(localizer: Localizer, members: Sequence[Player]) -> str:
    return ", ".join(map(localizer.name, members[:MAX_HIDDEN_NAMED])) + "…" * (
        len(members) > MAX_HIDDEN_NAMED
    )


def _back_to_admin(localizer: Localizer) -> Button:
    return Button(localizer("admin-page.main"), click_id("admin-main"))


def calendar_screen(
    localizer: Localizer, server: Server, clubhouse: Place | None, due: tuple[float | None, float | None]
) -> Screen:
    """`due` has the time of the next digest, and of the season's end."""
    digest_at, season_ends_at = due
    zones = tuple(
        Option(zone, zone, chosen=zone == server.time_zone)
        for zone in dict.fromkeys((server.time_zone, *COMMON_ZONES))
    )
    role = (Option("", str(server.champion_role_id)),) if server.champion_role_id else ()
    where = (
        localizer("calendar.clubhouse", channel=f"<#{clubhouse.channel_id}>")
        if clubhouse
        else localizer("calendar.no-clubhouse")
    )
    return screen(
        f"### {localizer('admin-page.rhythm')}",
        beside(
            where, Button(localizer("calendar.take-down"), click_id("admin-take-down")) if clubhouse else None
        ),
        localizer("calendar.zone"),
        Select(click_id("admin", "time_zone"), localizer("calendar.zone-menu"), zones),
        beside(
            lines(
                localizer("calendar.digest"),
                small(localizer("calendar.next", when=relative(digest_at)))
                if digest_at and clubhouse
                else None,
            ),
            _switch(localizer, "admin", "digest", on=server.digest),
        ),
        _choice(localizer, "admin", "season_length", SeasonLength, server.season_length),
        small(localizer("calendar.season-ends", season=server.season, when=relative(season_ends_at)))
        if season_ends_at
        else None,
        localizer("calendar.role"),
        Select(click_id("admin-role"), localizer("calendar.no-role"), role, 0, 1, Source.ROLES),
        row(_back_to_admin(localizer)),
    )


def bars_screen(localizer: Localizer, barred: Mapping[Activity, Sequence[Player]]) -> Screen:
    parts: list[Part] = []
    for activity, members in barred.items():
        names = _names(localizer, members) or localizer("bars.nobody")
        parts.append(localizer(f"bars.{activity}", names=names))
        parts.append(Select(click_id("admin-bar", activity), localizer("bars.choose"), source=Source.MEMBERS))
    return screen(f"### {localizer('admin-page.bars')}", *parts, row(_back_to_admin(localizer)))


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
