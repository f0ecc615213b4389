"""Seeded nights full of decisions, in which every place on every screen equals the export's."""

import csv
import io
import math
import random
import re
from collections import Counter, defaultdict
from contextlib import suppress

import pytest

from bot.club import disqualifying, moderation
from bot.club.events import drops, entries, organising
from bot.club.events.bracket import beaten
from bot.club.events.context import arena_place
from bot.club.events.results import placings_of
from bot.club.standings import export
from bot.club.standings.league import read_league
from bot.model.errors import Refusal
from bot.model.event import Ruling, Stage
from bot.model.settings import Activity
from bot.screens.clubhouse.export import export_screen
from bot.screens.events import announcements, arena
from bot.screens.events.poster import poster_screen
from bot.screens.localizer import Localizer
from bot.screens.parts import Download, Picture, Section
from bot.store import placings
from tests.support.club import GUILD, member

ENGLISH = Localizer("en")
PLAYERS = range(1, 7)
ORGANISER, PLAYING_MODERATOR, MODERATOR = member(1), member(2), member(9)
NIGHTS = {"arena": 6, "knockout": 6, "pool": 3}  # with so many entrants
DECISIONS = {"drop": 6, "undo": 8, "void": 6, "bar": 2, "unbar": 3, "disqualify": 1, "cancel": 1}


async def decide(night, rng, decision, by):
    club, event_id, target = night.club, night.event_id, member(rng.choice(PLAYERS)).player
    rank = {"moderator": by != ORGANISER}
    if decision == "drop":
        await drops.drop(club, by, event_id, target.id, **rank)
    elif decision == "undo":
        out = await drops.dropped(club, await night.event(), moderator=True)
        await drops.undo(club, by, event_id, rng.choice(out or [target]).id, **rank)
    elif decision == "cancel":
        await organising.cancel(club, by, event_id, **rank)
    elif decision == "void":
        games = await night.rows("SELECT id FROM games WHERE status IN ('finished', 'playing')")
        await moderation.void(club, GUILD, rng.choice(games or [(0,)])[0], by.player.id)
    elif decision == "disqualify":
        shown = await disqualifying.preview(club, by, target.id)
        await disqualifying.disqualify(club, by, target.id, shown.season, shown.last_game)
    else:
        await moderation.bar(club, by, target, Activity.PLAYING, barred=decision == "bar")


async def all_events(night):
    return [
        await entries.find(night.club, GUILD, each) for (each,) in await night.rows("SELECT id FROM events")
    ]


async def own_places(night, caller):
    """By event. To have no place is worse than to be last."""
    places = defaultdict(lambda: math.inf)
    for event in await all_events(night):
        if (
            event.kind == "knockout"
            and event.stage is Stage.RUNNING
            and event.number_of(caller.player.id) in beaten(event) - event.withdrawn
        ):
            places[event.id] = 3  # which a beaten semi-finalist has earned, and is given at the end
        for each in placings_of(event):
            if event.player(each.number) == caller.player:
                places[event.id] = each.place
    return places


async def someone_decides(night, rng, counts):
    (decision,) = rng.choices(list(DECISIONS), DECISIONS.values())
    by = rng.choice([PLAYING_MODERATOR, MODERATOR, *[ORGANISER] * (decision in ("drop", "undo", "cancel"))])
    moderators_rulings = (
        f"SELECT * FROM drops WHERE ruling NOT IN ('{Ruling.ORGANISER}', '{Ruling.STOOD_DOWN}')"
    )
    before, rulings = await own_places(night, by), await night.rows(moderators_rulings)
    try:
        await decide(night, rng, decision, by)
    except Refusal:
        counts["refused"] += 1
        return
    counts[decision] += 1
    after = await own_places(night, by)
    gained = [each for each in after if after[each] < before[each]]
    assert gained == [], f"{by.player.name} gained a place by their own {decision}"
    assert by != ORGANISER or await night.rows(moderators_rulings) == rulings


def text_of(screen):
    texts = (
        part.text if isinstance(part, Section) else part.alt if isinstance(part, Picture) else part
        for part in screen.parts
    )
    return "\n".join(each for each in texts if isinstance(each, str))


def listed(screen):
    return [(int(place), name) for place, name in re.findall(r"`\s?(\d+)` (member \d)", text_of(screen))]


async def exported(night):
    screen = export_screen(ENGLISH, "en-US", await export.read(night.club, GUILD, None), 10**7)
    (file,) = (part for part in screen.parts if isinstance(part, Download) and part.name == "events.csv")
    return list(csv.DictReader(io.StringIO(file.content.decode("utf-8-sig"))))


async def compare_every_screen(night, counts):
    rows, medals = await exported(night), defaultdict(lambda: defaultdict(lambda: [0, 0, 0]))
    for event in (each for each in await all_events(night) if not each.stage.live):
        wanted = [(int(row["place"]), row["name"]) for row in rows if row["event"] == str(event.id)]
        poster, result = poster_screen(ENGLISH, event), announcements.result(ENGLISH, event)
        podium = wanted
        if event.kind == "arena":
            scorers = re.findall(r"` (member \d) · \*\*[1-9]", text_of(poster))
            podium = [(place, name) for place, name in wanted[:3] if name in scorers]
            pictured = [
                (int(place), name) for place, name in re.findall(r"(\d)\. (member \d)", text_of(poster))
            ]
            panels = {(arena_place(event, each.number).place, each.player.name) for each in event.entrants}
            assert (listed(poster), listed(result), pictured) == (
                wanted,
                wanted[:3] if podium else [],
                podium,
            )
            assert sorted(each for each in panels if each[0]) == wanted
        champions = [name for place, name in podium if place == 1]
        for screen in (poster, result, announcements.correction(ENGLISH, event)):
            assert re.findall(r"🏆 \*\*(member \d)", text_of(screen)) == champions
        for place, name in podium:
            medals[name][event.kind][place - 1] += 1
        counts["places"] += len(wanted)
    for player in (member(number).player for number in PLAYERS):
        assert await placings.podiums(night.club.database.read, GUILD, player.id) == medals[player.name]
    assert listed(arena.league_screen(ENGLISH, await read_league(night.club, GUILD), 0)) == league_of(rows)


def league_of(rows):
    scored = defaultdict(list)
    for row in (each for each in rows if each["league points"]):
        scored[row["name"]].append(int(row["league points"]))
    counted = math.ceil(2 * len({row["event"] for row in rows if row["league points"]}) / 3)
    totals = {name: sum(sorted(points, reverse=True)[:counted]) for name, points in scored.items()}
    return sorted(
        (1 + sum(other > total for other in totals.values()), name) for name, total in totals.items()
    )


async def play_a_night(night, rng, kind, counts):
    for number in PLAYERS:
        await moderation.bar(night.club, MODERATOR, member(number).player, Activity.PLAYING, barred=False)
    await night.sign_up(NIGHTS[kind], kind, **({"minutes": 5} if kind == "arena" else {"sign_up": 60}))
    while (event := await night.event()).stage.live or await night.live():
        for match in await night.live():
            if rng.random() < 0.8:
                await (
                    night.resign(match, rng.randrange(2)) if rng.random() < 0.7 else night.sit(match, 0, 1)
                )
        if rng.random() < 0.6:
            await someone_decides(night, rng, counts)
            await compare_every_screen(night, counts)
        for entrant in (each for each in event.entrants if not each.present):
            with suppress(Refusal):
                await entries.join(night.club, await night.caller(entrant.number), event.id)
        await night.wait(40)
    counts["nights"] += 1


@pytest.mark.parametrize("seed", range(3))
async def test_every_screen_shows_the_exports_places_and_nobody_gains_by_their_own_decision(night, seed):
    rng, counts = random.Random(seed), Counter()
    for kind in ("arena", "knockout", "arena", "pool", "arena", "knockout", "arena", "arena"):
        await play_a_night(night, rng, kind, counts)
        await someone_decides(night, rng, counts)
        await compare_every_screen(night, counts)
    assert (counts["places"] > 100, len(counts.keys() & DECISIONS.keys()) >= 5) == (True, True)
