import random
import re

import pytest

from bot.model.terms import COMPUTER
from bot.rules.actions import Call
from bot.rules.ruleset import CLUB, PARLOUR, Rules
from bot.rules.views import seat_view
from bot.screens.game.advice import hint_lines, reason_line
from bot.screens.localizer import Localizer
from bot.strategy.coach.choices import Choice
from bot.strategy.coach.hints import Hint, hint, with_king_declared
from bot.strategy.coach.reasons import reason_for
from tests.delivery.test_secrets import redealt
from tests.positions import layout, position, random_game

HIDDEN_KING = "QS JS KC QC AC", "KS AS AH QD 7C", "8S"


def view_of(game):
    return seat_view(game, game.turn)


def test_a_hint_is_the_same_however_the_unseen_cards_lie():
    rng, compared = random.Random(0), 0
    for game in list(random_game(1))[:-1:5]:
        if other := redealt(game, game.turn, rng):
            assert hint(view_of(other), 0.02) == hint(view_of(game), 0.02)
            compared += other.deal.hands != game.deal.hands
    assert compared >= 5


def test_a_hint_keeps_trumps_and_kings_and_rates_every_discard():
    view = view_of(position("KS 7D 8D 7C 8H", "QS JS AS KH QH", "7S", "propose, accept"))
    advice = hint(view)
    assert (set(advice.best.cards), advice.reason[:2]) == ({"7D", "8D", "7C", "8H"}, ("keep-best", ("KS",)))
    assert sum(len(choice.actions) for choice in advice.choices) == 31
    listed = sum(len(choice.actions) for choice in advice.choices[:3])
    assert f"The other {31 - listed} discards: **" in hint_lines(Localizer(), view, advice, COMPUTER)


def test_the_king_is_hidden_where_its_point_is_idle_and_declared_elsewhere():
    hiding = hint(view_of(position(*HIDDEN_KING, "stand, KC", score=(4, 3))))
    assert (hiding.best, hiding.reason.name) == ("7C", "hide-king")
    declaring = hint(view_of(position(*HIDDEN_KING, "stand, KC")))
    assert declaring.best == "7C"
    assert declaring.choices[0].chance > declaring.hiding_king + 0.05
    winning = hint(view_of(position(*HIDDEN_KING, "stand, KC", score=(0, 4))))
    assert (winning.best, winning.choices[0].chance, winning.reason.name) == (Call.KING, 1, "king-wins")


def test_of_equal_cards_the_highest_is_led_and_the_lowest_answers():
    cards = "JC KC QC 7H 7S", "9C TH 9H 8D 9D", "AH"
    assert hint(view_of(position(*cards, "stand"))).choices[0].actions == ("KC", "QC", "JC")
    assert hint(view_of(position(*cards, "stand, 7S"))).choices[0].actions == ("9H", "TH")


def test_the_view_after_declaring_is_the_one_that_the_rules_give():
    game = position(*HIDDEN_KING, "stand, KC", score=(1, 2))
    assert with_king_declared(view_of(game)) == view_of(game.after(Call.KING))


async def test_a_hint_appears_on_the_practice_panel_until_the_next_move(server):
    server.stack(layout("QS 8H 7D 9C 8C", "AS 9S QH 7H 7C", "7S"))
    panel = await server.ada.slash("practice")
    before, old = server.dump(), panel.id_of("Hint")
    await server.ada.click(panel, "Hint")

    assert "**Best: propose.** The hand has only one trump" in panel.text
    assert "Chance of winning the game: propose **" in panel.text
    assert server.dump() == before
    await server.ada.play("propose")
    assert "Best:" not in panel.text
    assert "Hint" not in panel.labels
    assert "out of date" in (await server.ada.forge(panel, old)).text


async def test_with_house_options_a_hint_has_no_figures_and_says_why(server):
    server.stack(layout("QS 8H 7D 9C 8C", "AS 9S QH 7H 7C", "7S"))
    panel = await server.ada.click(await server.ada.slash("practice", game_to=7), "Hint")
    assert "Best: propose" in panel.text
    assert "not given with house options" in panel.text
    assert "%" not in panel.text


@pytest.mark.parametrize("rated", [True, False])
async def test_no_hint_is_given_on_a_game_between_members(server, rated):
    server.stack(layout(*HIDDEN_KING))
    table = await server.start(rated=rated)
    assert not server.ada.panel().has("hint")
    assert "No advice" in (await server.ada.forge(table, "hint:1:0")).text


async def test_nobody_gets_a_hint_on_anothers_practice_game(server):
    server.stack(layout(*HIDDEN_KING))
    await server.ada.slash("practice", public=True)
    answer = await server.cy.forge(server.public()[-1], "hint:1:0")
    assert "Best" not in answer.text
    assert "Best" not in server.ada.panel().text


async def test_only_an_onlooker_sees_the_chances_and_they_follow_the_play(server):
    server.stack(layout("QS JS AS KH QH", "7D 8D 9D 7C 8C", "7S"))
    table = await server.start()
    view, own = await server.cy.click(table, "Watch"), await server.ada.click(table, "Watch")

    def adas_chance():
        return int(view.alt.split("Winning chance of ada: ")[1].split("%")[0])

    assert 45 < adas_chance() < 55
    for player, action in zip("aababab", ("stand", "QS", "7D", "JS", "8D", "AS", "9D"), strict=True):
        await (server.ada if player == "a" else server.bea).play(action)
    assert adas_chance() > 60
    assert "%" not in "".join(seen.text + seen.alt for seen in (table, own, server.ada.panel()))


async def test_the_spectators_chance_is_the_same_whatever_the_hands(server):
    shown = []
    for hands in (("KS QS JS AS KH", "7D 8D 9D 7C 8C"), ("7D 8D 9D 7C 8C", "KS QS JS AS KH")):
        server.stack(layout(*hands, "7S"))
        view = await server.cy.click(await server.start(), "Watch")
        shown.append((view.alt, view.files))
    assert "%" in shown[0][0]
    assert shown[0] == shown[1]


@pytest.mark.parametrize("hand", ["JS 8H 7H QC AC", "KS QS 9S 8S 7S", "QH JH TH 8H 7D", "AD 7D JC TC 8C"])
@pytest.mark.parametrize("effort", [0.02, 0.1, 0.4])
def test_no_hint_throws_a_card_and_keeps_a_lower_one_of_its_suit(hand, effort):
    view = view_of(position(hand, "KD QD KC 9C KH", "9D", "propose, accept"))
    thrown = hint(view, effort).best.cards
    kept = set(view.hand) - set(thrown)
    assert not [
        (high, low)
        for high in thrown
        for low in kept
        if high.suit == low.suit and high.strength > low.strength
    ]


@pytest.mark.parametrize("rules", [CLUB, PARLOUR, Rules(trumping_optional=True, target=7)], ids=str)
def test_every_reason_has_its_words_in_both_languages_and_never_says_you(rules):
    for game in (game for seed in range(3) for game in random_game(seed, rules, eager=seed == 2)):
        for reason in filter(None, (reason_for(view_of(game), action) for action in game.legal()[:8])):
            for language in ("en", "fr"):
                line = reason_line(Localizer(language), reason, COMPUTER)
                assert not re.search(r"  | [.,]|\b(your?|vous|votre|vos)\b", line, re.IGNORECASE), line


async def test_a_hint_minds_the_kings_switch_and_says_to_press_it(server):
    server.stack(layout("KC JS QH 9H KD", "AS 9S 8H 7H 7D", "7C"))
    panel = await server.ada.slash("practice")
    await server.ada.play("stand")
    await server.ada.click(await server.ada.click(panel, "Hide king"), "Hint")
    assert "Press **Declare it** first" in panel.text
    declared, hidden = (
        float(re.search(rf"{words}.*?\*\*([\d.]+)%", panel.text)[1])
        for words in ("king declared", "king hidden")
    )
    assert declared > hidden + 5
    assert "Press" not in (await server.ada.click(panel, "Declare it")).text


async def test_in_text_only_the_card_led_stays_beside_a_hint_that_names_the_rule(server):
    server.stack(layout("7D 8C 9C 7H 8H", "KD QD JD AD TD", "7S"), dealer=0)
    await server.ada.forge(await server.ada.slash("help"), "prefer:cards:text")
    panel = await server.ada.slash("practice", level="club")
    for _ in range(3):
        await server.env.advance_time(2)
        if "Refuse" in panel.labels:
            await server.ada.play("refuse")
    await server.ada.click(panel, "Hint")
    assert "king of diamonds" in panel.text
    assert "The suit must be followed" in panel.text


async def test_a_parlour_hint_has_its_figures_and_a_close_one_says_so(server):
    server.stack(layout("QS 8H 7D 9C 8C", "AS 9S QH 7H 7C", "7S"))
    panel = await server.ada.click(await server.ada.slash("practice", rules="parlour"), "Hint")
    assert "Chance of winning the game: propose **" in panel.text
    view = view_of(position("QS 8H 7D 9C 8C", "AS 9S QH 7H 7C", "7S"))
    close = Hint(
        Call.PROPOSE,
        None,
        (Choice((Call.STAND,), 0.5, 0, 0), Choice((Call.PROPOSE,), 0.499, 0.001, 0.01)),
        ordinary=True,
    )
    told = hint_lines(Localizer(), view, close, COMPUTER)
    assert ("Best" in told, "ordinary choice. Too close to call against: stand" in told) == (False, True)
    clear = Hint(Call.STAND, None, (close.choices[0], Choice((Call.PROPOSE,), 0.45, 0.05, 0.01)))
    assert "5.0 points of winning chance more than the next choice (propose)" in hint_lines(
        Localizer(), view, clear, COMPUTER
    )
