"""Makes the README's picture and animation by playing the real demo:  python -m tools.pictures

It needs Chromium. The cards are dealt afresh each time, so look at the result before committing it.
"""

from collections.abc import Sequence

from PIL import Image
from playwright.sync_api import ViewportSize, expect, sync_playwright

from tools.browser import ROOT, Tab, launch, picture_of, running_demo, whose_turn

TALL_PHONE: ViewportSize = {"width": 390, "height": 1400}
BACKGROUND, GAP = (50, 51, 57), 24
MOVES_BEFORE_THE_STILL = 8
FRAME, LAST_FRAME = 1300, 4000  # milliseconds


def side_by_side(pictures: Sequence[Image.Image], height: int = 0) -> Image.Image:
    """Standing on one line, as messages do at the foot of a chat."""
    height = height or max(picture.height for picture in pictures)
    sheet = Image.new(
        "RGB", (sum(picture.width + GAP for picture in pictures) + GAP, height + 2 * GAP), BACKGROUND
    )
    for place, picture in enumerate(pictures):
        sheet.paste(picture, (GAP + place * (picture.width + GAP), GAP + height - picture.height))
    return sheet


def main() -> None:
    expect.set_options(timeout=60_000)
    with running_demo() as address, sync_playwright() as playwright:
        browser = launch(playwright)
        north, south, onlooker = (
            Tab(browser, address, name, TALL_PHONE, 1.5) for name in ("North", "South", "Onlooker")
        )
        north.slash("challenge", opponent="South")
        south.press("Accept")
        onlooker.press("Watch")
        view, frames, best = onlooker.messages("Next game"), list[list[Image.Image]](), list[Image.Image]()
        while True:
            mover = whose_turn(north, south)
            expect(view).to_contain_text(f"{'North' if mover is north else 'South'} is to")
            onlooker.page.wait_for_timeout(1200)  # for the other two tabs to catch up
            frames.append([picture_of(north.panel()), picture_of(view)])
            if not best and mover is north and len(frames) > MOVES_BEFORE_THE_STILL:
                best = frames[-1]
            if "Deal 2" in view.inner_text():
                break
            mover.move(exchange=len(frames) == 1)
        while "wins" not in view.inner_text():
            for tab in (north, south):
                if tab.is_to_move():
                    tab.move()
        table = onlooker.messages("Rematch").last
        expect(table).to_contain_text("wins")
        still = side_by_side([*best, picture_of(table)])
        browser.close()
    still.save(ROOT / "docs/demo.png", optimize=True)
    tallest = max(picture.height for frame in frames for picture in frame)
    first, *rest = (side_by_side(frame, tallest) for frame in frames)
    durations = [FRAME] * len(rest) + [LAST_FRAME]
    first.save(ROOT / "docs/deal.webp", save_all=True, append_images=rest, duration=durations, quality=80)


if __name__ == "__main__":
    main()
