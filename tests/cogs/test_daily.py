import json
import random
from datetime import datetime

import pytest

from bot.club.coach.daily_standings import DailyStandings, day_table, week_table
from bot.club.days import GRACE
from bot.model.coaching import Finisher
from bot.model.terms import DAY, HOUR, Player
from bot.rules.cards import PACK
from bot.rules.record import read_record
from bot.rules.ruleset import CLUB, PARLOUR
from bot.rules.views import seat_view
from bot.screens.coach.daily_result import on_the_clubhouse
from bot.screens.localizer import Localizer
from bot.strategy.coach import duplicate
from bot.strategy.coach.suits import ORDERS, action_in, game_in, undoing
from bot.strategy.players import Level, choose
from tests.screens.limits import LONGEST_NAMES


@pytest.fixture(autouse=True)
def _few_candidates(monkeypatch):
    monkeypatch.setattr(duplicate, "CANDIDATES", 4)
    orders = iter(ORDERS[5:] * 9)
    monkeypatch.setattr("secrets.choice", lambda _: next(orders))


def stored(server, member):
    """Their suits, and their deals so far."""
    suits, deals = server.sql(
        "SELECT suits, deals FROM daily_tries WHERE user_id = ? ORDER BY day", member.id
    )[-1]
    return suits, [read_record(each["record"]) for each in json.loads(deals)]


async def move(member, shown, level=Level.CLUB):
    """As that computer player would in the day's own suits, so that two members can play alike."""
    suits, (*_, game) = stored(member.server, member)
    game = game_in(undoing(suits), game)
    if "king" in game.legal() and game.deal.phase == "playing" and not game.after(game.legal()[0]).outcome:
        game = game.after(game.legal()[0])
    view = seat_view(game, 0)
    action = choose(view, level, random.Random(0)) if level else view.legal[-1]
    action = str(
        action_in(suits, view.legal[-1] if action == "king" and game.deal.phase == "playing" else action)
    )
    if action.startswith("discard "):
        return await member.discard(shown, *action.split()[1:])
    (control,) = (
        each for each in shown.controls if each["custom_id"].endswith(f":{action}") and each["type"] == 2
    )
    return await member.click(shown, custom_id=control["custom_id"])


async def play_day(member, level=Level.CLUB):
    shown = await member.slash("daily")
    while not shown.has("daily-share"):
        onward = [label for label in shown.labels if label in ("Next deal", "Result")]
        await (member.click(shown, onward[0]) if onward else move(member, shown, level))
    return shown


async def to_hour(server, hour):
    now = datetime.fromisoformat(server.env.backend.now_iso()).timestamp()
    await server.env.advance_time((hour * HOUR - now) % DAY)


@pytest.mark.parametrize("rules", [CLUB, PARLOUR], ids=["club", "parlour"])
def test_a_seed_gives_three_deals_with_decisions_in_which_the_master_makes_par(rules):
    deals = duplicate.set_deals("a", rules)
    assert deals == duplicate.read_deals(
        json.loads(json.dumps(duplicate.write_deals(duplicate.set_deals("a", rules))))
    )
    assert {deal.start.deal.layout for deal in deals}.isdisjoint(
        each.start.deal.layout for each in duplicate.set_deals("b", rules)
    )
    assert {deal.start.deal.dealer for deal in deals} == {0, 1}
    for seed, game, par in deals:
        while game.turn is not None:
            game = duplicate.play(
                seed,
                game,
                choose(seat_view(game, 0), Level.MASTER, random.Random(f"{seed} {game.move_number}")),
            )
        assert duplicate.points_made(game.deal.points) == par
        assert len(duplicate.players_decisions(game)) >= 1


@pytest.mark.slow
async def test_the_same_play_in_other_suits_meets_the_same_replies_and_careless_play_ranks_below(server):
    await to_hour(server, 1)
    adas, beas, cys = await play_day(server.ada), await play_day(server.bea), await play_day(server.cy, None)
    (first, firsts), (second, seconds) = stored(server, server.ada), stored(server, server.bea)
    assert first != second
    assert firsts[0].deal.layout != seconds[0].deal.layout
    for ours, theirs in zip(firsts, seconds, strict=True):
        ours, theirs = game_in(undoing(first), ours).deal, game_in(undoing(second), theirs).deal
        assert (ours.layout, ours.tricks, ours.points) == (theirs.layout, theirs.tricks, theirs.points)
    assert adas.text.splitlines()[:3] == beas.text.splitlines()[:3]
    assert "The computer, with your cards" in adas.text
    assert [line[:8] for line in cys.text.splitlines() if line.startswith("` ")][:3] == [
        "` 1` ada",
        "` 1` bea",
        "` 3` cy ",
    ]
    assert (await server.cy.slash("daily")).text == cys.text
    assert server.sql("SELECT * FROM titles") == []

    (label,) = (each for each in cys.labels if each.startswith("Mistakes"))
    await server.cy.click(cys, label)
    opened = []
    while not opened or ("Next" in cys.labels and await server.cy.click(cys, "Next")):
        assert "Best" not in cys.text
        opened.append((await server.cy.click(cys, "Answer")).text)
    assert label == f"Mistakes ({len(set(opened))})"
    assert all("**Best:" in each and "In the game you chose" in each for each in opened)
    before = server.sql("SELECT * FROM daily_tries")
    await server.cy.click(await server.cy.click(cys, "Result"), label)
    usable = (each["custom_id"] for each in cys.controls if not each.get("disabled"))
    await (
        server.cy.discard(cys, *list(cys.marks)[:1])
        if cys.marks
        else server.cy.click(cys, custom_id=next(usable))
    )
    assert "✅" in cys.text or "❌ This time" in cys.text
    assert server.sql("SELECT * FROM daily_tries") == before
    assert cys.files


async def test_a_try_survives_a_restart_in_mid_deal_and_a_second_tap_plays_nothing(server):
    await to_hour(server, 1)
    ada, shown = server.ada, await server.ada.slash("daily")
    old = next(each["custom_id"] for each in shown.controls if not each.get("disabled"))
    await move(ada, shown)
    before = stored(server, ada), shown.text, shown.files
    await server.restart(after=60)
    again = await ada.slash("daily")
    assert (stored(server, ada), again.text, again.files) == before
    assert "out of date" in (await ada.forge(again, old)).text
    day = server.sql("SELECT day FROM dailies")[0][0]
    await ada.forge(again, f"daily-deal:{day}:2")
    assert stored(server, ada) == before[0]
    assert "nothing there to share" in (await ada.forge(again, f"daily-share:{day}")).text
    assert "not begun" in (await server.bea.forge(await server.bea.slash("help"), old)).text
    await move(ada, shown)
    assert stored(server, ada) != before[0]


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_no_screen_or_export_shows_the_masters_cards_or_gives_advice(server, locale):
    ada, localizer = server.ada, Localizer(locale[:2])
    server.locales[ada.id] = locale
    await ada.forge(await ada.slash("help"), "prefer:cards:text")
    shown = await ada.slash("daily")
    while (game := stored(server, ada)[1][-1]).turn is not None:
        named = {card for card in PACK if localizer.spoken(card) in shown.text + str(shown.labels)}
        assert named >= set(game.deal.hands[0])
        assert named.isdisjoint((*game.deal.hands[1], *game.deal.stock))
        assert not shown.has("hint")
        assert "`/daily`" in (await ada.slash("odds", hand="7♥ K♣ Q♣ J♣ 7♠", turn_up="10♥")).text
        await move(ada, shown)
    export = await ada.forge(shown, "export")
    assert [each["deals"] for each in json.loads(export.files["ecarte-data.json"])["daily_tries"]] == [None]


async def test_the_grid_is_shared_once_and_spoils_nothing(server):
    await to_hour(server, 1)
    shown = await play_day(server.ada)
    share = shown.id_of("Share")
    await server.ada.click(shown, "Share")
    assert "shared already" in (await server.ada.forge(shown, share)).text
    _, posted = server.public()  # after the day's own post
    _, *grid, total = posted.text.splitlines()
    assert ([len(row) for row in grid], set("".join(grid)) <= set("🟩⬜"), posted.files) == (
        [5] * 3,
        True,
        {},
    )
    assert total.startswith("Winning chance given away")
    assert "Daily 1/3" in (await server.bea.click(posted, "Daily")).text


async def test_the_day_turns_at_the_servers_midnight_with_an_hour_to_finish(server):
    assert "Tokyo" in (await server.moderator().slash("admin", time_zone="Asia/Tokyo")).text
    await to_hour(server, 14)
    late, later = await server.ada.slash("daily"), await server.bea.slash("daily")
    await server.env.advance_time(HOUR + 60)
    await server.cy.slash("daily")
    assert (await server.ada.slash("daily")).files == late.files
    assert "Daily" in (await play_day(server.ada)).labels
    assert len(server.sql("SELECT DISTINCT deals FROM dailies")) == 2
    await server.env.advance_time(GRACE)
    assert "closed" in (await move(server.bea, later)).text
    assert "Stand" in (await server.bea.slash("odds", hand="7h Kc Qc Jc 7s", turn_up="Th")).text


@pytest.mark.slow
async def test_the_clubhouse_shows_yesterdays_podium_and_the_streak_which_a_gap_ends(server):
    await to_hour(server, 1)
    moderator, longest = server.moderator(), server.join(LONGEST_NAMES[0])
    clubhouse = await moderator.slash("clubhouse")
    assert "Daily" in clubhouse.labels
    await play_day(longest)
    await server.env.advance_time(DAY)
    await play_day(server.ada, None)
    await play_day(server.bea)
    await server.env.advance_time(DAY)
    assert "🥇 bea · 🥈 ada\n-# 🔥 Played here 2 days in a row" in clubhouse.text
    await moderator.slash("admin", hide=str(server.bea.id))
    await server.env.advance_time(60)
    assert "🥇 ada\n" in clubhouse.text
    await server.env.advance_time(DAY)
    assert "🔥" not in clubhouse.text


async def test_an_erasure_removes_a_try_and_gives_no_second_one(server):
    await to_hour(server, 1)
    shown = await play_day(server.ada)
    early = await server.ada.forge(shown, "export")
    assert json.loads(early.files["ecarte-data.json"])["daily_tries"][0]["deals"] is None
    await server.env.advance_time(DAY + 60)
    export = await server.ada.forge(await server.ada.slash("daily"), "export")
    assert len(json.loads(export.files["ecarte-data.json"])["daily_tries"][0]["deals"]) == 3
    await server.ada.forge(export, "erase-sure")
    assert server.sql("SELECT * FROM daily_tries") == []
    assert "before erasing" in (await server.ada.slash("daily")).text
    await server.moderator().slash("admin", time_zone="America/New_York")  # where it is still the day before
    assert "before erasing" in (await server.ada.slash("daily")).text
    await server.env.advance_time(5 * HOUR)
    await server.env.advance_time(DAY)
    assert "Daily 1/3" in (await server.ada.slash("daily")).text


def test_a_week_scores_each_finish_and_each_member_beaten():
    ada, bea, cy = (Player(number, "") for number in (1, 2, 3))
    finishes = [
        Finisher(ada, 1, 0.1),
        Finisher(bea, 1, 0.1),
        Finisher(cy, 1, 0.3),
        Finisher(cy, 2, 0.0),
        Finisher(bea, 2, 0.9),
    ]
    assert [line[:2] for line in day_table(finishes[:3])] == [(1, ada), (1, bea), (3, cy)]
    assert {line.player: (line.place, line.figure) for line in week_table(finishes)} == {
        bea: (1, 3),
        cy: (1, 3),
        ada: (3, 2),
    }


def test_all_who_share_third_place_are_on_the_podium():
    losses = {"ada": 0.1, "bea": 0.2, "cy": 0.3, "di": 0.3, "ed": 0.4}
    places = day_table([Finisher(Player(nth, name), 1, losses[name]) for nth, name in enumerate(losses, 1)])
    told = on_the_clubhouse(Localizer("en"), DailyStandings(1, 0, places, [], 0))
    assert told.endswith("🥇 ada · 🥈 bea · 🥉 cy · 🥉 di")
