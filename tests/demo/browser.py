"""The demo as a child process, and a member's browser tab on it."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 900}


@contextmanager
def running_demo(*options, program=(sys.executable, "-m", "bot", "demo", "--no-browser"), folder=ROOT):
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
    assert (demo.returncode, errors) == (0, "")


def launch(playwright):
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]
    return playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)


class Tab:
    def __init__(self, browser, address, viewer, size=PHONE, scale=1):
        self.page = browser.new_page(viewport=size, device_scale_factor=scale)
        self.page.set_default_timeout(60_000)
        self.page.goto(address)
        self.composer = self.page.locator("#channel-composer-input")
        self.composer.wait_for()
        with self.page.expect_response("**/api/action"):
            self.page.locator("#viewer-picker").select_option(label=viewer)
        self.settle()

    def settle(self):
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    def messages(self, text=""):
        return self.page.locator("#channel-layout article").filter(has_text=text)

    def slash(self, name):
        self.composer.fill(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        self.press(self.page.locator("#channel-composer button[type=submit]"))

    def press(self, button):
        """Click a button, given as a locator or as the label of the newest one."""
        if isinstance(button, str):
            button = self.messages().get_by_role("button", name=button, exact=True).last
        with self.page.expect_response("**/api/action"):
            button.click()
        self.settle()

    def panel(self):
        return self.messages(re.compile(r"(You|Vous) \d+ –")).last

    def try_to_move(self):
        """Make a move if the panel offers one: one exchange at most, then the first legal card."""
        panel = self.panel()
        if not re.search("Your turn|À vous", panel.inner_text()):
            return False
        if panel.get_by_role("combobox").count():
            panel.get_by_role("combobox").click()
            self.page.get_by_role("option").filter(has_text=re.compile(" (of|de) ")).last.click()
            self.press(self.page.get_by_role("button", name="Apply"))
        else:
            self.press(panel.locator(".component-row").first.locator("button:enabled").first)
        return True
