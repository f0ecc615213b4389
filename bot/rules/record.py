"""The game record: a game as one JSON object. docs/records.md describes the format."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from bot.rules.actions import IllegalAction, parse_action
from bot.rules.cards import PACK, Cards, Malformed, parse_card
from bot.rules.deal import HAND_SIZE, Deal, Layout
from bot.rules.game import Ending, Game
from bot.rules.ruleset import GAME_POINTS, TARGETS, Code, Rules
from bot.rules.seats import SEATS, BySeat, Seat, other
from bot.rules.shuffle import METHOD, Shuffle, seed_hash

FORMAT = 1
STOCK_SIZE = len(PACK) - 2 * HAND_SIZE - 1

Record = dict[str, Any]


class BadRecord(ValueError):
    """A record that is malformed or breaks a rule. The message says where and how."""


def write_record(game: Game, shuffle: Shuffle | None = None, players: BySeat[str] | None = None) -> Record:
    record: Record = {"format": FORMAT, "rules": game.rules.code.value}
    if game.rules.has_house_options:
        record["options"] = {"trumping_optional": game.rules.trumping_optional, "target": game.rules.target}
    if players:
        record["players"] = list(players)
    record["dealer"] = game.deals[0].dealer
    record["score"] = list(game.opening_score)
    record["deals"] = [_write_deal(deal) for deal in game.deals]
    if game.outcome and game.outcome.by is not Ending.POINTS:
        record["ended"] = {"by": game.outcome.by.value, "loser": other(game.outcome.winner)}
    if shuffle:
        record["shuffle"] = {
            "method": METHOD,
            "hash": seed_hash(shuffle.seed),
            "seed": shuffle.seed,
            "click": shuffle.click,
            "cut": shuffle.dealer is None,
        }
    return record


def _write_deal(deal: Deal) -> Record:
    written: Record = {
        "hands": [list(hand) for hand in deal.layout.hands],
        "turn_up": deal.layout.turn_up,
        "stock": list(deal.layout.stock),
        "actions": [str(move.action) for move in deal.moves],
    }
    if deal.ahead:
        written["ahead"] = list(deal.ahead)
    if deal.reshuffles:
        written["reshuffles"] = [list(stock) for stock in deal.reshuffles]
    return written


def read_record(record: object) -> Game:
    """Replay a record to its last action."""
    *_, game = positions(record)
    return game


def positions(record: object) -> Iterator[Game]:
    """The game as each deal is dealt, after each action, and after a forfeit."""
    if not isinstance(record, dict):
        raise BadRecord("a record must be a JSON object")
    if (version := _field(record, "format", int)) != FORMAT:
        raise BadRecord(f"format {version} is unknown: this release reads format {FORMAT}")
    rules, dealer = _read_rules(record), _read_seat(record, "dealer")
    score, deals = _read_score(record, rules), _field(record, "deals", list)
    game = None
    for number, written in enumerate(deals, 1):
        where = f"deal {number}"
        try:
            layout = _read_layout(written)
            game = game.next_deal(layout) if game else Game.start(rules, dealer, layout, score)
            yield game
            stocks = _Reshuffles(written)
            actions = _field(written, "actions", list)
            ahead = _read_ahead(written, len(actions))
            for index, text in enumerate(actions, 1):
                where = f"deal {number}, action {index} ({str(text)[:30]!r})"
                if not isinstance(text, str):
                    raise BadRecord("an action must be a string")
                game = game.after(parse_action(text), stocks)
                if index - 1 in ahead:
                    game = game.made_ahead(game.move_number - 1)
                yield game
            where = f"deal {number}"
            if len(stocks.listed) > len(game.deal.reshuffles):
                raise BadRecord('"reshuffles" lists a stock that was never needed')
        except ValueError as error:
            raise BadRecord(f"{where}: {error}") from None
    if game is None:
        raise BadRecord('"deals" must list at least one deal')
    if record.get("ended") is not None:
        yield _read_ending(game, _field(record, "ended", dict))


def read_players(record: Record) -> BySeat[str] | None:
    players = record.get("players")
    if isinstance(players, list) and len(players) == 2 and all(isinstance(name, str) for name in players):
        return players[0], players[1]
    return None


def verify_record(record: object) -> str:
    """Check that every card came from the published seed, and return that seed's hash."""
    game = read_record(record)
    if not isinstance(record, dict) or "shuffle" not in record:
        raise BadRecord('the record has no "shuffle" proof; the record of a finished table has one')
    proof = _field(record, "shuffle", dict)
    if _field(proof, "method", str) != METHOD:
        raise BadRecord(f"the shuffle method is unknown: this release checks {METHOD}")
    seed, click, promised = (_field(proof, key, str) for key in ("seed", "click", "hash"))
    if not (seed + click).isascii() or seed_hash(seed) != promised.lower():
        raise BadRecord("the seed does not have the hash that was promised")
    dealer = None if _field(proof, "cut", bool) else game.deals[0].dealer
    if mismatch := Shuffle(seed, click, dealer).mismatch(game):
        raise BadRecord(mismatch)
    return seed_hash(seed)


_KINDS = {int: "a whole number", str: "a string", list: "a list", dict: "an object", bool: "true or false"}


def _field(holder: Record, key: str, kind: type, default: object = None) -> Any:
    value = default if holder.get(key) is None else holder[key]
    if value is None:
        raise BadRecord(f'"{key}" is missing')
    if type(value) is not kind and not (kind is str and isinstance(value, str)):
        raise BadRecord(f'"{key}" must be {_KINDS[kind]}')
    return value


def _read_rules(record: Record) -> Rules:
    name = _field(record, "rules", str).strip().lower()
    if name not in tuple(Code):
        raise BadRecord('"rules" must be "club" or "parlour"')
    options = _field(record, "options", dict, {})
    if unknown := options.keys() - {"target", "trumping_optional"}:
        raise BadRecord(f"the house option {min(unknown)[:30]!r} is unknown")
    target = _field(options, "target", int, GAME_POINTS)
    if target not in TARGETS:
        raise BadRecord('"target" must be 5, 7 or 11')
    return Rules(Code(name), _field(options, "trumping_optional", bool, False), target)


def _read_seat(holder: Record, key: str) -> Seat:
    seat = _field(holder, key, int)
    if seat not in SEATS:
        raise BadRecord(f'"{key}" must be seat 0 or 1')
    return 1 if seat else 0


def _read_score(record: Record, rules: Rules) -> BySeat[int]:
    score = _field(record, "score", list)
    if len(score) != 2 or not all(type(points) is int and 0 <= points < rules.target for points in score):
        raise BadRecord(f'"score" must be two whole numbers from 0 to {rules.target - 1}')
    return score[0], score[1]


def _read_cards(cards: object, what: str, size: int | None = None) -> Cards:
    if not isinstance(cards, list) or not all(isinstance(card, str) for card in cards):
        raise BadRecord(f"{what} must be a list of cards")
    if size is not None and len(cards) != size:
        raise BadRecord(f"{what} must hold {size} cards, not {len(cards)}")
    try:
        return tuple(map(parse_card, cards))
    except Malformed as error:
        raise BadRecord(f"in {what}, {error} (rule 1)") from None


def _read_layout(written: object) -> Layout:
    if not isinstance(written, dict):
        raise BadRecord("a deal must be a JSON object")
    hands = _field(written, "hands", list)
    if len(hands) != 2:
        raise BadRecord('"hands" must list two hands')
    first, second = (_read_cards(hand, "a hand", HAND_SIZE) for hand in hands)
    turn_up = parse_card(_field(written, "turn_up", str))
    stock = _read_cards(_field(written, "stock", list), "the stock", STOCK_SIZE)
    card, times = Counter((*first, *second, turn_up, *stock)).most_common(1)[0]
    if times > 1:
        raise BadRecord(f"{card} is dealt twice, but the pack has each card once (rule 1)")
    return Layout((first, second), turn_up, stock)


def _read_ahead(written: Record, actions: int) -> set[int]:
    places = _field(written, "ahead", list, [])
    for place in places:
        if type(place) is not int or not 0 <= place < actions:
            raise BadRecord(
                f'"ahead" lists {json.dumps(place)[:30]}, which is not the place of one of '
                f'the {actions} "actions", counting from 0'
            )
    return set(places)


class _Reshuffles:
    """Hands a deal the new stocks that its record lists, if they are what had been discarded."""

    def __init__(self, written: Record) -> None:
        self.listed = [_read_cards(stock, "a reshuffle") for stock in _field(written, "reshuffles", list, [])]

    def __call__(self, discards: Cards, nth: int) -> Cards:
        if nth > len(self.listed):
            raise BadRecord('the stock runs out, but "reshuffles" lists no new one (parlour rules)')
        if sorted(self.listed[nth - 1]) != sorted(discards):
            raise BadRecord(
                f"reshuffle {nth} must hold just the discards of earlier exchanges (parlour rules)"
            )
        return self.listed[nth - 1]


def _read_ending(game: Game, ended: Record) -> Game:
    by = _field(ended, "by", str).strip().lower()
    if by not in (Ending.RESIGNATION, Ending.TIMEOUT):
        raise BadRecord('"ended" must be by "resignation" or "timeout"')
    try:
        return game.forfeited(_read_seat(ended, "loser"), Ending(by))
    except IllegalAction as error:
        raise BadRecord(f'"ended": {error}') from None
