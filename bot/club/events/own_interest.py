"""Whether a decision could improve the place of the organiser or the moderator who makes it.

Such a drop is refused. A cancellation, a bar, a void or a disqualification always takes effect, since there
may be nobody else to decide it, and so whoever decides gives up their own place.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from bot.club.events.formats import format_of
from bot.club.events.results import placings_of
from bot.model.event import Decided, Event, Pairing, Ruling, Stage


class Sanction(NamedTuple):
    """What is decided against others."""

    ruling: Ruling | None = None
    user_ids: Collection[int] = ()  # to whom the ruling applies
    voided: Collection[int] = ()  # games


def gains_by_cancelling(event: Event, decider_id: int) -> bool:
    """Only standings outlast a cancellation, with the games that are dealt."""
    own = event.number_of(decider_id)
    is_playing = any(each.dealt and own in each.numbers for each in event.live_pairings)
    has_points = any(each.number == own and each.points for each in placings_of(event))
    return format_of(event).has_standings and (is_playing or has_points)


def gains_by(event: Event, decider_id: int, sanction: Sanction) -> bool:
    own = event.number_of(decider_id)
    if own is None or decider_id in sanction.user_ids or event.stage is Stage.SIGN_UP:
        return False
    voided = [each for each in event.pairings if each.game_id in sanction.voided and each.winner != own]
    if event.stage is not Stage.RUNNING:
        escapes = any(own in each.numbers and each.decision is None for each in voided)
        improves = _rank(_after(event, sanction), own) < _rank(event, own)
        return improves or (escapes and format_of(event).has_standings)
    if any(own in each.numbers and _is_taken_back(event, each) for each in voided):
        return True
    held_back = {each.number for each in event.entrants if each.player.id in sanction.user_ids}
    if not format_of(event).has_bracket:  # where another pair's game only decides whom one meets
        held_back |= {
            number for each in voided for number in ([each.winner] if each.winner else each.numbers)
        }
    return any(format_of(event).are_rivals(event, own, other) for other in held_back - {own})


def _is_taken_back(event: Event, voided: Pairing) -> bool:
    return voided.decision is None or format_of(event).undone_by_void(event, voided) is not None


def _after(event: Event, sanction: Sanction) -> Event:
    """An event that is over, as the sanction would leave it."""
    entrants = (
        each._replace(ruling=sanction.ruling) if each.player.id in sanction.user_ids else each
        for each in event.entrants
    )
    pairings = (
        each._replace(voided=True, decision=Decided.VOID if _is_taken_back(event, each) else each.decision)
        if each.game_id in sanction.voided
        else each
        for each in event.pairings
    )
    return replace(event, entrants=tuple(entrants), pairings=tuple(pairings))


def _rank(event: Event, number: int) -> int:
    return next((each.place for each in placings_of(event) if each.number == number), len(event.entrants) + 1)
