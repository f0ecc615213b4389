"""Measure the master. Every ± is a 95% interval."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from bot.rules.ruleset import Code, Rules
from bot.strategy.batch import DecisionKind
from bot.strategy.master import shipped
from tools.strength import ahead, card_response, costs
from tools.strength.common import Mean
from tools.strength.duplicate import match
from tools.strength.local_response import respond_for_a_game
from tools.strength.pimc import pimc_player
from tools.strength.players import NAMES, Player, player_named, tables_named


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    measures = parser.add_subparsers(required=True)
    parsers = {}
    for measure in (_match, _cards, _local, _cost, _values, _ahead):
        command = parsers[measure] = measures.add_parser(measure.__name__[1:], help=measure.__doc__)
        command.add_argument("--seed", type=_whole, default=2026)
        command.set_defaults(measure=measure)
    for name in ("first", "second"):
        parsers[_match].add_argument(name, help=f"pimc (club rules only), {NAMES}")
    parsers[_match].add_argument("--pairs", type=_whole, default=20_000)
    parsers[_cards].add_argument("--deals", type=_whole, default=150)
    parsers[_cards].add_argument("--worlds", type=_whole, default=8000, help="in a sample, after an exchange")
    parsers[_cards].add_argument("--quick", action="store_true", help="sample even where hands can be listed")
    parsers[_local].add_argument("--games", type=_whole, default=150)
    parsers[_local].add_argument("--worlds", type=_whole, default=3000)
    for measure in (_cards, _local):
        parsers[measure].add_argument(
            "--tables", default="master", help="a file, in place of the shipped one"
        )
    for measure in (_match, _local):
        parsers[measure].add_argument("--rules", choices=list(Code), type=Code, default=Code.CLUB)
    parsers[_cost].add_argument("--games", type=_whole, default=300)
    parsers[_values].add_argument("--games", type=_whole, default=4000)
    parsers[_values].add_argument("--every", type=_whole, default=30, help="value one decision in so many")
    parsers[_ahead].add_argument("--deals", type=_whole, default=5000)
    arguments = parser.parse_args(argv)
    try:
        for line in arguments.measure(arguments):
            print(line, flush=True)
    except FileNotFoundError as error:
        parser.error(f"there is no file {error.filename}")
    return 0


def _whole(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def _player(name: str) -> Player:
    return pimc_player(shipped()) if name == "pimc" else player_named(name)


def _match(arguments: argparse.Namespace) -> Iterator[str]:
    """duplicate games between two players"""
    first, second = _player(arguments.first), _player(arguments.second)
    wins = match(first, second, arguments.pairs, arguments.seed, parlour=Rules(arguments.rules).parlour)
    yield f"{arguments.first} wins {wins:.2%} against {arguments.second}, in {wins.samples} pairs"


def _cards(arguments: argparse.Namespace) -> Iterator[str]:
    """the best response in card play"""
    master, rng = tables_named(arguments.tables), np.random.default_rng(arguments.seed)
    gains = [
        card_response.gain(master, view, arguments.worlds, rng, exact=not arguments.quick)
        for view in islice(card_response.openings(master, arguments.seed), arguments.deals)
    ]
    if exact := [gain.at_most for gain in gains if gain.exact]:
        yield f"Exact, in {len(exact)} deals with no exchange: gains {Mean.of(exact):.4f} points a deal"
    sampled = [gain for gain in gains if not gain.exact]
    for name, some in (("Sampled", sampled), ("In all", gains)):
        low, high = Mean.of([gain.at_least for gain in some]), Mean.of([gain.at_most for gain in some])
        yield f"{name}, in {len(some)} deals: gains between {low:.4f} and {high:.4f} points a deal"


def _local(arguments: argparse.Namespace) -> Iterator[str]:
    """the local best response over the whole game"""
    master, rng = tables_named(arguments.tables), np.random.default_rng(arguments.seed)
    results = [
        respond_for_a_game(
            master, f"{arguments.seed} {number}", arguments.worlds, rng, Rules(arguments.rules)
        )
        for number in range(arguments.games)
    ]
    wins = Mean.of([0.5 + result.gains.total() for result in results])
    yield f"It wins {wins:.2%}, by its gains in {len(results)} games"
    for step in DecisionKind:
        yield f"  {step.name.lower()}: {Mean.of([result.gains[step.name.lower()] for result in results]):.2%}"
    yield f"By a plain count of those games: {Mean.of([result.won for result in results]):.0%}"


def _cost(arguments: argparse.Namespace) -> Iterator[str]:
    """the time of a move, and the memory added"""
    for name, times in costs.move_times(arguments.games, arguments.seed).items():
        yield f"{name}: {costs.spread(times)}"
    if sys.platform == "linux":
        yield f"Memory added: {costs.memory_added(arguments.games // 10 + 1, hints=False):.1f} MB"
        yield f"With choice_values too: {costs.memory_added(arguments.games // 30 + 1, hints=True):.1f} MB"


def _values(arguments: argparse.Namespace) -> Iterator[str]:
    """the calibration and speed of the winning chances"""
    return costs.judge_values(arguments.games, arguments.every, arguments.seed)


def _ahead(arguments: argparse.Namespace) -> Iterator[str]:
    """what plain replies and an order for one's cards cost"""
    return ahead.costs(arguments.deals, arguments.seed)


if __name__ == "__main__":
    sys.exit(main())
