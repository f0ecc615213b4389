"""Each total on a screen equals its parts, and what is cut can be reached.

These read the screens' text as a player would, and count from the game itself.
"""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.club.games.views import match_view
from bot.model.settings import CardStyle
from bot.model.terms import Player
from bot.rules.actions import Discard
from bot.rules.cards import PACK
from bot.rules.deal import Phase
from bot.rules.ruleset import CLUB, PARLOUR
from bot.rules.views import public_view, seat_view
from bot.screens.game import prompts
from bot.screens.game.details import details_screen
from bot.screens.game.exchanges import exchanges_screen
from bot.screens.game.narration import Narrator
from bot.screens.game.opened_deal import opened_deal_screen
from bot.screens.game.replay import replay_screen, steps_of
from bot.screens.game.table import Surroundings, table_screen
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture, Row, Section, text_of
from bot.strategy.coach.review import Decision, Review, history
from tests.positions import random_game
from tests.screens.limits import check_limits
from tests.screens.test_limits import match_at

PLAYERS = Player(1, "ada"), Player(2, "bea")
every_style = pytest.mark.parametrize(
    "localizer", [Localizer("en", each) for each in CardStyle], ids=list(CardStyle)
)


def shown(game):
    return match_view(match_at(game, host=PLAYERS[0], guest=PLAYERS[1]))


@pytest.fixture(scope="module", params=[CLUB, PARLOUR], ids=["club", "parlour"])
def games(request):
    """Finished ones, with wins by the king and the longest exchanges."""
    played = [list(random_game(seed, request.param, eager=seed % 4 == 0))[-1] for seed in range(16)]
    assert any(game.deal.phase is not Phase.OVER for game in played)
    assert any(deal.reshuffles for game in played for deal in game.deals) == request.param.parlour
    return played


def buttons(screen, prefix):
    found = [each for part in screen.parts if isinstance(part, Row) for each in part.buttons]
    found += [part.button for part in screen.parts if isinstance(part, Section)]
    return [each for each in found if getattr(each, "id", "").startswith(f"{prefix}:")]


@every_style
def test_the_deals_behind_more_add_up_to_the_score(games, localizer):
    for game in games:
        text = text_of(details_screen(localizer, shown(game), None, None).parts)
        points = [sum(map(int, re.findall(rf"{each.name} \*\*\+(\d)", text))) for each in PLAYERS]
        assert tuple(points) == game.score


def swaps_read(localizer, match, number, deal, screen):
    """Every card that is listed as thrown, and as drawn: on the screen, or on the pages that it leads to."""
    pages = [screen]
    if buttons(screen, "exchanges"):
        pages = [exchanges_screen(localizer, match, number, deal, 0)]
        while "Next" in [each.label for each in buttons(pages[-1], "exchanges-turn")]:
            pages.append(exchanges_screen(localizer, match, number, deal, len(pages)))
    else:
        assert "…" not in text_of(screen.parts)
    for page in pages:
        check_limits(page)
    lines = re.findall("throws (.*) and draws (.*)", "\n".join(text_of(page.parts) for page in pages))
    return [
        sorted(card for line in lines for card in PACK if localizer.card(card) in line[side])
        for side in (0, 1)
    ]


def swaps_made(deal):
    thrown = (card for move in deal.moves if isinstance(move.action, Discard) for card in move.action.cards)
    return [sorted(thrown), sorted(card for move in deal.moves for card in move.drawn)]


@every_style
def test_every_card_thrown_and_drawn_can_be_read_in_an_opened_deal_and_in_the_replay(games, localizer):
    for game in games[:8]:
        match = shown(game)
        for number, deal in enumerate(game.deals[: match.view.scored_deals], 1):
            screen = opened_deal_screen(localizer, match, number, deal)
            assert swaps_read(localizer, match, number, deal, screen) == swaps_made(deal)
        screen = replay_screen(localizer, match, game, 999)
        assert swaps_read(localizer, match, len(game.deals), game.deal, screen) == swaps_made(game.deal)


def test_every_mistake_is_marked_in_the_replay_or_counted_with_a_way_to_it(games):
    game = games[0]
    moves = [
        (place, each) for place, each in enumerate(history(game)) if each.turn is not None and each.legal()
    ]
    moves = [(place, each) for place, each in moves if each.deal.phase is not Phase.PLAYING]
    review = Review(
        tuple(
            Decision(place, each.turn, each.legal()[0], each.legal()[-1], 0.5, 0.1) for place, each in moves
        ),
        (0, 0),
        (),
    )
    marked = counted = 0
    for index in range(len(steps_of(game))):
        screen = replay_screen(Localizer(), shown(game), game, index, review)
        rest = re.findall(r"And (\d+) more", text_of(screen.parts))
        assert len(rest) == len(buttons(screen, "mistakes"))
        marked, counted = marked + len(buttons(screen, "retry")), counted + sum(map(int, rest))
    assert (marked + counted, counted > 0) == (len(moves), True)


@every_style
def test_a_new_deal_is_named_after_all_that_is_told_of_the_last(localizer):
    game = next(each for each in random_game(1) if len(each.deals) == 2)
    before, after = Narrator(localizer, PLAYERS, 0).news(public_view(game)).split("**Deal 2**")
    played = [card for trick in game.deals[0].tricks for card in (trick.lead, trick.reply)]
    assert sum(localizer.card(card) in before for card in played) == (4 if localizer.pictures else 10)
    assert not any(localizer.card(card) in after for card in played if card != game.deal.layout.turn_up)


def test_each_player_has_each_question_explained_the_first_time_that_they_meet_it():
    seen = set()
    for seed in range(10):
        met = set()
        for game in list(random_game(seed))[:-1]:
            if game.deal.phase in (Phase.PROPOSING, Phase.ANSWERING):
                asked = prompts.question(Localizer(), seat_view(game, game.turn), PLAYERS[0])
                brief = "Stand or propose." in asked or "Accept or refuse." in asked
                assert not brief or (game.turn, game.deal.phase) in met
                met.add((game.turn, game.deal.phase))
                seen.add((game.turn, game.deal.phase, brief))
    assert len(seen) == 8


def test_no_picture_of_a_table_is_wider_than_eleven_to_seven():
    for game in list(random_game(1))[::5]:
        (picture,) = (
            each
            for each in table_screen(Localizer(), shown(game), Surroundings()).parts
            if isinstance(each, Picture)
        )
        width, height = Image.open(BytesIO(picture.draw())).size
        assert 7 * width <= 11 * height
