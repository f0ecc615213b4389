"""Set deals and seeded random games, for any test that needs a position."""

import random
from pathlib import Path

from bot.rules.actions import Call, parse_action
from bot.rules.cards import PACK, parse_card, parse_cards
from bot.rules.deal import Layout
from bot.rules.game import Game
from bot.rules.ruleset import CLUB, TARGETS, Code, Rules
from bot.rules.shuffle import Shuffle

DATA = Path(__file__).parent / "data"
EVERY_RULE_SET = [Rules(code, free, target) for code in Code for free in (False, True) for target in TARGETS]


def layout(first, second, turn_up, top=""):
    """The cards of a deal; the stock starts with `top` and goes on in pack order."""
    hands, up, stock = (parse_cards(first), parse_cards(second)), parse_card(turn_up), parse_cards(top)
    used = {*hands[0], *hands[1], up, *stock}
    return Layout(hands, up, stock + tuple(card for card in PACK if card not in used))


def play(game, actions):
    """The game after actions written as in a record, with commas between. A reshuffle sorts the cards."""
    for text in filter(None, map(str.strip, actions.split(","))):
        game = game.after(parse_action(text), lambda cards, _: tuple(sorted(cards)))
    return game


def position(first, second, turn_up, actions="", *, top="", score=(0, 0), rules=CLUB):
    """A game in which seat 1 deals, so that seat 0, holding `first`, speaks and leads first."""
    return play(Game.start(rules, 1, layout(first, second, turn_up, top), score), actions)


def random_game(seed, rules=CLUB, *, eager=False):
    """Every position of a random game. Eager players exchange as often as they can."""
    rng, shuffle = random.Random(seed), Shuffle(f"seed {seed}", "1")
    game = shuffle.start(rules)
    yield game
    while not game.outcome:
        legal = game.legal()
        wanted = [action for action in legal if eager and action in (Call.PROPOSE, Call.ACCEPT)]
        game = shuffle.play(game, rng.choice(wanted or legal))
        yield game


def published_deals():
    """Each line of play from the books, by name: the finished deal and the score that it must give."""
    deals = {}
    for row in (DATA / "published-deals.txt").read_text(encoding="utf-8").splitlines():
        if not row.startswith("#"):
            name, _, before, first, second, turn_up, top, actions, after = map(str.strip, row.split("|"))
            before, after = (tuple(map(int, score.split("-"))) for score in (before, after))
            deals[name] = position(first, second, turn_up, actions, top=top, score=before), after
    return deals
