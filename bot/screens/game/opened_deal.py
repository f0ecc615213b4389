"""A deal that has been scored, with all its cards. It passes no verdict, since the game may go on."""

from dataclasses import replace

from bot.club.games.views import MatchView
from bot.rules.deal import Deal
from bot.rules.seats import SEATS
from bot.screens import status
from bot.screens.game import staging
from bot.screens.game.exchanges import MAX_SAID, exchanges_part
from bot.screens.game.headlines import as_it_stood
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import Accent, Button, Screen, click_id, dotted, lines, row, screen, small


def opened_deal_screen(localizer: Localizer, match: MatchView, number: int, deal: Deal) -> Screen:
    assert match.view is not None
    narrator = Narrator(localizer, match.players)
    then = replace(as_it_stood(match.view, number), outcome=None)
    scene = staging.opened_scene(narrator, then, deal)
    dealt = (
        localizer("was-dealt", name=match.players[seat], cards=localizer.cards(staging.dealt_to(deal, seat)))
        for seat in SEATS
    )

    def turn_to(label: str, other: int) -> Button | None:
        exists = match.view is not None and 1 <= other <= match.view.scored_deals
        return (
            Button(localizer(f"button.{label}"), click_id("deal-turn", match.id, other)) if exists else None
        )

    return screen(
        lines(
            f"### {dotted(localizer('game-number', game=match.id), localizer('deal-number', number=number))}",
            dotted(status.score_line(localizer, match.players, then.score), narrator.trumps(then.deal)),
        ),
        staging.picture(localizer, scene),
        lines(*map(small, dealt)),
        exchanges_part(localizer, match, number, deal),
        lines(
            small(narrator.said(then.rules, then.deal, MAX_SAID)),
            *map(small, narrator.tricks(then.deal)),
            narrator.scoring(then.deal),
            small(staging.key_line(narrator)),
        ),
        row(turn_to("previous-deal", number - 1), turn_to("next-deal", number + 1)),
        accent=Accent.QUIET,
    )
