"""Where a match stands, in words: its terms, its clock, and how it ended."""

from bot.club.events.context import EventContext
from bot.club.games.views import MatchView
from bot.club.standings.eligibility import RATED_GAMES_A_DAY
from bot.model.terms import Player, Status, Unrated
from bot.model.wait import End, EndReason, State
from bot.rules.game import Ending
from bot.rules.ruleset import GAME_POINTS, Rules
from bot.rules.seats import SEATS, BySeat, Seat, other
from bot.rules.views import PublicView
from bot.screens.localizer import Localizer, relative, signed
from bot.screens.parts import dotted, lines, small

_UNACCEPTED = (Status.OFFERED, Status.DECLINED, Status.CANCELLED, Status.EXPIRED)


def number_line(localizer: Localizer, match: MatchView) -> str:
    """The game's number, and its event's. A rubber is no event until it is accepted."""
    in_event = match.event_id and match.status not in _UNACCEPTED
    return dotted(
        localizer("game-number", game=match.id),
        localizer("event-number", event=match.event_id) if in_event else None,
    )


def choices_line(localizer: Localizer, rules: Rules, *, usual: bool = False) -> str:
    """Without `usual`, it leaves out club rules and the game to five."""
    return dotted(
        localizer(f"rules.{rules.code}") if usual or rules.parlour else None,
        localizer("trumping-optional") if rules.trumping_optional else None,
        localizer("game-to", target=rules.target) if usual or rules.target != GAME_POINTS else None,
    )


def terms_line(localizer: Localizer, match: MatchView, *, usual: bool = False, pace: bool = True) -> str:
    timing = localizer(f"pace.{match.terms.pace}") if pace else None
    return dotted(
        number_line(localizer, match),
        choices_line(localizer, match.terms.rules, usual=usual),
        localizer(f"level.{match.level}") if match.level else timing,
        localizer(f"unrated.{match.unrated}", most=RATED_GAMES_A_DAY)
        if match.unrated
        else localizer("rated"),
    )


def lacks_line(localizer: Localizer, lacks: tuple[str, ...]) -> str | None:
    names = ", ".join(localizer(f"permission.{name}") for name in lacks)
    return small(localizer("bot-lacks", permissions=names)) if lacks else None


def went_back_line(localizer: Localizer, match: MatchView) -> str | None:
    if not match.went_back:
        return None
    return localizer("went-back.unrated" if match.unrated is Unrated.RESTORED else "went-back.game")


def score_line(localizer: Localizer, players: BySeat[Player], score: BySeat[int]) -> str:
    return localizer(
        "score",
        first=localizer.name(players[0]),
        second=localizer.name(players[1]),
        first_score=score[0],
        second_score=score[1],
    )


def clock_line(localizer: Localizer, match: MatchView) -> str | None:
    """A running clock is small print. A friendly game shows none until its warning."""
    state, seats, until, *_ = match.wait
    when = relative(until)
    if state.is_call:
        return localizer("paused.called", name=_awaited(localizer, match), when=when)
    if state.is_overdue:
        return _overdue_line(localizer, match)
    if not state.clock_runs:
        return localizer(f"paused.{state}", when=when)
    if not match.is_friendly:
        return None if match.is_practice else small(localizer("time-runs-out", when=when))
    if state is State.TURN:
        return None
    key = "warned.win" if match.lateness_loses else "warned.call-off"
    return small(localizer(key, name=match.players[other(seats[0])], when=when))


def _overdue_line(localizer: Localizer, match: MatchView) -> str:
    """What the waiting player gets by ending an overdue game, or why it is no win."""
    kind = "win" if match.lateness_loses else "untold" if match.mover_has_opened else "call-off"
    (seat,) = match.wait.seats
    mover, waiting = match.players[seat], match.players[other(seat)]
    return localizer(f"overdue.{kind}", when=relative(match.wait.until), mover=mover, name=waiting)


def turn_line(localizer: Localizer, match: MatchView, view: PublicView) -> str:
    assert view.turn is not None
    return localizer(f"turn-of.{view.deal.phase}", name=match.players[view.turn])


def ending_lines(localizer: Localizer, match: MatchView, viewer: Seat | None = None) -> str:
    """How a match ended, with its rating changes. A `viewer` is spoken to."""
    outcome = match.view.outcome if match.view else None
    assert match.end is not None
    reason, _, blamed = match.end
    both = {"host": match.host, "guest": match.guest or match.host}
    if match.paired_into:
        return localizer("ended.paired", host=match.host, game=match.paired_into)
    if match.event_id and match.status is Status.UNATTENDED and not match.tableless:
        return _forfeit_line(localizer, match, match.end)
    if match.event_id and match.status is Status.ABANDONED and match.view is None:
        return localizer("event-game-ended.called-off")
    if reason is EndReason.ABSENT:
        return localizer(
            "ended.unattended", names=localizer.names(match.players[each] for each in blamed), **both
        )
    if reason in (EndReason.WITHDREW, EndReason.UNOPENED, EndReason.UNTOLD):
        return localizer(f"ended.{reason}", name=match.players[blamed[0]], **both)
    if match.status is Status.ABANDONED and match.is_friendly:
        return localizer("ended.unfinished")
    if match.guest is None and match.status in (Status.EXPIRED, Status.CANCELLED):
        return localizer(f"ended.seat-{match.status}", host=match.host)
    if match.status is not Status.FINISHED or outcome is None:
        return localizer(f"ended.{match.status}", **both)
    how = "claim" if match.is_friendly and outcome.by is Ending.TIMEOUT else outcome.by
    winner, loser = match.players[outcome.winner], match.players[other(outcome.winner)]
    whose = "won-by" if viewer is None else "you-won-by" if viewer == outcome.winner else "you-lost-by"
    value = localizer(f"value.v{outcome.value}")
    ratings = [
        localizer("rating-change", name=player, rating=rating.rating, change=signed(rating.change))
        if seat != viewer
        else localizer("you-rating-change", rating=rating.rating, change=signed(rating.change))
        for seat, player, rating in zip(SEATS, match.players, match.ratings or (), strict=False)
        if viewer in (None, seat)
    ]
    return lines(localizer(f"{whose}.{how}", winner=winner, loser=loser, value=value), dotted(*ratings))


def value_line(localizer: Localizer, view: PublicView) -> str | None:
    """Why a win counts as it does."""
    if view.outcome is None:
        return None
    return localizer(
        f"value-why.v{view.outcome.value}" if view.rules.target == GAME_POINTS else "value-why.long"
    )


def head_to_head_line(localizer: Localizer, match: MatchView, viewer: Seat | None = None) -> str | None:
    if match.status is not Status.FINISHED or (wins := match.head_to_head) is None:
        return None
    ahead = max(SEATS, key=wins.__getitem__)
    key = "level" if wins[0] == wins[1] else "you" if ahead == viewer else "other"
    return localizer(f"head-to-head.{key}", name=match.players[ahead], more=max(wins), fewer=min(wins))


def rubber_line(localizer: Localizer, match: MatchView, seat: Seat, event: EventContext) -> str | None:
    if event.rubber is None:
        return None
    state = "score" if event.rubber_winner is None else "won" if event.rubber_winner == seat else "lost"
    games = {"yours": event.rubber[seat], "theirs": event.rubber[other(seat)]}
    return localizer(f"panel-rubber.{state}", name=match.players[other(seat)], **games)


def _forfeit_line(localizer: Localizer, match: MatchView, end: End) -> str:
    if len(end.blamed) != 1:
        return localizer("event-game-ended.neither", first=match.host, second=match.guest)
    how, (loser,) = "withdrawn" if end.reason is EndReason.WITHDREW else "forfeit", end.blamed
    return localizer(
        f"event-game-ended.{how}", winner=match.players[other(loser)], loser=match.players[loser]
    )


def sit_down_line(localizer: Localizer, match: MatchView) -> str:
    if match.is_friendly:
        return localizer("awaiting-either", when=relative(match.wait.until))
    key = "arena.ready" if match.tableless else "event-awaiting-ready" if match.event_id else "awaiting-ready"
    return localizer(key, names=_awaited(localizer, match), when=relative(match.wait.until))


def _awaited(localizer: Localizer, match: MatchView) -> str:
    return localizer.names(match.players[seat] for seat in match.wait.seats)
