"""What a tour does not come upon by itself: overdue games, and events that are under way or past."""

import time
from pathlib import Path

from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.players import FIRST_MEMBER
from tests.support.loopback.shapes import Message
from tools.bench.stock import add_overdue_game
from tools.bench.tour import MODERATOR, ONLOOKER, Tour

ORGANISER, FIRST_ENTRANT = FIRST_MEMBER + 3, FIRST_MEMBER + 100
ENTRANTS = {"pool": 3, "knockout": 31, "arena": 64}  # the first seed has a bye, and so can be let back

# The member who waits, whether the late player was told of their turn, and the control to press.
OVERDUE = {
    "overdue": (FIRST_MEMBER + 10, True, "time"),
    "to win": (FIRST_MEMBER + 12, True, "claim"),
    "to call off": (FIRST_MEMBER + 14, False, "claim"),
}


async def prepare(database: Path, fake: FakeDiscord) -> None:
    """Overdue games are written before the start, since the bot takes three skipped days for an outage."""
    for waiting, told, _ in OVERDUE.values():
        await add_overdue_game(database, fake.channels[0], waiting, time.time(), told=told)


async def visit(tour: Tour, fake: FakeDiscord, past_arena_game: int) -> None:
    for occasion, (waiting, _, prefix) in OVERDUE.items():
        tour.occasion = occasion
        await tour.walk(await tour.command("hand", waiting), waiting, prefix)
    for kind in ENTRANTS:
        await _running_event(tour, fake, kind)
    await _knockout_to_its_result(tour, fake)
    await _weekly_event(tour)
    tour.occasion = "past arena"
    await tour.walk(await tour.command("admin", void=str(past_arena_game)), MODERATOR, "void-sure")


async def _running_event(tour: Tour, fake: FakeDiscord, kind: str) -> None:
    tour.occasion = f"{kind} of {ENTRANTS[kind]}"
    poster = await _begin(tour, fake, kind)
    await tour.walk(poster, FIRST_ENTRANT, "event-game")
    if kind == "knockout":
        await tour.walk(poster, ONLOOKER, "event-rounds", "event-round")
    await tour.walk(poster, ORGANISER, "event-drop", "event-drop-ask", "event-drop-sure", "event-undrop")
    copy = await tour.walk(await tour.command("event", ORGANISER), ORGANISER, "event-show", choice=-1)
    await tour.walk(copy, ORGANISER, "event-down")
    await tour.walk(copy, ORGANISER, "event-cancel", "event-cancel-sure")


async def _knockout_to_its_result(tour: Tour, fake: FakeDiscord) -> None:
    tour.occasion = "knockout to its result"
    poster = await _begin(tour, fake, "knockout")
    _winner, last, *others = _entrants("knockout")
    for entrant in others:
        await _untimed(fake, poster, entrant, "event-leave", "event-leave-sure")
    await tour.walk(poster, last, "event-leave", "event-leave-sure")


async def _weekly_event(tour: Tour) -> None:
    tour.occasion = "weekly"
    poster = await tour.command("event", ORGANISER, kind="arena", at="every Friday at 20:00")
    for prefix in ("event-skip", "event-last"):
        await tour.walk(poster, ORGANISER, "event-cancel", prefix)


async def _begin(tour: Tour, fake: FakeDiscord, kind: str) -> Message:
    """Returns the poster. The organiser leaves first, since an entrant may not drop a rival."""
    later = {} if kind == "pool" else {"at": "in 2 hours"}  # a pool starts when it is full
    poster = await tour.command("event", ORGANISER, kind=kind, **later)
    await _untimed(fake, poster, ORGANISER, "event-leave")
    *others, last = _entrants(kind)
    for entrant in others:
        await _untimed(fake, poster, entrant, "event-join")
    await tour.walk(poster, last, "event-join")
    if later:
        await tour.walk(poster, ORGANISER, "event-start", "event-start-sure")
    return poster


def _entrants(kind: str) -> range:
    return range(FIRST_ENTRANT, FIRST_ENTRANT + ENTRANTS[kind])


async def _untimed(fake: FakeDiscord, message: Message, user_id: int, *prefixes: str) -> None:
    """No time is skipped, or the entrants who are called to a game would miss it."""
    message = fake.messages.all[message.id]
    for prefix in prefixes:
        control = message.control(prefix)
        assert control, f"there is no {prefix} on {message.texts}"
        message = await (await fake.click(message, user_id, control)).shown
