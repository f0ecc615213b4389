import pytest

from bot.rules.actions import Call
from bot.rules.cards import parse_cards
from bot.rules.views import seat_view
from bot.strategy.book import discards, leads, refuses, stands
from bot.strategy.players import Level, policy
from tests.positions import position

# Advice, hand, trumps and lead, from Foster's Complete Hoyle (1914); the last from Hoyle's Games Modernized.
JEUX_DE_REGLE = [
    ("stand", "7H JC QC KC 7S", "H", "KC"),
    ("stand", "7C 8C 7H 8H 9H", "C", "9H"),
    ("stand", "7H 8H KS 7S 7D", "H", "KS"),
    ("stand", "7S 8S 7D 7C QC", "S", "7D"),
    ("stand", "7D 8D 8C 7C KH", "D", "8C"),
    ("stand", "7C 8C 8D 9D QS", "C", "9D"),
    ("stand", "7H 8H 9C TC JD", "H", "TC"),
    ("stand", "7S 8S TH AH AC", "S", "AH"),
    ("stand", "7D 8D AS JS 8H", "D", "JS"),
    ("stand", "7C 8C KH JS 7D", "C", "KH"),
    ("stand", "7H 8H KS AD 9C", "H", "KS"),
    ("stand", "7S 8S KD TC TH", "S", "KD"),
    ("stand", "7D 8D 8S QH QC", "D", "8S"),
    ("stand", "7C 8C AD QS JH", "C", "AD"),
    ("stand", "7H 8H JC JD JS", "H", "JC"),
    ("stand", "7H 8H 9H 7S 7D", "H", "9H"),
    ("stand", "KC 7C KH QS KS", "D", "KS"),
    ("stand", "KC 7C QD 7D KS", "H", "KC"),
    ("stand", "JS 7S JH JC QC", "S", "QC"),
    ("stand", "7H 7S 8S 9S KS", "H", "KS"),
    ("stand", "7C 7D 8D QD QS", "C", "QD"),
    ("refuse", "7C 8C 9C 7D 7S", "C", None),
    ("refuse", "7H 8H AS 8S 7S", "H", None),
    ("refuse", "7S 8S KH 7H 7C", "S", None),
    ("refuse", "7D 8D QC 7C 7H", "D", None),
    ("refuse", "7C 8C 7D 8D QS", "C", None),
    ("refuse", "7H 8H 8C 9C JD", "H", None),
    ("refuse", "7S 8S 9H TH TC", "S", None),
    ("stand", "KS QS JS 8H 8D", "H", "KS"),
]


@pytest.mark.parametrize(("advice", "hand", "trump", "lead"), JEUX_DE_REGLE)
def test_the_club_player_follows_each_jeu_de_regle(advice, hand, trump, lead):
    cards = parse_cards(hand)
    if advice == "refuse":
        assert refuses(cards, trump)
    else:
        assert stands(cards, trump)
        assert leads(cards, trump, 0).rank == lead[0]


@pytest.mark.parametrize("hand", ["7H 8H 7S 8D 9C", "7H KS 7S 8D 9C", "KS QS 7D 8D 9C", "7H 8H 7S 8S 9C"])
def test_the_club_player_exchanges_with_less(hand):
    assert not stands(parse_cards(hand), "H")
    assert not refuses(parse_cards(hand), "H")


def test_the_club_player_throws_all_but_trumps_and_kings_as_far_as_the_stock_allows():
    hand = parse_cards("7H KS QS 8D AC")
    assert set(discards(hand, "H", 1, 5)) == {"QS", "8D", "AC"}
    assert discards(hand, "H", 1, 1) == ("8D",)


def test_the_novice_sometimes_takes_aces_for_the_highest_cards():
    view = seat_view(position("AS AD AC JS 7D", "KH QH JH AH TH", "7H"), 0)
    assert policy(view, Level.CLUB) == {Call.PROPOSE: 1}
    assert 0 < policy(view, Level.NOVICE)[Call.STAND] < 1
