"""The messages that call someone: to a seat, to their turn, or to hear a result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.club.games.views import MatchView
from bot.model.terms import Player, Status
from bot.model.wait import State
from bot.rules.seats import Seat, other
from bot.screens import status
from bot.screens.buttons import again_button, claim_button, game_button, table_url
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
    text = localizer(key, who=who, game=match.id, when=relative(match.wait.until), **details)
    if match.status is Status.SEATING and not match.is_friendly:
        buttons = row(game_button(localizer, "ready", match.id, Style.GO))
    else:
        buttons = row(claim_button(localizer, match), game_button(localizer, "hand", match.id, Style.PRIMARY))
    return notification(
        lines(text, status.went_back_line(localizer, match)), buttons, pings=map(localizer.ping, called)
    )


def ready_ping(localizer: Localizer, match: MatchView, absent: Sequence[Player]) -> Screen:
    key = "event-ping" if match.event_id and not match.tableless else "ping.ready"
    return _ping(localizer, "ping.to-deal" if match.is_friendly else key, match, absent, event=match.event_id)


def return_ping(localizer: Localizer, match: MatchView, absent: Sequence[Player]) -> Screen:
    return _ping(localizer, f"ping.{match.wait.state}", match, absent)


def _turn_key(match: MatchView) -> str:
    match match.wait.state:
        case State.OVERDUE:
            return f"ping.may-{status.claim_kind(match)}"
        case State.WARNED:
            return f"ping.warned-{status.claim_kind(match)}" if match.is_friendly else "ping.reminder"
    return "ping.turn"


def turn_ping(localizer: Localizer, match: MatchView, seat: Seat, *, closed: bool = False) -> Screen:
    """To the mover; or to the other, once they may claim. `closed`: a direct message was tried first."""
    ping = _ping(localizer, _turn_key(match), match, [match.players[seat]], name=match.players[other(seat)])
    return replace(ping, parts=(*ping.parts, f"-# {localizer('ping.closed')}")) if closed else ping


def direct_ping(localizer: Localizer, match: MatchView, seat: Seat) -> Screen:
    """The bot's buttons work only in a server, so this has a link."""
    facts = {"game": match.id, "name": match.players[other(seat)], "when": relative(match.wait.until)}
    text = localizer(_turn_key(match), who=match.players[seat], **facts)
    return notification(
        lines(text, status.went_back_line(localizer, match)),
        row(Link(localizer("button.go-to-table"), table_url(match))),
    )


def result_notice(
    localizer: Localizer, match: MatchView, seat: Seat, *, direct: bool = False, closed: bool = False
) -> Screen:
    """Tells one player how a game or a challenge ended: in the channel, or in a `direct` message."""
    player = match.player(seat)
    who, ending = (
        player if direct else mention(player),
        status.ending_lines(localizer, match, seat if direct else None),
    )
    if match.view:
        score = status.score_line(localizer, match.players, match.view.score)
        opening = localizer("ping.over", who=who, game=match.id, score=score)
    else:
        opening = localizer("ping.not-played", who=who, game=match.id)
    again = None if direct else again_button(localizer, match)
    return notification(
        lines(opening, ending, small(localizer("ping.closed")) if closed else None),
        row(again or (None if match.tableless else Link(localizer("button.go-to-table"), table_url(match)))),
        pings=() if direct else [localizer.ping(player)],
    )


def seat_ping(localizer: Localizer, match: MatchView, called: Sequence[Player]) -> Screen:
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
