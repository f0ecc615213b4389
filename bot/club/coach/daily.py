"""/daily: a member's one try at their server's three deals of the day.

Each server has deals of its own, or a member could preview them in another. A try is stored in the
member's suits, and turned back into the day's own for the master and the coach.
"""

import asyncio
import json
import secrets
from functools import partial
from typing import NamedTuple

from bot.club.club import Caller, Change, Club
from bot.club.coach import daily_standings
from bot.club.days import GRACE, day_of
from bot.club.games.ahead import after_move
from bot.club.games.moves import refusal_of, was_played
from bot.club.work import Cost, WorkQueue
from bot.model.coaching import DailyTry
from bot.model.errors import AlreadyPlayed, Refusal, Stale
from bot.model.terms import DAY, Place
from bot.rules.actions import Action, IllegalAction
from bot.rules.game import Game
from bot.rules.record import read_record, write_record
from bot.rules.ruleset import Rules
from bot.rules.shuffle import new_seed
from bot.rules.views import SeatView, seat_view
from bot.store import dailies, erasures, settings
from bot.strategy.coach import duplicate
from bot.strategy.coach.duplicate import DEALS, PLAYER, SetDeal
from bot.strategy.coach.mistakes import Attempt, Mistake
from bot.strategy.coach.review import Decision, history, read_decisions, write_decisions
from bot.strategy.coach.suits import ORDERS, action_in, game_in, undoing


class DealView(NamedTuple):
    view: SeatView
    par: int | None  # what the master made with the same cards, once the deal is over


class MistakeView(NamedTuple):
    deal: int  # from 1
    view: SeatView
    decision: Decision


class TryView(NamedTuple):
    """What a member may know of their try."""

    day: int
    deals: list[DealView]  # those begun
    given_away: float | None  # once all are over
    shared: bool = False
    mistakes: tuple[MistakeView, ...] = ()  # once all are over, the costliest first


class _Played(NamedTuple):
    game: Game
    decisions: tuple[Decision, ...] = ()


def _read(tried: DailyTry) -> list[_Played]:
    return [
        _Played(read_record(each["record"]), read_decisions(each["decisions"]))
        for each in json.loads(tried.deals)
    ]


def _with(tried: DailyTry, played: list[_Played]) -> DailyTry:
    deals = [{"record": write_record(game), "decisions": write_decisions(made)} for game, made in played]
    return tried._replace(deals=json.dumps(deals, separators=(",", ":")))


async def begin(club: Club, work: WorkQueue, caller: Caller) -> TryView:
    """Today's try, begun if need be; or yesterday's, while it is unfinished and still open."""
    member, server = (caller.guild_id, caller.player.id), await club.server(caller.guild_id)
    day = day_of(server, club.now())
    late = await dailies.load_try(club.database.read, *member, day_of(server, club.now() - GRACE))
    if late and late.finished_at is None:
        return await view(club, caller, late.day)
    await _deal(club, work, caller, day, Rules(server.code))
    first, *_ = await _set_deals(club, caller.guild_id, day)
    async with club.change() as change:
        if await dailies.load_try(change.sql, *member, day) is None:
            if any(
                day <= (each.daily_day or 0) <= day + 2 for each in await erasures.of(change.sql, *member)
            ):
                raise Refusal("daily-tried")
            suits = secrets.choice(ORDERS)
            await settings.enrol(change.sql, caller.guild_id, caller.player)
            await dailies.save_try(
                change.sql, *member, _with(DailyTry(day, suits), [_Played(game_in(suits, first.start))])
            )
    return await view(club, caller, day)


async def _deal(club: Club, work: WorkQueue, caller: Caller, day: int, rules: Rules) -> None:
    """Make the day's deals, unless they are there. Members who come meanwhile wait for the same ones."""
    if await _set_deals(club, caller.guild_id, day):
        return
    async with work.turn(caller.player.id, Cost.REVIEW):
        if not await _set_deals(club, caller.guild_id, day):
            made = await asyncio.to_thread(duplicate.set_deals, new_seed(), rules)
            async with club.change() as change:
                await settings.add_server(change.sql, caller.guild_id)
                await dailies.add_deals(
                    change.sql, caller.guild_id, day, json.dumps(duplicate.write_deals(made))
                )


async def view(club: Club, caller: Caller, day: int) -> TryView:
    tried = await _own(club, caller, day)
    deals = [
        DealView(seat_view(game, PLAYER), deal.par if game.turn is None else None)
        for (game, _), deal in zip(_read(tried), await _set_deals(club, caller.guild_id, day), strict=False)
    ]
    mistakes = tuple(MistakeView(number, *mistake.shown()) for number, mistake in _mistakes(tried))
    return TryView(day, deals, tried.given_away, bool(tried.shared), mistakes)


def _mistakes(tried: DailyTry) -> list[tuple[int, Mistake]]:
    """Each with the number of its deal, the costliest first. None is given until all the deals are over."""
    found = (
        (number, Mistake(history(game)[decision.position], decision))
        for number, (game, decisions) in enumerate(_read(tried) if tried.finished_at else (), 1)
        for decision in decisions
        if decision.loss
    )
    return sorted(found, key=lambda each: -each[1].decision.loss)


async def try_again(
    club: Club, work: WorkQueue, caller: Caller, day: int, place: int, action: Action
) -> Attempt | None:
    """Judge another try at one of the mistakes. The day's result stays as it is."""
    _, mistake = _mistakes(await _own(club, caller, day))[place]
    return await work.run(caller.player.id, Cost.HINT, partial(mistake.attempt, action))


async def play(
    club: Club,
    work: WorkQueue,
    caller: Caller,
    day: int,
    at: tuple[int, int],
    action: Action,
    *,
    declares: bool,
    place: Place | None = None,
) -> None:
    """`at` is the deal's number and its move number. Raises `Stale` if the try is elsewhere.

    `place` is where the day's post may go, should this be the day's first finish.
    """
    tried = await _open(club, caller, day)
    *earlier, (game, _) = _read(tried)
    if at != (len(earlier) + 1, game.move_number) or game.turn is None:
        raise (
            AlreadyPlayed if at[0] == len(earlier) + 1 and was_played(game, at[1], PLAYER, action) else Stale
        )
    seed, back = (await _set_deals(club, caller.guild_id, day))[len(earlier)].seed, undoing(tried.suits)
    try:
        game = after_move(
            game_in(back, game), action_in(back, action), partial(duplicate.play, seed), declares=declares
        )
    except IllegalAction as error:
        raise refusal_of(error) from None
    decisions: tuple[Decision, ...] = ()
    if game.turn is None:
        decisions = await work.run(caller.player.id, Cost.HINT, partial(duplicate.players_decisions, game))
    played = [
        *earlier,
        _Played(game_in(tried.suits, game), tuple(each.in_suits(tried.suits) for each in decisions)),
    ]
    after = _with(tried, played)
    async with club.change() as change:
        if game.turn is None and len(played) == DEALS:
            lost = round(sum(decision.loss for each in played for decision in each.decisions), 3)
            points = sum(duplicate.points_made(each.game.deal.points) for each in played)
            after = after._replace(given_away=lost, points=points, finished_at=change.now)
            await dailies.extend_streak(change.sql, caller.guild_id, day)
            await daily_standings.note_finish(change, caller.guild_id, caller.player.id, day, place)
            change.touch(caller.guild_id)
        await _replace(change, caller, tried, after)


async def next_deal(club: Club, caller: Caller, day: int, number: int) -> None:
    """Nothing happens unless that deal is the next."""
    tried, deals = await _open(club, caller, day), await _set_deals(club, caller.guild_id, day)
    played = _read(tried)
    if played[-1].game.turn is None and number == len(played) + 1 <= DEALS:
        dealt = _Played(game_in(tried.suits, deals[len(played)].start))
        async with club.change() as change:
            await _replace(change, caller, tried, _with(tried, [*played, dealt]))


async def set_shared(club: Club, caller: Caller, day: int, *, shared: bool) -> None:
    async with club.change() as change:
        tried = await dailies.load_try(change.sql, caller.guild_id, caller.player.id, day)
        if tried is None or tried.finished_at is None:
            raise Refusal("nothing-to-share")
        if shared and tried.shared:
            raise Refusal("already-shared")
        await dailies.save_try(change.sql, caller.guild_id, caller.player.id, tried._replace(shared=shared))


async def is_in_mid_deal(club: Club, user_id: int) -> bool:
    """Whether a member is in the middle of a daily deal, in any server."""
    earliest_anywhere = int((club.now() - GRACE) // DAY) - 1
    for guild_id, tried in await dailies.open_tries(club.database.read, user_id, earliest_anywhere):
        if _read(tried)[-1].game.turn is not None and not await is_closed(club, guild_id, tried.day):
            return True
    return False


async def is_closed(club: Club, guild_id: int, day: int) -> bool:
    return day < day_of(await club.server(guild_id), club.now() - GRACE)


async def _own(club: Club, caller: Caller, day: int) -> DailyTry:
    if tried := await dailies.load_try(club.database.read, caller.guild_id, caller.player.id, day):
        return tried
    raise Refusal("daily-untried")


async def _open(club: Club, caller: Caller, day: int) -> DailyTry:
    tried = await _own(club, caller, day)
    if tried.finished_at is None and await is_closed(club, caller.guild_id, day):
        raise Refusal("daily-over")
    return tried


async def _replace(change: Change, caller: Caller, before: DailyTry, after: DailyTry) -> None:
    member = caller.guild_id, caller.player.id
    if await dailies.load_try(change.sql, *member, before.day) != before:  # another click came first
        raise AlreadyPlayed if await dailies.load_try(change.sql, *member, before.day) == after else Stale
    await dailies.save_try(change.sql, *member, after)


async def _set_deals(club: Club, guild_id: int, day: int) -> list[SetDeal]:
    return duplicate.read_deals(
        json.loads(await dailies.load_deals(club.database.read, guild_id, day) or "[]")
    )
