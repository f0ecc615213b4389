"""Two members play the demo in a real browser. ECARTE_SCREENSHOT=docs/demo.png keeps the README's picture."""

import io
import os

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.demo.browser import CHROMIUM, DESKTOP, Tab, launch, running_demo

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on PATH")

TALL_PHONE = {"width": 390, "height": 1400}
PANEL_HEIGHT = 560  # what a phone 844 high leaves, beside its own bars and the message's heading


def picture_of(message):
    for image in message.locator("img").all():
        expect(image).not_to_have_js_property("naturalWidth", 0)
    return Image.open(io.BytesIO(message.locator(".component-container").screenshot()))


def side_by_side(pictures, gap=24):
    size = (
        sum(picture.width + gap for picture in pictures) + gap,
        max(picture.height for picture in pictures) + 2 * gap,
    )
    sheet = Image.new("RGB", size, (50, 51, 57))
    for place, picture in enumerate(pictures):
        sheet.paste(picture, (gap + place * (picture.width + gap), gap))
    return sheet


def whose_turn(*tabs):
    for tab in tabs * 300:
        if "Your turn" in tab.panel().inner_text():
            return tab
        tab.page.wait_for_timeout(100)
    pytest.fail("no panel offers a move")


def test_two_members_play_a_deal_and_resign_with_no_refreshing(tmp_path):
    expect.set_options(timeout=60_000)
    with running_demo() as address, sync_playwright() as playwright:
        browser = launch(playwright)
        north, south = (Tab(browser, address, name, TALL_PHONE, scale=1.5) for name in ("North", "South"))
        north.slash("challenge")
        south.press("Accept")
        table = north.messages("Shuffle hash")

        for move in range(9):  # standing, then four tricks; the fifth plays itself
            mover = whose_turn(north, south)
            if move == 4:
                pictures = [picture_of(message) for message in (north.panel(), table, south.panel())]
                assert mover.panel().locator(".component-container").bounding_box()["height"] <= PANEL_HEIGHT
                side_by_side(pictures).save(
                    os.environ.get("ECARTE_SCREENSHOT") or tmp_path / "demo.png", optimize=True
                )
            assert mover.try_to_move()
        expect(table).to_contain_text("Deal 2, by")

        onlooker = Tab(browser, address, "Onlooker", DESKTOP)
        onlooker.press("Watch")
        south.press("Resign")
        south.press("Yes, resign")

        for message in (table, north.panel(), onlooker.messages("Go to table")):
            expect(message).to_contain_text("North wins")
        expect(onlooker.panel()).to_have_count(0)
        browser.close()


def test_one_person_can_play_the_computer_whose_clock_follows_real_time():
    expect.set_options(timeout=60_000)
    with running_demo("--language", "fr") as address, sync_playwright() as playwright:
        browser = launch(playwright)
        north = Tab(browser, address, "Nord")
        north.press("S’entraîner")
        for _ in range(3):  # the computer must have answered at least once
            expect(north.panel()).to_contain_text("À vous")
            assert north.try_to_move()
        browser.close()
