"""The messages that call someone: to a challenge, to a seat, to their turn, or to hear a result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.club.events.context import EventContext
from bot.club.games.missed import MissedDeal
from bot.club.games.views import MatchView
from bot.model.terms import Player, Status
from bot.model.wait import State
from bot.rules.deal import Phase
from bot.rules.seats import Seat, other
from bot.screens import status
from bot.screens.buttons import again_button, claim_button, game_button, gift_button, onward_button
from bot.screens.game import staging
from bot.screens.game.headlines import story_line
from bot.screens.game.missed import news_in_brief, points_of
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer, mention, relative
from bot.screens.parts import (
    Button,
    Picture,
    Row,
    Screen,
    Style,
    click_id,
    dotted,
    lines,
    notification,
    row,
    small,
    spaced,
)


def is_about_a_turn(match: MatchView, seat: Seat) -> bool:
    """By turns, the first word that reaches a player is of their turn, however late: it starts their time."""
    state = match.wait.state
    if match.view is None or seat != match.view.turn:
        return False
    first_word = state.is_late and match.terms.pace.by_turns and not match.mover_was_told
    return state is State.TURN or first_word or (state is State.INTERRUPTED and not match.event_id)


def wait_ping(
    localizer: Localizer, match: MatchView, seats: Sequence[Seat], missed: Sequence[MissedDeal]
) -> Screen:
    """`missed` is what the first of these players has not seen, as far as anyone may know it."""
    called, seat = [match.players[each] for each in seats], seats[0]
    facts = {"who": " ".join(map(mention, called)), "game": match.id, "name": match.players[other(seat)]}
    if match.view and is_about_a_turn(match, seat):
        deal = match.view.deal
        news = news_in_brief(Narrator(localizer, match.players), match.view, missed)
        task = "leading" if deal.phase is Phase.PLAYING and not deal.lead else deal.phase
        asked = localizer(f"ping-turn.{task}", **facts)
        text = lines(spaced(news, asked), small(localizer("ping.which", **facts)))
    else:
        text = localizer(_key(match, seat), when=relative(match.wait.until), event=match.event_id, **facts)
    return notification(
        lines(text, status.went_back_line(localizer, match)),
        _buttons(localizer, match, seat),
        pings=map(localizer.ping, called),
    )


def _key(match: MatchView, seat: Seat) -> str:
    state, outcome = match.wait.state, "win" if match.lateness_loses else "call-off"
    if match.status is Status.SEATING and state.is_call:
        timed = "event-ping" if match.event_id and not match.tableless else "ping.ready"
        return "ping.to-deal" if match.is_friendly else timed
    if state is State.WARNED:
        return f"ping.warned-{outcome}" if match.is_friendly else "ping.reminder"
    if state is State.OVERDUE:
        return f"ping.may-{outcome}"
    if state is State.LAPSING:
        return "ping.lapsing-mover" if seat in match.wait.seats else f"ping.lapsing-{outcome}"
    return "ping.called" if state.is_call else f"ping.{state}"


def _buttons(localizer: Localizer, match: MatchView, seat: Seat) -> Row | None:
    if match.status is Status.OFFERED:
        return row(
            game_button(localizer, "accept", match.id, Style.GO), game_button(localizer, "decline", match.id)
        )
    hand = game_button(localizer, "hand", match.id, Style.PRIMARY)
    if match.wait.state is State.NO_CHANNEL:
        return row(hand)
    if match.status is Status.SEATING and not match.is_friendly:
        return row(game_button(localizer, "ready", match.id, Style.GO))
    if match.wait.state.is_overdue and seat not in match.wait.seats:
        return row(claim_button(localizer, match), gift_button(localizer, match), hand)
    return row(hand)


def bare_ping(localizer: Localizer, match: MatchView, seat: Seat) -> Screen:
    """A ping for a turn that mentions the player and has no member's name in it."""
    player = match.players[seat]
    return notification(
        localizer("ping.bare", who=mention(player), game=match.id),
        row(game_button(localizer, "hand", match.id, Style.PRIMARY)),
        pings=[localizer.ping(player)],
    )


def with_closed_note(localizer: Localizer, ping: Screen) -> Screen:
    """Adds why the ping is in the channel: a direct message was refused."""
    return replace(ping, parts=(*ping.parts, f"-# {localizer('ping.closed')}"))


def result_ping(
    localizer: Localizer, match: MatchView, seat: Seat, missed: Sequence[MissedDeal], event: EventContext
) -> Screen:
    """Tells one player how a game or a challenge ended, with any points that they have not seen scored."""
    player, ending = match.player(seat), status.ending_lines(localizer, match)
    if match.view is None:
        opening = localizer("ping.not-played", who=mention(player), game=match.id)
        return notification(
            lines(opening, ending), row(again_button(localizer, match)), pings=[localizer.ping(player)]
        )
    narrator = Narrator(localizer, match.players)
    score = status.score_line(localizer, match.players, match.view.score)
    points = [(each.number, points_of(narrator, each)) for each in missed]
    picture = staging.picture(localizer, staging.public_scene(narrator, match.view))
    return notification(
        lines(
            localizer("ping.over", who=mention(player), game=match.id, score=score),
            ending,
            story_line(localizer, match),
            status.rubber_line(localizer, match, seat, event),
            status.head_to_head_line(localizer, match),
            *(
                small(dotted(localizer("deal-number", number=number), text))
                for number, text in points
                if text
            ),
        ),
        picture if isinstance(picture, Picture) and match.status is Status.FINISHED else None,
        row(onward_button(localizer, match)),
        pings=[localizer.ping(player)],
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
