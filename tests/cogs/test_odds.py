import json
import random
from itertools import combinations

import pytest

from bot.cli import main
from bot.rules.cards import PACK, parse_card, parse_cards
from bot.rules.ruleset import CLUB
from bot.rules.tricks import playable
from bot.strategy.coach import count
from bot.strategy.coach.count import open_count
from bot.typed.cards import BadHand, read_hand
from tests.positions import layout

# From Foster's Complete Hoyle (1914), which credits the Westminster Papers. It names no turn-up.
FOSTER = [
    ("7H JC QC KC 7S", "TH", 44724),
    ("7C 8C 7H 8H 9H", "TC", 47768),
    ("7H 8H KS 7S 7D", "TH", 46039),
    ("7D 8D 8C 7C KH", "TD", 45374),
    ("7C 8C 8D 9D QS", "TC", 44169),
]


@pytest.mark.parametrize(("hand", "turn_up", "wins"), FOSTER)
def test_the_count_is_the_one_that_foster_printed(hand, turn_up, wins):
    assert open_count(parse_cards(hand), parse_card(turn_up)) == (wins, 65780)


def most_tricks(leader, second, trump):
    """By trying every line of play."""

    def after(lead, reply):
        ours, theirs = tuple(set(leader) - {lead}), tuple(set(second) - {reply})
        if reply.beats(lead, trump):
            return len(ours) - most_tricks(theirs, ours, trump)
        return 1 + most_tricks(ours, theirs, trump)

    lines = (min(after(lead, reply) for reply in playable(second, lead, trump, CLUB)[0]) for lead in leader)
    return max(lines, default=0)


@pytest.mark.parametrize("seed", range(2))
def test_on_a_short_pack_the_count_agrees_with_trying_every_hand(seed, monkeypatch):
    pack = random.Random(seed).sample(PACK, 14)
    hand, turn_up, rest = tuple(pack[:5]), pack[5], pack[6:]
    monkeypatch.setattr(count, "PACK", pack)
    wins = sum(most_tricks(hand, theirs, turn_up.suit) >= 3 for theirs in combinations(rest, 5))
    assert open_count(hand, turn_up) == (wins, 56)


@pytest.mark.parametrize(
    "typed",
    [
        ("kh,10h, Qs 7d,8C", "jh"),
        ("K♥️ Th q♠ 7♦ 8♣", " J♥ "),
        ("Rh 10h Ds 7d 8c", "Vh"),
        ("Rco 10co Dp 7ca 8t", "Vco"),
        ("roi de cœur, dix de coeur, dame de pique, 7 de carreau et huit de trèfle", "Valet de Cœur"),
        ("king of hearts, ten of hearts, Queen of Spades, 7 of diamonds and 8 clubs", "jack of hearts"),
        ("K❤️ 10❤️ Q♠️ 7♦️ 8♣️", "J❤️"),
        ("K♥10♥Q♠7♦8♣", "J♥"),
        ("KhThQs7d8c", "Jh"),
        ("K h 10 h Q s 7 d 8 c", "J h"),
        ("Rco10coDp7ca8t", "V co"),
        ("Rco10coDp7ca8t", "Vco"),
        ("`KH` TH QS 7D 8C JH", ""),
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert read_hand(*typed) == (("KH", "TH", "QS", "7D", "8C"), "JH")


@pytest.mark.parametrize(
    ("hand", "turn_up", "problem", "detail"),
    [
        ("KH QH 6S 7D 8C", "JH", "unknown-card", "6S"),
        ("KH QH 7S 7D 8C", "hearts", "unknown-card", "hearts"),
        ("KH kh 7S 7D 8C", "JH", "duplicate", "KH"),
        ("KH 10h 7S 7D 8C", "TH", "duplicate", "TH"),
        ("Rp Dp Vp 10p 7c", "Vh", "ambiguous", "7c"),
        ("kıng♠ QH 7S 7D 8C", "JH", "unknown-card", "kıng♠"),
        ("KH QH", "JH", "hand-size", 2),
        ("KH QH 7S 7D 8C", "", "turn-up", ""),
        ("KH QH 7S 7D 8C", "JH AH", "turn-up", ""),
    ],
)
def test_what_is_wrong_with_a_hand_is_named(hand, turn_up, problem, detail):
    with pytest.raises(BadHand) as raised:
        read_hand(hand, turn_up)
    assert (raised.value.problem, raised.value.detail) == (problem, detail)


def test_the_program_gives_advice_the_real_chance_and_the_count(capsys):
    assert main(["odds", "7H KC QC JC 7S", "--turn-up", "TH", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["advice"], answer["open_wins"], answer["out_of"]) == ("stand", 44724, 65780)
    assert 0.6 < answer["point_chance"] < 0.72
    assert main(["odds", "7s", "8s", "7d", "9c", "8c", "--turn-up", "10h"]) == 0
    assert "turned up: propose." in capsys.readouterr().out


def test_the_program_names_a_bad_card(capsys):
    assert main(["odds", "7H KC KC JC 7S", "--turn-up", "TH", "--json"]) == 1
    assert "KC is given twice" in json.loads(capsys.readouterr().out)["error"]
    assert main(["odds", "2H KC QC JC 7S", "--turn-up", "TH"]) == 1
    assert "'2H' is not one of the 32" in capsys.readouterr().err


async def test_odds_are_private_and_bad_input_stays_text(server):
    answer = await server.ada.slash("odds", hand="7h, Kc, Qc, Jc, 7s", turn_up="10♥")
    assert answer.private
    assert "### Stand" in answer.text
    assert "**44,724** of the dealer’s 65,780" in answer.text
    assert "Give five cards" in (await server.ada.slash("odds")).text
    assert "given twice" in (await server.ada.slash("odds", hand="7h 7h Qc Jc 7s", turn_up="Th")).text
    hostile = await server.ada.slash("odds", hand="**@everyone", turn_up="Th")
    assert "“\\*\\*@\u200beveryone” is not one" in hostile.text


async def test_odds_are_declined_during_a_game_with_a_member_in_any_server(server):
    ask = {"hand": "7h Kc Qc Jc 7s", "turn_up": "Th"}
    await server.cy.slash("practice")
    await server.start()
    elsewhere = server.env.create_guild()
    channel = elsewhere.create_text_channel("cards")
    away = type(server.ada)(server, elsewhere.add_member(server.ada.actor.user))

    assert "You are in a game" in (await server.ada.slash("odds", **ask)).text
    assert "You are in a game" in (await away.slash("odds", channel=channel, **ask)).text
    assert "44,724" in (await server.cy.slash("odds", **ask)).text
    await server.bea.resign()
    assert "44,724" in (await server.ada.slash("odds", **ask)).text


async def test_at_daily_pace_only_the_hand_held_is_declined_in_any_suits(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    await server.start(pace="daily")

    async def declined(hand, turn_up):
        return "You hold that hand" in (await server.ada.slash("odds", hand=hand, turn_up=turn_up)).text

    assert await declined("KS QS 7S 9H 8D", "7H")
    assert await declined("8h 9s Kd Qd 7d", "Ts")
    assert not await declined("KH 8H JS 8S 9C", "7H"), "a refusal would tell the opponent's hand"
    await server.ada.play("stand")
    await server.ada.play("KS")
    assert await declined("KS QS 7S 9H 8D", "7H")


@pytest.mark.parametrize("rated", [True, False])
async def test_any_hand_is_declined_while_a_rated_game_waits_for_the_askers_call(server, rated):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))
    await server.start(pace="daily", rated=rated)

    async def declined():
        nearly = {"hand": "KS QS 7S 9H 7D", "turn_up": "7H"}
        return ["%" not in (await each.slash("odds", **nearly)).text for each in (server.ada, server.bea)]

    assert await declined() == [rated, False]
    await server.ada.play("propose")
    assert await declined() == [False, rated]
    await server.bea.play("refuse")
    assert await declined() == [False, False]


async def test_in_french_a_bare_c_is_ambiguous_and_large_numbers_are_grouped(server):
    server.locales[server.ada.id] = "fr"
    assert "est ambigu" in (await server.ada.slash("odds", hand="7♥ Rc Dc Vc 7♠", turn_up="10♥")).text
    assert "44\u202f724" in (await server.ada.slash("odds", hand="7h Rc Dc Vc 7s", turn_up="10h")).text
    assert "65\u202f780" in (await server.ada.slash("odds", hand="7co Rt Dt Vt 7p", turn_up="10co")).text


def test_french_cards_that_run_together_are_read():
    assert read_hand("RcaDcaVca7p8p", "9ca") == (("KD", "QD", "JD", "8S", "7S"), "9D")
