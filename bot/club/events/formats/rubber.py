"""A rubber: the best of three games between two. It starts from a challenge, then runs like any event."""

from bot.club.club import Caller, Change
from bot.club.events import publishing
from bot.club.events.bracket import beaten, bracket_of, bracket_progress
from bot.club.events.formats.base import Format
from bot.model.errors import Refusal
from bot.model.event import Entrant, Event, NextStep, Pairing, Stage
from bot.model.match import Match
from bot.model.terms import Place, Terms
from bot.rules.seats import BySeat
from bot.store import events

MAX_RUBBERS = 5  # for one member, since a rubber's games are outside the limit on games


class Rubber(Format):
    kind = "rubber"
    min_entrants = max_entrants = 2
    has_sign_up = False
    leave_question = "event-question.rubber"

    def progress(self, event: Event) -> NextStep:
        return bracket_progress(event)  # of a bracket with one bout

    def still_in(self, event: Event) -> set[int]:
        return super().still_in(event) - beaten(event)

    def score(self, event: Event) -> BySeat[int]:
        return bracket_of(event)[0][0].score


async def offer_rubber(change: Change, caller: Caller, place: Place, terms: Terms) -> int:
    """The id of the event, for the challenge that will be its first game."""
    await _check_room(change, caller)
    rubber = Event(
        place=place,
        kind="rubber",
        stage=Stage.OFFERED,
        organiser=caller.player,
        places=2,
        rubbers=True,
        terms=terms,
    )
    return (await events.insert(change.sql, rubber)).id


async def begin_rubber(change: Change, caller: Caller, event_id: int, first_game: Match) -> None:
    await _check_room(change, caller)
    await events.set_stage(change.sql, event_id, Stage.RUNNING)
    rubber = await publishing.find(change, caller.guild_id, event_id)
    await events.set_entrants(change.sql, rubber, (Entrant(0, player) for player in first_game.players))
    await events.add_pairing(change.sql, rubber, Pairing((1, 2), first_game.id))
    await publishing.publish(change, rubber)


async def _check_room(change: Change, caller: Caller) -> None:
    if await events.count_open(change.sql, caller.guild_id, caller.player.id, "rubber") >= MAX_RUBBERS:
        raise Refusal("too-many-rubbers", most=MAX_RUBBERS)
