"""An event's screens at every stage: within Discord's limits, and true to its bracket."""

import random
from dataclasses import replace
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from bot.club.events.bracket import bracket_of
from bot.club.events.context import arena_place
from bot.club.events.formats import format_of
from bot.club.games.views import match_view
from bot.club.standings.league import League, Line
from bot.model import transitions
from bot.model.event import Decided, Entrant, Event, Pairing, Stage
from bot.model.happenings import Called, ClockRang, Left, Offered, Outage, SatDown
from bot.model.match import Match
from bot.model.settings import CardStyle
from bot.model.terms import Place, Player, Terms
from bot.rules.cards import Card
from bot.screens.events import announcements, bracket, menu, questions
from bot.screens.events.arena import arena_screen, league_screen
from bot.screens.events.poster import poster_screen
from bot.screens.game import pings
from bot.screens.game.lobby import lobby_screen
from bot.screens.localizer import Localizer
from tests.screens.limits import EVERY_LOCALIZER, LONGEST_NAMES, LONGEST_PLAYERS, check_limits

BIG = 10**18
LACKS = ("view_channel", "send_messages_in_threads", "attach_files")
# Each sign is escaped, and the marks on it take no room: the most that a name can come to.
LONGEST = "*\U000e0100" * 12 + "*" * 8


def event_of(kind, entrants, name="p{}", *, rubbers=False):
    cut = Card("TH") if kind == "pool" else None
    return Event(
        id=10**9, place=Place(BIG, BIG, "en"), poster_id=BIG, kind=kind, stage=Stage.RUNNING, places=32,
        organiser=Player(BIG, name.format(0)), rubbers=rubbers or kind == "rubber", terms=Terms(),
        entrants=tuple(Entrant(n, Player(BIG + n, name.format(n)), cut) for n in range(1, entrants + 1)),
        deadline=2e9,
    )  # fmt: skip


def course_of(event, decide):
    """The event as each game is called or decided, to its end."""
    while not (progress := format_of(event).progress(event)).over:
        called = (Pairing(due.numbers, 10**9 + len(event.pairings) + n) for n, due in enumerate(progress.due))
        yield (event := replace(event, pairings=(*event.pairings, *called)))
        live = event.live_pairings[0]
        decided = live._replace(**dict(zip(("decision", "winner"), decide(live.numbers), strict=True)))
        event = replace(event, pairings=tuple(decided if each == live else each for each in event.pairings))
    yield replace(event, stage=Stage.FINISHED, winner=progress.winner)


def by_chance(seed):
    rng = random.Random(seed)
    return lambda numbers: rng.choice(
        [
            (Decided.ABSENCE, None),
            *((how, n) for how in (Decided.PLAYED, Decided.ABSENCE) for n in numbers),
        ]
    )


def by_seed(numbers):
    return Decided.PLAYED, min(numbers)


def check_event(localizer, event):
    check_limits(poster_screen(localizer, event, LACKS))
    check_limits(menu.private_copy(localizer, event))
    if event.kind == "knockout" and event.pairings:
        check_limits(bracket.round_screen(localizer, event, bracket.current_round(event)))


@pytest.mark.parametrize(
    "localizer", EVERY_LOCALIZER, ids=lambda localizer: f"{localizer.language}-{localizer.text_only}"
)
@pytest.mark.parametrize(
    "name", [LONGEST, LONGEST_NAMES[0], LONGEST_NAMES[2]], ids=["marks", "signs", "emoji"]
)
def test_every_screen_of_an_event_fits_with_the_longest_names(localizer, name):
    for kind, entrants in (("knockout", 32), ("pool", 3), ("rubber", 2)):
        fresh = event_of(kind, entrants, name)
        course = list(course_of(fresh, by_chance(len(name))))
        for event in course[:: 1 if entrants < 4 else 3] + course[-1:]:
            check_event(localizer, event)
        for stage in (Stage.CANCELLED, Stage.LAPSED, Stage.ABANDONED):
            check_event(localizer, replace(course[0], stage=stage))
        for stage in () if kind == "rubber" else (Stage.SIGN_UP, Stage.CANCELLED, Stage.LAPSED):
            check_event(localizer, replace(fresh, stage=stage))
        for screen in (announcements.result, questions.leave_question, questions.cancel_question):
            check_limits(screen(localizer, course[-1]))
        check_limits(menu.menu_screen(localizer, [replace(fresh, id=10**9 + n) for n in range(25)]))
    absent = event_of("knockout", 32, name)
    *_, end = course_of(absent, lambda numbers: (Decided.ABSENCE, numbers[0]))
    check_limits(bracket.round_screen(localizer, end, 1))
    *_, endless = course_of(event_of("pool", 3, name), lambda numbers: (Decided.ABSENCE, numbers[1]))
    assert len(endless.pairings) == 20
    check_event(localizer, endless)


@pytest.mark.parametrize("localizer", EVERY_LOCALIZER[::2], ids=lambda localizer: localizer.language)
def test_a_table_names_its_event_once_there_is_one(localizer):
    host, guest = LONGEST_PLAYERS
    new = Match(
        place=Place(BIG, BIG, "en"), host=host, guest=guest, terms=Terms(), event_id=4321, created_at=0
    )
    offered, called = (transitions.after(new, each, 0) for each in (Offered(), Called()))
    one_there = transitions.after(called, SatDown(1, 0, "1"), 0)
    for match, ending in product((offered, called, one_there), (Outage(0), Left(0), Left(1), ClockRang())):
        table = lobby_screen(localizer, match_view(transitions.after(match, ending, match.wait.until)), ())
        assert (localizer("event-number", event=4321) in check_limits(table)) == (match is not offered)
    assert "4321" in check_limits(pings.wait_ping(localizer, match_view(called), (0, 1), ()))


def test_the_text_form_tells_each_round_with_names_and_seeds():
    course = list(course_of(event_of("knockout", 5, rubbers=True), by_seed))
    first, second, final = (check_limits(bracket.round_screen(Localizer(), course[3], n)) for n in (1, 2, 3))

    assert first.splitlines()[:5] == [
        "### Quarter-finals",
        "- **p1 (1)** has a bye",
        "- **p4 (4)** beat p5 (5) 2–0",
        "- **p2 (2)** has a bye",
        "- **p3 (3)** has a bye",
    ]
    assert "- p2 (2) against p3 (3) · 1–0 · Game 1000000003" in second
    assert "- Still to be decided" in final


def test_the_key_names_every_number_and_strikes_out_the_beaten():
    *_, end = course_of(event_of("knockout", 4), by_seed)

    assert bracket.key(Localizer(style=CardStyle.EMOJIS), end).split() == [
        "**1**",
        "p1",
        "**2**",
        "~~p2~~",
        "**3**",
        "~~p3~~",
        "**4**",
        "~~p4~~",
    ]


def test_the_picture_follows_every_result_and_every_name_that_can_be_drawn():
    named, renamed, undrawn, other_undrawn = (
        list(course_of(event_of("knockout", 5, name), by_seed)) for name in ("p{}", "q{}", "名{}", "前{}")
    )
    pictures = [bracket.picture(Localizer(), event) for event in named]

    assert len({each.name for each in pictures}) == len({each.draw() for each in pictures}) == len(named) == 5
    assert pictures[0].draw() != bracket.picture(Localizer(), renamed[0]).draw()
    assert bracket.picture(Localizer(), undrawn[-1]) == bracket.picture(Localizer(), other_undrawn[-1])
    assert bracket.picture(Localizer(style=CardStyle.TEXT), named[0]) is None


def test_a_bracket_of_32_is_about_square_so_that_a_phone_shows_it_at_full_width():
    event = next(course_of(event_of("knockout", 32), by_seed))
    width, height = Image.open(BytesIO(bracket.picture(Localizer(), event).draw())).size

    assert len(bracket_of(event)[0]) == 16
    assert height <= 1.1 * width


@pytest.mark.parametrize("localizer", EVERY_LOCALIZER)
def test_a_full_arena_is_within_the_limits_at_every_stage(localizer):
    event = replace(event_of("arena", 64, LONGEST), places=64, minutes=360, ends_at=2e9)
    live = tuple(Pairing((n, n + 1), 10**9 + n) for n in range(1, 64, 2))
    won = tuple(each._replace(decision=Decided.PLAYED, winner=each.numbers[0], value=3) for each in live)
    waiting = replace(event, stage=Stage.SIGN_UP, starts_at=2e9, reminded=True, ends_at=None)
    over = replace(event, stage=Stage.FINISHED, pairings=won, winner=1, ends_at=None)

    for each in (waiting, replace(event, pairings=live), replace(event, pairings=won), over):
        check_event(localizer, each)
        check_limits(arena_screen(localizer, each, arena_place(each, 64), each.game_of(64)))
    for reminded in (waiting, event):
        check_limits(announcements.reminder(localizer, replace(reminded, entrants=tuple(
            each._replace(present=reminded is event) for each in event.entrants
        ))))  # fmt: skip
    lines = [Line(n, each.player, 999) for n, each in enumerate(event.entrants, 1)]
    check_limits(league_screen(localizer, League(2, 9, 6, lines), BIG + 64))
