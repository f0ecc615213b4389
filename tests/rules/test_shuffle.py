import hashlib
from collections import Counter

import pytest

from bot.rules.cards import PACK
from bot.rules.record import BadRecord, verify_record, write_record
from bot.rules.ruleset import CLUB, PARLOUR
from bot.rules.shuffle import Shuffle, new_seed, seed_hash
from tests.positions import random_game


def test_the_documented_method_gives_the_cards():
    names = [rank + suit for rank in "KQJAT987" for suit in "SHDC"]
    pack = sorted(names, key=lambda card: hashlib.sha256(f"abc:123:deal 1:{card}".encode()).hexdigest())
    dealt = Shuffle("abc", "123").layout(1, 0)
    assert [dealt.turn_up, *dealt.stock] == pack[10:]
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_the_cards_depend_on_the_seed_the_click_and_the_deal():
    cases = (("a", "1", 1), ("b", "1", 1), ("a", "2", 1), ("a", "1", 2))
    assert len({Shuffle(seed, click).layout(number, 0) for seed, click, number in cases}) == 4
    assert len(bytes.fromhex(new_seed())) == 32


def test_every_card_is_as_likely_in_every_place_and_either_seat_to_deal():
    shuffles = [Shuffle("fair", str(click)) for click in range(1600)]
    counts = Counter(pair for shuffle in shuffles for pair in enumerate(shuffle.order(PACK, "deal 1")))
    chi_squared = sum((counts[place, card] - 50) ** 2 / 50 for place in range(32) for card in PACK)
    assert 850 < chi_squared < 1140  # its mean is 992, and its deviation 45
    assert 740 < sum(shuffle.cut().dealer for shuffle in shuffles) < 860


def swap_last_two(cards):
    cards[-1], cards[-2] = cards[-2], cards[-1]


@pytest.mark.parametrize(
    ("tamper", "found"),
    [
        (lambda record: record["shuffle"].update(seed="another"), "does not have the hash"),
        (lambda record: record["shuffle"].update(click="2"), "is not the one"),
        (lambda record: record["shuffle"].update(method="dice"), "method is unknown"),
        (lambda record: swap_last_two(record["deals"][1]["stock"]), "deal 2 is not the one"),
        (lambda record: record.pop("shuffle"), 'no "shuffle" proof'),
    ],
)
def test_tampering_is_found(tamper, found):
    *_, game = random_game(3)
    record = write_record(game, Shuffle("seed 3", "1"))
    tamper(record)
    with pytest.raises(BadRecord, match=found):
        verify_record(record)


def test_a_tampered_reshuffle_is_found():
    game = next(game for game in random_game(3, PARLOUR, eager=True) if game.deal.reshuffles)
    record = write_record(game, Shuffle("seed 3", "1"))
    swap_last_two(record["deals"][0]["reshuffles"][0])
    with pytest.raises(BadRecord, match="reshuffle 1 of deal 1"):
        verify_record(record)


def test_a_first_dealer_against_the_cut_passes_only_where_the_record_says_that_a_rubber_chose_them():
    shuffle = Shuffle("a", "1", dealer=1 - Shuffle("a", "1").cut().dealer)
    record = write_record(shuffle.start(CLUB), shuffle)
    assert verify_record(record) == seed_hash("a")
    record["shuffle"]["cut"] = True
    with pytest.raises(BadRecord, match="first dealer"):
        verify_record(record)
