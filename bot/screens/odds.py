"""/odds."""

from bot.screens.advice import fine_percent, percent, reason_line
from bot.screens.art.scenes import Shown, table_picture
from bot.screens.parts import Screen, lines, screen, small
from bot.screens.voice import Voice
from bot.strategy.coach.odds import Odds


def odds_screen(voice: Voice, odds: Odds) -> Screen:
    alt = voice("hand-alt", turn_up=voice.spoken(odds.turn_up), cards=voice.spoken_cards(odds.hand))
    wins, out_of = odds.classical
    chances = {
        "standing": fine_percent(voice, odds.standing),
        "proposing": fine_percent(voice, odds.proposing),
    }
    return screen(
        lines(
            f"### {voice(f'odds.{odds.advice}')}",
            voice("odds.hand", cards=voice.cards(odds.hand), turn_up=odds.turn_up),
        ),
        table_picture(voice, odds.turn_up, [list(map(Shown, odds.hand))], alt),
        lines(reason_line(voice, odds.reason), voice("hint.close") if odds.close else None),
        lines(
            voice("odds.game", **chances),
            voice("odds.point", chance=percent(voice, odds.point)),
            voice("odds.count", wins=wins, hands=out_of, share=fine_percent(voice, wins / out_of)),
        ),
        small(voice("odds.terms")),
    )
