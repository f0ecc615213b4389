"""Short messages: refusals, confirmations and lists of games."""

from collections.abc import Sequence
from dataclasses import replace

from bot.club.games.views import MatchView
from bot.model.errors import Refusal
from bot.model.event import Stake
from bot.model.terms import Player, Status
from bot.rules.seats import Seat, other
from bot.screens import status
from bot.screens.buttons import game_button, table_url
from bot.screens.localizer import Localizer
from bot.screens.names import escaped
from bot.screens.parts import (
    MAX_AS_BUTTONS,
    Accent,
    Button,
    Link,
    Option,
    Part,
    Row,
    Screen,
    Section,
    Select,
    Style,
    click_id,
    lines,
    notification,
    pick_one,
    row,
    screen,
    small,
)

MAX_LISTED = 10


def sentence(localizer: Localizer, key: str, /, **details: object) -> Screen:
    return screen(localizer(key, **details), accent=Accent.QUIET)


def replaced_screen(localizer: Localizer, prefix: str, game_id: int) -> Screen:
    """Replaces a panel or a view that no longer follows its game. The button `prefix` opens a new one."""
    return screen(
        localizer("replaced", game=game_id), row(game_button(localizer, prefix, game_id)), accent=Accent.QUIET
    )


def as_direct_message(localizer: Localizer, notice: Screen, url: str | None) -> Screen:
    """A ping with names for its mentions, and a link in the place of its buttons."""
    parts = (part for part in notice.silent.parts if not isinstance(part, Row))
    link = row(Link(localizer("button.go-to-table"), url)) if url else None
    return replace(notice, parts=tuple(filter(None, (*parts, link))), pings=())


def refusal_screen(localizer: Localizer, refusal: Refusal) -> Screen:
    return screen(localizer(f"refusal-{refusal.reason}", **refusal.details), accent=Accent.WARNING)


def void_announcement(localizer: Localizer, match: MatchView, moderator: Player) -> Screen:
    names = ", ".join(localizer.name(player) for player in (match.host, match.guest) if player)
    return notification(localizer("voided-by", moderator=moderator, game=match.id, names=names))


def confirmation(localizer: Localizer, question: str, label: str, custom_id: str) -> Screen:
    buttons = row(
        Button(label, custom_id, Style.DANGER), Button(localizer("button.never-mind"), click_id("never-mind"))
    )
    return screen(question, buttons, accent=Accent.WARNING)


def resign_question(localizer: Localizer, match: MatchView, seat: Seat, stake: Stake | None = None) -> Screen:
    if match.guest is None:
        question = localizer("resign-question.challenge", game=match.id)
    else:
        if match.view is None:
            stakes = "undealt"
        elif not match.can_be_lost_by[seat]:
            stakes = "unopened"
        else:
            stakes = "unrated" if match.unrated else "rated"
        question = localizer(f"resign-question.{stakes}", game=match.id, name=match.players[other(seat)])
    return confirmation(
        localizer,
        lines(question, localizer(f"resign-stake.{stake}", event=match.event_id) if stake else None),
        localizer("button.resign-sure"),
        click_id("resign-sure", match.id, int(match.can_be_lost_by[seat])),
    )


def void_question(localizer: Localizer, game_id: int, match: MatchView | None) -> Screen:
    """`match` is None if the moderator may not see the game."""
    shown = None
    if match:
        label, _, state, *_ = game_option(localizer, match)
        score = match.view and match.view.score
        shown = status.score_line(localizer, match.players, score) if score else escaped(label)
        shown = lines(
            f"**{shown}**",
            escaped(state or "") if match.status.live else status.ending_lines(localizer, match),
        )
    question = lines(shown, localizer("admin.void-question", game=game_id))
    return confirmation(localizer, question, localizer("button.void-sure"), click_id("void-sure", game_id))


def game_option(localizer: Localizer, match: MatchView) -> Option:
    second = localizer.label(match.guest) if match.guest else localizer("open-seat")
    label = localizer("game-option", game=match.id, first=localizer.label(match.host), second=second)
    if match.status is Status.PLAYING and match.view and match.view.turn is not None:
        score = "{}–{}".format(*match.view.score)
        state = localizer(
            "game-state.overdue" if match.wait.state.is_overdue else "game-state.playing",
            score=score,
            name=localizer.label(match.players[match.view.turn]),
        )
    else:
        state = localizer(f"game-state.{match.status}" if match.status.live else "game-state.over")
    return Option(label, str(match.id), state)


def game_chooser(
    localizer: Localizer, prefix: str, matches: Sequence[MatchView], note: str | None = None
) -> Screen:
    """Asks which of a member's games they mean. The answer is a click on `prefix` for that game."""
    options = tuple(game_option(localizer, match) for match in matches[:25])
    return screen(
        lines(localizer(f"which-game.{prefix}"), note),
        *pick_one(prefix, options, localizer("choose-game"), localizer(f"button.{prefix}")),
    )


def live_games(
    localizer: Localizer,
    matches: Sequence[MatchView],
    page: int,
    *,
    more: bool,
    seats: Sequence[Part | None] = (),
) -> Screen:
    if not matches:
        return screen(localizer("no-live-games"), *seats, accent=Accent.QUIET)
    listed = [
        f"[{localizer('game-number', game=match.id)}]({table_url(match)}) "
        + status.score_line(localizer, match.players, match.view.score if match.view else (0, 0))
        + (f"\n{small(localizer('hands-open'))}" if all(match.shows_hand) else "")
        for match in matches
    ]
    title = f"### {localizer('live-games')}"
    options = tuple(game_option(localizer, match) for match in matches)
    choosing: list[Part] = [
        lines(title, *listed),
        Select(click_id("watch"), localizer("choose-game-to-watch"), options),
    ]
    if len(matches) <= MAX_AS_BUTTONS:
        buttons = (game_button(localizer, "watch", match.id) for match in matches)
        choosing = [title, *map(Section, listed, buttons)]
    return screen(
        *choosing,
        row(
            Button(localizer("button.previous"), click_id("live", page - 1)) if page else None,
            Button(localizer("button.next"), click_id("live", page + 1)) if more else None,
        ),
        *seats,
    )
