"""What every panel has, whether or not cards are in play."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.club.events.context import EventContext
from bot.club.games.missed import MissedDeal
from bot.club.games.views import MatchView
from bot.model.errors import AlreadyPlayed, Stale, TooSoon
from bot.rules.seats import Seat, other
from bot.rules.views import PublicView
from bot.screens import status
from bot.screens.events.arena import arena_line
from bot.screens.game.missed import all_that_was_missed, needs_telling
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import Button, Part, Style, beside, click_id, lines, small
from bot.strategy.coach.hints import Hint

_WHY_STALE = {Stale: "stale-click", AlreadyPlayed: "already-played", TooSoon: "too-soon"}


class Extras(NamedTuple):
    """What a panel says besides its game."""

    lacks: tuple[str, ...] = ()  # permissions that the bot is missing in its channel
    stale: Stale | None = None  # why the click being answered did nothing
    hint: Hint | None = None
    newcomer: bool = False  # who is told each rule as it applies
    event: EventContext = EventContext()
    others_waiting: int = 0  # the player's other games in which it is their turn
    time_given: bool = False  # for this move
    opponent_is_here: bool = False
    rematch: MatchView | None = None
    missed: Sequence[MissedDeal] = ()
    is_back: bool = False  # after being away
    plain_replies: bool | None = None  # whether they are on, while the first one is being explained


def heading(localizer: Localizer, match: MatchView, seat: Seat, event: EventContext) -> str:
    score, opponent = match.view.score if match.view else (0, 0), match.players[other(seat)]
    first_line = localizer(
        "panel-heading",
        game=match.id,
        yours=score[seat],
        theirs=score[other(seat)],
        name=localizer.name(opponent),
    )
    if event.arena:
        return lines(first_line, small(arena_line(localizer, event.arena)))
    return lines(first_line, status.rubber_line(localizer, match, seat, event))


def news(narrator: Narrator, view: PublicView, extras: Extras) -> str:
    if needs_telling(extras.missed, is_back=extras.is_back):
        return all_that_was_missed(narrator, view, extras.missed, is_back=extras.is_back)
    return narrator.news(view)


def plain_replies_note(localizer: Localizer, match: MatchView, extras: Extras) -> Part | None:
    if extras.plain_replies is None:
        return None
    if not extras.plain_replies:
        return small(localizer("plain-replies.off"))
    stop = Button(localizer("plain-replies.stop"), click_id("own-replies", match.id))
    return beside(small(localizer("plain-replies.explained")), stop)


def notes(localizer: Localizer, match: MatchView, extras: Extras) -> str:
    return lines(
        status.went_back_line(localizer, match),
        small(localizer(_WHY_STALE[type(extras.stale)])) if extras.stale else None,
        status.lacks_line(localizer, extras.lacks),
    )


def onward(localizer: Localizer, extras: Extras) -> Part | None:
    if not extras.others_waiting:
        return None
    button = Button(localizer("button.watch-next"), click_id("next-turn"), Style.PRIMARY)
    return beside(localizer("others-waiting", count=extras.others_waiting), button)
