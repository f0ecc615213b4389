"""Every headline, open hand and story is true of its game's record."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from bot.club.games.views import match_view
from bot.model.match import Match
from bot.model.settings import CardStyle
from bot.model.terms import Place, Player, Terms
from bot.model.wait import End, EndReason, State, Wait
from bot.rules.game import Ending
from bot.rules.record import write_record
from bot.rules.ruleset import CLUB, PARLOUR
from bot.screens.game.spectator import Sight, spectator_screen
from bot.screens.game.table import Surroundings, shared_result, table_screen
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture, text_of
from tests.positions import random_game
from tests.support.fact_check import check_table

NAMES = ("ada", "bea")


def shown(game):
    match = Match(
        place=Place(1, 1, "en"),
        host=Player(1, "ada"),
        guest=Player(2, "bea"),
        terms=Terms(game.rules),
        wait=Wait(State.TURN, (game.turn,), 1),
        created_at=0,
        game=game,
    )
    return match_view(
        replace(match, wait=Wait(State.OVER), end=End(EndReason.PLAYED, 0)) if game.outcome else match
    )


@pytest.mark.parametrize("rules", [CLUB, PARLOUR], ids=["club", "parlour"])
def test_tables_views_and_shared_results_say_what_the_record_says(rules):
    found = Counter()
    for seed in range(40):
        *before, last = random_game(seed, rules, eager=seed == 0)
        for game in (*before[seed % 5 :: 5], before[-9].forfeited(seed % 2, Ending.RESIGNATION), last):
            match, record = shown(game), write_record(game)
            screens = [
                table_screen(Localizer(), match, Surroundings()),
                spectator_screen(Localizer(), match, Sight()),
            ]
            screens += [shared_result(Localizer(), match, match.host)] if game.outcome else []
            for screen in screens:
                found += check_table(text_of(screen.parts), record, NAMES)
    assert min(found[f"story: {each}"] for each in ("comeback", "treble", "hidden king", "none")) >= 3
    assert min(found["headlines"], found["hands"]) > 500


def test_the_check_notices_a_false_headline_and_a_false_hand():
    game = next(each for each in random_game(0) if len(each.deals) == 2 and each.deal.lead)
    text = text_of(table_screen(Localizer(), shown(game), Surroundings()).parts)
    for false in (text.replace("and leads", "but trails"), text.replace("ada held", "bea held")):
        with pytest.raises(AssertionError):
            check_table(false, write_record(game), NAMES)


@pytest.mark.parametrize("style", CardStyle)
def test_the_last_deals_hands_stay_readable_all_through_the_next_in_every_card_style(style):
    localizer = Localizer(style=style)
    for game in (each for each in random_game(3, eager=True) if len(each.deals) == 2):
        parts = spectator_screen(localizer, shown(game), Sight()).parts
        pictures, text = [each for each in parts if isinstance(each, Picture)], text_of(parts)
        dealt = [card for hand in game.deals[0].layout.hands for card in hand]
        if pictures and not (game.deal.lead or game.deal.tricks):
            assert all(localizer.spoken(card) in pictures[0].alt for card in dealt)
            thrown = [card for move in game.deals[0].moves for card in getattr(move.action, "cards", ())]
            said_thrown = " ".join(re.findall(r"threw[^.\n]*", f"{pictures[0].alt}\n{text}"))
            assert all(
                localizer.spoken(card) in said_thrown or localizer.sign(card) in said_thrown
                for card in thrown
            )
            assert "ada held" in pictures[0].stand_in()
        else:
            assert all(f"{name} held" in text for name in NAMES)
        assert text.startswith("### Deal 1 · ")


def test_the_picture_between_deals_is_uploaded_once():
    between = [each for each in random_game(3, eager=True) if len(each.deals) == 2]
    tables = [table_screen(Localizer(), shown(each), Surroundings()) for each in between[:5]]
    assert len({part.name for table in tables for part in table.parts if isinstance(part, Picture)}) == 1
