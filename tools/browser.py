"""The demo as a child process, and a member's browser tab on it."""

import io
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Playwright, ViewportSize, expect

ROOT = Path(__file__).parents[1]
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the quickest first
CHROMIUM = next(filter(None, map(shutil.which, BROWSERS)), None)
PHONE: ViewportSize = {"width": 390, "height": 844}
DESKTOP: ViewportSize = {"width": 1280, "height": 900}
DEMO = (sys.executable, "-m", "bot", "demo", "--no-browser")


@contextmanager
def running_demo(*options: str, program: Sequence[str | Path] = DEMO, folder: Path = ROOT) -> Iterator[str]:
    """Yields the demo's address, and checks that it then stops cleanly."""
    environment = {key: value for key, value in os.environ.items() if key != "DISCORD_TOKEN"}
    with subprocess.Popen(
        [*program, *options],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as demo:
        assert demo.stdout is not None
        assert demo.stderr is not None
        try:
            found = next(
                filter(None, (re.search(r"http://127\.0\.0\.1\S+", line) for line in demo.stdout)), None
            )
            assert found, demo.stderr.read()
            yield found[0]
        finally:
            demo.send_signal(signal.SIGINT)
            try:
                _, errors = demo.communicate(timeout=30)
            finally:
                demo.kill()
    assert (demo.returncode, errors) == (0, ""), errors


def launch(playwright: Playwright) -> Browser:
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    return playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


class Tab:
    def __init__(
        self, browser: Browser, address: str, viewer: str, size: ViewportSize = PHONE, scale: float = 1
    ) -> None:
        self.page = browser.new_page(viewport=size, device_scale_factor=scale)
        self.page.set_default_timeout(60_000)
        self.page.goto(address)
        self.composer = self.page.locator("#channel-composer-input")
        self.composer.wait_for()
        with self.page.expect_response("**/api/action"):
            self.page.locator("#viewer-picker").select_option(label=viewer)
        self.settle()

    def settle(self) -> None:
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    def messages(self, text: str | re.Pattern[str] = "") -> Locator:
        return self.page.locator("#channel-layout article").filter(has_text=text)

    def slash(self, name: str, **members: str) -> None:
        self.composer.fill(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        for option, member in members.items():
            for text in (option, member):
                self.page.locator("#channel-composer").get_by_role("option").filter(
                    has_text=text
                ).first.click()
        self.press(self.page.locator("#channel-composer button[type=submit]"))

    def press(self, button: str | Locator) -> None:
        """Click a button, given as a locator or as the label of the newest one."""
        if isinstance(button, str):
            button = self.messages().get_by_role("button", name=button, exact=True).last
        with self.page.expect_response("**/api/action"):
            button.click()
        self.settle()

    def choose(self, placeholder: str, option: str) -> None:
        self.messages(placeholder).last.get_by_role("combobox").filter(has_text=placeholder).click()
        self.press(self.page.get_by_role("option").filter(has_text=option).first)

    def panel(self) -> Locator:
        return self.messages(re.compile(r"(You|Vous) \d+ –")).last

    def is_to_move(self) -> bool:
        return bool(re.search("Your turn|À vous", self.panel().inner_text()))

    def discard_one(self) -> None:
        self.press(self.panel().locator(".component-row").first.locator("button").last)
        self.press(self.panel().get_by_role("button", name=re.compile("(Discard|En écarter) 1")))

    def move(self, *, exchange: bool = False) -> None:
        """Stand or accept, discard one card, or play the first legal one. With `exchange`, propose."""
        panel = self.panel()
        if re.search("Tap (up to|one)|Touchez (jusqu’à|une carte à)", panel.inner_text()):
            self.discard_one()
        elif exchange:
            self.press(panel.get_by_role("button", name=re.compile("[Pp]ropose")))
        else:
            self.press(panel.locator(".component-row button:enabled").first)


def whose_turn(*tabs: Tab) -> Tab:
    for tab in tabs * 300:
        if tab.is_to_move():
            return tab
        tab.page.wait_for_timeout(100)
    raise TimeoutError("no panel offers a move")


def picture_of(message: Locator) -> Image.Image:
    for image in message.locator("img").all():
        expect(image).not_to_have_js_property("naturalWidth", 0)
    return Image.open(io.BytesIO(message.locator(".component-container").screenshot()))
