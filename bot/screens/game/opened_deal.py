"""A deal that has been scored, with all its cards. It passes no verdict, since the game may go on."""

from dataclasses import replace

from bot.club.games.views import MatchView
from bot.rules.actions import Discard
from bot.rules.cards import Cards, arranged
from bot.rules.deal import Deal
from bot.rules.seats import SEATS, Seat
from bot.screens import status
from bot.screens.art.faces import Finish
from bot.screens.art.scene import Shown
from bot.screens.game import staging
from bot.screens.game.exchanges import MAX_SAID, exchanges_part
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import Accent, Button, Screen, click_id, dotted, lines, row, screen, small


def opened_deal_screen(localizer: Localizer, match: MatchView, number: int, deal: Deal) -> Screen:
    assert match.view is not None
    narrator, deals = Narrator(localizer, match.players), match.view.deals[:number]
    points = [sum(each.points[seat] for each in deals) for seat in SEATS]
    then = replace(match.view, deals=deals, score=(points[0], points[1]), turn=None, outcome=None)
    first, second = (
        [
            Shown(card, Finish.DIM if card in _thrown(deal, seat) else Finish.PLAIN)
            for card in _dealt(deal, seat)
        ]
        for seat in SEATS
    )
    scene = staging.with_hands(
        staging.public_scene(narrator, then), (first, second), localizer("scene.as-dealt")
    )

    dealt = (
        localizer("was-dealt", name=match.players[seat], cards=localizer.cards(_dealt(deal, seat)))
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


def _dealt(deal: Deal, seat: Seat) -> Cards:
    return arranged(deal.layout.hands[seat], deal.trump)


def _thrown(deal: Deal, seat: Seat) -> Cards:
    discards = (move.action for move in deal.moves if move.seat == seat and isinstance(move.action, Discard))
    return tuple(card for discard in discards for card in discard.cards)
