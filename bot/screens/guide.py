"""/help and /rules."""

from bot.screens.localizer import Localizer
from bot.screens.parts import Button, Screen, Style, click_id, lines, row, screen, small

RULES_PAGES = ("club", "variants", "fairness")


def help_screen(localizer: Localizer) -> Screen:
    return screen(
        lines(f"### {localizer('help.title')}", localizer("help.game")),
        row(
            Button(localizer("learn.button"), click_id("learn"), Style.PRIMARY),
            Button(localizer("button.practice"), click_id("practice"), Style.GO),
            Button(localizer("button.rules"), click_id("rules", RULES_PAGES[0])),
        ),
        lines(*map(small, localizer("help.commands").splitlines())),
    )


def rules_screen(localizer: Localizer, page: str) -> Screen:
    tabs = (
        Button(localizer(f"rules-title.{name}"), click_id("rules", name), disabled=name == page)
        for name in RULES_PAGES
    )
    return screen(
        lines(f"### {localizer(f'rules-title.{page}')}", localizer(f"rules-page.{page}")), row(*tabs)
    )
