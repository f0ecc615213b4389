"""The pages of /admin."""

from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from babel import Locale

from bot.club.games.views import MatchView
from bot.locales import LANGUAGES
from bot.model.event import Event
from bot.model.settings import Activity, SeasonLength, Server
from bot.model.terms import Pace, Place, Player
from bot.rules.ruleset import Code
from bot.screens.clubhouse.settings import choice, switch
from bot.screens.localizer import Localizer, full_date, relative
from bot.screens.names import escaped
from bot.screens.notices import confirmation, game_option
from bot.screens.parts import (
    Button,
    Option,
    Part,
    Screen,
    Section,
    Select,
    Separator,
    Source,
    Style,
    beside,
    click_id,
    dotted,
    first_few,
    lines,
    row,
    screen,
    small,
)
from bot.typed.zones import COMMON_ZONES, mirrored, zone_name

AUTOMATIC = "auto"  # no public language is chosen
MAX_CHANNELS = 25
MAX_NAMED = 15
HIDDEN = "hidden"  # beside each `Activity` that a member can be barred from

Restrictions = Mapping[str, Sequence[Player]]


def _languages(localizer: Localizer, chosen: str) -> Select:
    """Each language is named in that language, so that its readers can find it."""
    labels = {AUTOMATIC: localizer("setting-language.auto")} | {
        each: localizer("setting-language.named", language=Locale.parse(each).get_language_name())
        for each in LANGUAGES
    }
    options = tuple(Option(label, value, chosen=value == chosen) for value, label in labels.items())
    return Select(click_id("admin", "language"), localizer("setting-language"), options)


def _page_button(localizer: Localizer, page: str, style: Style = Style.PLAIN) -> Button:
    return Button(localizer(f"admin-page.{page}"), click_id(f"admin-{page}"), style)


def back_to_admin(localizer: Localizer) -> Button:
    return _page_button(localizer, "main")


def admin_screen(localizer: Localizer, server: Server) -> Screen:
    pages = ("games", "calendar", "bars")
    about = (f"**{localizer(f'admin-page.{page}')}** · {localizer(f'admin-about.{page}')}" for page in pages)
    return screen(
        lines(f"### {localizer('admin.title')}", *about),
        row(*(_page_button(localizer, page, Style.PRIMARY) for page in pages)),
        Separator(),
        row(_page_button(localizer, "export"), _page_button(localizer, "disqualify")),
        row(Button(localizer("season.close", season=server.season), click_id("season", server.season))),
    )


def games_screen(localizer: Localizer, server: Server, live: Sequence[MatchView]) -> Screen:
    channels = tuple(Option("", str(channel)) for channel in server.channels)
    games = tuple(game_option(localizer, match) for match in live)
    return screen(
        lines(f"### {localizer('admin-page.games')}", localizer("admin.channels")),
        Select(
            click_id("admin-channels"),
            localizer("admin.anywhere"),
            channels,
            0,
            MAX_CHANNELS,
            Source.CHANNELS,
        ),
        localizer("admin.defaults"),
        choice(localizer, "admin", "code", Code, server.code),
        choice(localizer, "admin", "pace", Pace, server.pace),
        _languages(localizer, server.language or AUTOMATIC),
        small(localizer("admin.void-about")),
        Select(click_id("void"), localizer("admin.void"), games) if games else None,
        row(switch(localizer, "admin", "follows_chat", on=server.follows_chat)),
        row(switch(localizer, "admin", "threads", on=server.threads), back_to_admin(localizer)),
    )


def friendly_offer(localizer: Localizer) -> Screen:
    """For a server that started before there was a friendly pace."""
    agree = Button(localizer("friendly-offer.agree"), click_id("admin", "pace", Pace.FRIENDLY), Style.GO)
    decline = Button(localizer("button.never-mind"), click_id("never-mind"))
    return screen(localizer("friendly-offer.question"), row(agree, decline))


def zone_label(zone: str, now: float) -> str:
    """A zone's name and its local time, by which a moderator notices a wrong zone."""
    return dotted(zone_name(zone), f"{datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M}")


def _zone_menu(localizer: Localizer, zones: Iterable[str], now: float, chosen: str | None = None) -> Select:
    options = tuple(
        Option(zone_label(zone, now), zone, chosen=zone == chosen) for zone in dict.fromkeys(zones)
    )
    return Select(click_id("admin", "time_zone"), localizer("calendar.zone-menu"), options[:25])


def zone_question(localizer: Localizer, zones: Sequence[str], now: float) -> Screen:
    return screen(localizer("calendar.which-zone"), _zone_menu(localizer, zones, now))


def zone_doubt(localizer: Localizer, zone: str, now: float) -> Screen:
    """Asks which side of Greenwich was meant."""
    name, hour = zone_label(zone, now).split(" · ")
    choices = (
        Button(zone_label(each, now), click_id("admin", "time_zone", each)) for each in (mirrored(zone), zone)
    )
    return screen(localizer("calendar.zone-doubt", zone=name, time=hour), row(*choices))


def calendar_screen(
    localizer: Localizer,
    server: Server,
    clubhouse: Place | None,
    due: tuple[float | None, float | None],
    now: float,
) -> Screen:
    """`due` has the time of the next digest, and of the season's end."""
    digest_at, season_ends_at = due
    role = (Option("", str(server.champion_role_id)),) if server.champion_role_id else ()
    where: Part | None = localizer("calendar.no-clubhouse")
    next_digest = localizer("calendar.digest-needs-clubhouse") if server.digest else None
    if clubhouse:
        take_down = Button(localizer("calendar.take-down"), click_id("admin-take-down"))
        where = beside(localizer("calendar.clubhouse", channel=f"<#{clubhouse.channel_id}>"), take_down)
        next_digest = small(localizer("calendar.next", when=relative(digest_at))) if digest_at else None
    zone, hour = zone_label(server.time_zone, now).split(" · ")
    return screen(
        f"### {localizer('admin-page.calendar')}",
        where,
        lines(
            localizer("calendar.zone", zone=escaped(zone), time=hour),
            small(localizer("calendar.fixed-zone")) if server.time_zone.startswith("Etc/") else None,
        ),
        _zone_menu(localizer, (server.time_zone, *COMMON_ZONES), now, server.time_zone),
        beside(
            localizer("calendar.daily-post"), switch(localizer, "admin", "daily_post", on=server.daily_post)
        ),
        beside(
            lines(localizer("calendar.digest"), next_digest),
            switch(localizer, "admin", "digest", on=server.digest),
        ),
        choice(localizer, "admin", "season_length", SeasonLength, server.season_length),
        small(localizer("calendar.season-ends", season=server.season, when=relative(season_ends_at)))
        if season_ends_at
        else None,
        small(localizer("calendar.role")),
        Select(click_id("admin-role"), localizer("calendar.no-role"), role, 0, 1, Source.ROLES),
        row(back_to_admin(localizer)),
    )


def moved_lines(localizer: Localizer, events: Sequence[Event]) -> str:
    """The weekly events that a change of settings has moved."""
    return lines(
        *(
            localizer("calendar.moved-next", event=event.id, channel=f"<#{event.next_channel_id}>")
            if event.next_channel_id
            else localizer(
                "calendar.moved",
                event=event.id,
                date=full_date(event.start),
                channel=f"<#{event.place.channel_id}>",
            )
            for event in events
        )
    )


def members_screen(localizer: Localizer, restricted: Restrictions) -> Screen:
    def named(players: Sequence[Player]) -> str:
        return first_few([localizer.name(each) for each in players], MAX_NAMED) or localizer("bars.nobody")

    known = {
        each.id: Option(localizer.label(each), str(each.id))
        for players in restricted.values()
        for each in players
    }
    return screen(
        lines(
            f"### {localizer('admin-page.bars')}",
            *(localizer(f"bars.{what}", names=named(players)) for what, players in restricted.items()),
        ),
        Select(click_id("admin-member", 0), localizer("bars.choose"), source=Source.MEMBERS),
        Select(click_id("admin-member", 1), localizer("bars.choose-listed"), tuple(known.values())[:25])
        if known
        else None,
        row(back_to_admin(localizer)),
    )


def member_screen(localizer: Localizer, player: Player, restricted: Container[str]) -> Screen:
    """Each decision has its own button, and so has its undoing."""

    def decision(what: str) -> Section:
        on = what in restricted
        target = click_id("admin-restrict", what, int(not on), player.id)
        if what == Activity.PLAYING and not on:
            target = click_id("admin-bar-ask", player.id)
        state = "on" if on else "off"
        return Section(
            localizer(f"restricted-{what}.{state}"),
            Button(localizer(f"restricted-{what}.{state}-button"), target),
        )

    return screen(
        f"### {localizer.name(player)}",
        *map(decision, (HIDDEN, *Activity)),
        row(Button(localizer("admin-page.main"), click_id("admin-bars"))),
    )


def bar_question(localizer: Localizer, player: Player) -> Screen:
    sure = click_id("admin-restrict", Activity.PLAYING, 1, player.id)
    return confirmation(localizer, localizer("bars.question", name=player), localizer("bars.sure"), sure)
