"""/odds."""

from functools import partial

from babel.numbers import format_decimal

from bot.screens.art.png import named
from bot.screens.art.scenes import draw_hand
from bot.screens.game.advice import fine_percent, percent, reason_line
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture, Screen, lines, screen, small
from bot.strategy.coach.odds import Odds


def odds_screen(localizer: Localizer, odds: Odds) -> Screen:
    spoken = {"cards": localizer.spoken_cards(odds.hand), "turn_up": localizer.spoken(odds.turn_up)}
    cards = localizer, odds.turn_up, odds.hand
    picture = Picture(named("hand", cards), localizer("odds.hand", **spoken), partial(draw_hand, *cards))
    wins, out_of = odds.classical
    counts = {
        key: format_decimal(number, locale=localizer.language)
        for key, number in (("wins", wins), ("hands", out_of))
    }
    chances = {
        "standing": fine_percent(localizer, odds.standing),
        "proposing": fine_percent(localizer, odds.proposing),
    }
    return screen(
        lines(
            f"### {localizer(f'odds.{odds.advice}')}",
            localizer("odds.hand", cards=localizer.cards(odds.hand), turn_up=odds.turn_up),
        ),
        picture if localizer.pictures else None,
        lines(
            reason_line(localizer, odds.reason, localizer("odds.dealer")),
            localizer("odds.close") if odds.close else None,
        ),
        lines(
            localizer("odds.game", **chances),
            localizer("odds.point", chance=percent(localizer, odds.point)),
            localizer("odds.count", **counts, share=fine_percent(localizer, wins / out_of)),
        ),
        small(localizer("odds.terms")),
    )
