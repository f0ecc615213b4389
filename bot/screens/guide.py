"""/help and /rules."""

from bot.screens.parts import Button, Screen, Style, click_id, lines, row, screen, small
from bot.screens.voice import Voice

RULES_PAGES = ("club", "variants", "fairness")


def help_screen(voice: Voice) -> Screen:
    return screen(
        lines(f"### {voice('help.title')}", voice("help.game")),
        row(
            Button(voice("learn.button"), click_id("learn"), Style.PRIMARY),
            Button(voice("button.practice"), click_id("practice"), Style.GO),
            Button(voice("button.rules"), click_id("rules", RULES_PAGES[0])),
        ),
        lines(*map(small, voice("help.commands").splitlines())),
    )


def rules_screen(voice: Voice, page: str) -> Screen:
    tabs = (
        Button(voice(f"rules-title.{name}"), click_id("rules", name), disabled=name == page)
        for name in RULES_PAGES
    )
    return screen(lines(f"### {voice(f'rules-title.{page}')}", voice(f"rules-page.{page}")), row(*tabs))
