"""/help and /rules."""

from bot.screens.buttons import boards_button, help_button, practice_button
from bot.screens.clubhouse.clubhouse import play_button
from bot.screens.coach.daily import daily_button
from bot.screens.localizer import Localizer
from bot.screens.parts import (
    Button,
    Screen,
    Select,
    Separator,
    Source,
    Style,
    click_id,
    lines,
    row,
    screen,
    small,
)

RULES_PAGES = ("club", "variants", "fairness")


def help_screen(localizer: Localizer, picks: int = 0) -> Screen:
    """A menu of members keeps its choice through an edit, so each pick gives it a new id."""
    return screen(
        lines(f"### {localizer('help.title')}", localizer("help.pitch")),
        Select(click_id("challenge-pick", picks), localizer("help.challenge"), source=Source.MEMBERS),
        row(play_button(localizer), daily_button(localizer, Style.PRIMARY)),
        row(boards_button(localizer), Button(localizer("button.watch"), click_id("live", 0))),
        Separator(),
        localizer("help.new"),
        row(help_button(localizer), _learn_button(localizer)),
        small(localizer("help.commands")),
    )


def how_to_play_screen(localizer: Localizer) -> Screen:
    return screen(
        lines(f"### {localizer('help.how')}", localizer("help.game")),
        row(
            _learn_button(localizer),
            practice_button(localizer, Style.GO),
            Button(localizer("button.rules"), click_id("rules", RULES_PAGES[0])),
        ),
    )


def _learn_button(localizer: Localizer) -> Button:
    return Button(localizer("learn.button"), click_id("learn"), Style.PRIMARY)


def rules_screen(localizer: Localizer, page: str) -> Screen:
    tabs = (
        Button(localizer(f"rules-title.{name}"), click_id("rules", name), disabled=name == page)
        for name in RULES_PAGES
    )
    return screen(
        lines(f"### {localizer(f'rules-title.{page}')}", localizer(f"rules-page.{page}")), row(*tabs)
    )
