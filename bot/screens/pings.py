"""The messages that call someone: to a seat, to their turn, or to hear a result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.club.games.views import MatchView
from bot.model.terms import Player, Status
from bot.rules.seats import Seat, other
from bot.screens import status
from bot.screens.buttons import game_button, table_url
from bot.screens.localizer import Localizer, mention, relative
from bot.screens.parts import (
    Button,
    Link,
    Screen,
    Style,
    click_id,
    lines,
    notification,
    row,
    small,
)


def _ping(
    localizer: Localizer, key: str, match: MatchView, called: Sequence[Player], **details: object
) -> Screen:
    who = " ".join(map(mention, called))
    text = localizer(key, who=who, game=match.id, when=relative(match.deadline), **details)
    if match.status is Status.SEATING:
        button = game_button(localizer, "ready", match.id, Style.GO)
    else:
        button = game_button(localizer, "hand", match.id, Style.PRIMARY)
    return notification(text, row(button), pings=map(localizer.ping, called))


def ready_ping(localizer: Localizer, match: MatchView, absent: Sequence[Player]) -> Screen:
    key = "event-ping" if match.event_id and not match.tableless else "ping.ready"
    return _ping(localizer, key, match, absent, event=match.event_id)


def return_ping(localizer: Localizer, match: MatchView, absent: Sequence[Player]) -> Screen:
    return _ping(localizer, f"ping.{match.paused}", match, absent)


def turn_ping(
    localizer: Localizer, match: MatchView, seat: Seat, *, reminder: bool, closed: bool = False
) -> Screen:
    """`closed` says that a direct message was tried first."""
    key = "ping.reminder" if reminder else "ping.turn"
    ping = _ping(localizer, key, match, [match.players[seat]], name=match.players[other(seat)])
    return replace(ping, parts=(*ping.parts, f"-# {localizer('ping.closed')}")) if closed else ping


def direct_turn(localizer: Localizer, match: MatchView, seat: Seat, *, reminder: bool) -> Screen:
    """The bot's buttons work only in a server, so this has a link."""
    facts = {"game": match.id, "name": match.players[other(seat)], "when": relative(match.deadline)}
    text = localizer("ping.reminder" if reminder else "ping.turn", who=match.players[seat], **facts)
    return notification(text, row(Link(localizer("button.go-to-table"), table_url(match))))


def result_notice(
    localizer: Localizer,
    match: MatchView,
    absent: Sequence[Player],
    viewer: Seat | None = None,
    *,
    closed: bool = False,
) -> Screen:
    """For the channel, where it pings the `absent`; or a direct message to a `viewer`."""
    who = " ".join(map(mention, absent)) if viewer is None else match.players[viewer]
    score = status.score_line(localizer, match.players, match.view.score if match.view else (0, 0))
    return notification(
        lines(
            localizer("ping.over", who=who, game=match.id, score=score),
            status.ending_lines(localizer, match, viewer),
            small(localizer("ping.closed")) if closed else None,
        ),
        row(Link(localizer("button.go-to-table"), table_url(match))),
        pings=map(localizer.ping, absent),
    )


def seat_call(localizer: Localizer, match: MatchView, called: Sequence[Player]) -> Screen:
    return notification(
        lines(
            localizer("ping.seat", name=match.host, who=" ".join(map(mention, called))),
            small(status.terms_line(localizer, match)),
        ),
        row(
            game_button(localizer, "accept", match.id, Style.GO),
            Button(localizer("clubhouse.notify"), click_id("notify")),
        ),
        pings=map(localizer.ping, called),
    )
