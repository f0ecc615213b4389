"""Members play the demo in a real browser, at the width of a phone."""

import re
import sys
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.locales import words
from tools.browser import CHROMIUM, DESKTOP, Tab, launch, running_demo, whose_turn

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")

PANEL_HEIGHT = 560  # what a phone 844 high leaves, beside its own bars and the message's heading

# A chat is anchored at its foot, so a button's place is measured from the foot of its message.
MEASURE = """id => {
    const panel = document.querySelector(`article[data-message-id="${id}"]`);
    const loaded = [...panel.querySelectorAll(".component-container img")].filter(each => each.naturalWidth);
    if (loaded.length < 6 || panel.querySelector(".emoji-unavailable")) return null;
    const frame = panel.querySelector(".component-container").getBoundingClientRect();
    const cards = panel.querySelector(".component-row").querySelectorAll("button");
    const places = [...cards].map(card => card.getBoundingClientRect());
    const place = at => [at.left - frame.left, frame.bottom - at.bottom, at.width].map(Math.round);
    return [frame.height, places.map(place)];
}"""


quick_demo = partial(running_demo, program=(sys.executable, "-m", "tests.demo.child", "demo", "--no-browser"))


@pytest.fixture(autouse=True)
def _patience():
    expect.set_options(timeout=60_000)


def measure(tab):
    """The panel's height and its card buttons' places, once its picture and emojis have loaded."""
    return tab.page.wait_for_function(MEASURE, arg=tab.panel().get_attribute("data-message-id")).json_value()


def assert_steady_and_small(measured):
    heights, (places, *later) = zip(*measured, strict=True)
    assert max(heights) <= PANEL_HEIGHT
    assert len(places) == 5
    assert len({up for _, up, _ in places}) == 1
    assert later == [places] * len(later)


def test_five_cards_keep_their_places_through_a_deal_and_the_computers_clock_follows_real_time():
    """In French, whose texts are the longer. The whole game below is measured in English."""
    with quick_demo("--language", "fr") as address, sync_playwright() as playwright:
        browser = launch(playwright)
        tabs = north, south = [Tab(browser, address, name) for name in ("Nord", "Sud")]
        north.slash("challenge")
        south.press("Accepter")

        measured = []
        for move in range(14):  # an exchange, standing, and four tricks; then the next deal's first sight
            mover = whose_turn(north, south)
            measured += map(measure, tabs)
            if move < 13:
                mover.move(exchange=move == 0)
        expect(north.messages(re.compile("Donne 2"))).to_have_count(2)  # the table and the panel
        south.page.close()

        north.slash("practice")
        in_practice = []
        for _ in range(3):  # the computer must have answered at least once
            expect(north.panel()).to_contain_text(re.compile("ordinateur.*À vous", re.DOTALL | re.IGNORECASE))
            in_practice.append(measure(north)[1])
            north.move()
        expect(north.panel()).to_contain_text("À vous")
        browser.close()

    assert_steady_and_small(measured)
    assert in_practice == [in_practice[0]] * 3


def test_a_whole_friendly_game_is_played_by_tapping_on_cards_that_keep_their_places():
    with quick_demo("--stacked") as address, sync_playwright() as playwright:
        browser = launch(playwright)
        tabs = north, south = [Tab(browser, address, name) for name in ("North", "South")]
        north.slash("challenge", opponent="South")
        expect(south.messages("North challenges")).to_contain_text("at your own pace")
        south.press("Accept")

        whose_turn(north)
        measured = [*map(measure, tabs)]
        north.move(exchange=True)
        north.press(north.panel().locator(".component-row").first.locator("button").last)
        measured.append(measure(north))  # with a card marked, the row below the cards is at its widest
        north.press("Discard 1")
        expect(north.panel()).to_contain_text("accepts, you discard")
        whose_turn(south)
        measured += map(measure, tabs)
        south.move()
        expect(south.panel()).to_contain_text("swaps 1")

        mover = south
        while "🏆" not in (text := mover.panel().inner_text()) and " wins a " not in text:
            mover = whose_turn(*tabs)
            measured += map(measure, tabs)
            mover.move()
        expect(north.messages(re.compile("North wins")).first).to_be_visible()
        browser.close()

    assert_steady_and_small(measured)


def test_the_page_follows_the_bot_with_no_refreshing():
    """It scrolls to an answer, counts down, shows everyone a game's end, and keeps a menu open."""
    with quick_demo() as address, sync_playwright() as playwright:
        browser = launch(playwright)
        north, south = (Tab(browser, address, name) for name in ("North", "South"))
        north.slash("rules")
        north.page.locator("#channel-timeline").evaluate("timeline => timeline.scrollTo(0, 0)")
        north.slash("challenge")
        expect(north.messages("Expires").last).to_be_in_viewport(ratio=0.9)
        south.slash("clubhouse")
        expect(south.messages("A copy for you")).to_contain_text(re.compile("made [0-9]+ seconds ago"))

        south.press("Accept")
        onlooker = Tab(browser, address, "Onlooker", DESKTOP)
        onlooker.press(onlooker.messages("Deal 1").get_by_role("button", name="Watch", exact=True).last)
        for label in ("More", "Resign", "Yes, resign"):
            south.press(label)
        expect(north.panel()).to_contain_text("You win")
        expect(onlooker.messages("North wins")).to_have_count(2)  # the table, and the view
        expect(onlooker.panel()).to_have_count(0)
        onlooker.page.close()
        south.page.close()

        for friend in ("Owl", "Fox", "Hare", "Mole"):  # the page loads their pictures again at each click
            north.slash("challenge", opponent=friend)
            expect(north.panel()).to_contain_text(friend)
        north.slash("hand")
        north.choose("Choose a game", "North – Owl")
        expect(north.panel()).to_contain_text("Owl")
        browser.close()


def tap_in_sight(tab, label):
    button = tab.messages().get_by_role("button", name=label, exact=True).first
    expect(button).to_be_in_viewport(ratio=1)
    tab.press(button)


@pytest.mark.parametrize(
    ("language", "name", "labels", "sights"),
    [
        ("en", "North", ("Leaderboard", "Watch", "Play"), ("All time", "Refresh")),
        ("fr", "Nord", ("Classement", "Regarder", "Jouer"), ("Depuis toujours", "Actualiser")),
    ],
)
def test_from_the_opening_screen_the_standings_a_live_game_and_a_game_are_one_tap_away(
    language, name, labels, sights
):
    """Each from a tab of its own, whose member has no private message yet."""
    with quick_demo("--history", "--language", language) as address, sync_playwright() as playwright:
        browser = launch(playwright)
        viewers = [words(language, f"demo.{each}") for each in ("south", "onlooker")]
        *lookers, north = (Tab(browser, address, each) for each in (*viewers, name))
        assert north.page.locator("#channel-layout").inner_text().count("simul") == 1
        for tab, label, sight in zip(lookers, labels, sights, strict=False):
            tap_in_sight(tab, label)
            expect(tab.messages(sight).last).to_be_in_viewport(ratio=0.9)
            tab.page.goto("about:blank")  # or the open seat would be left to them

        tap_in_sight(north, labels[-1])
        for _ in range(2):
            expect(whose_turn(north).panel().locator(".component-row").last).to_be_in_viewport(ratio=1)
            north.move()
        browser.close()
