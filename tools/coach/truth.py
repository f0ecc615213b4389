"""What each of the coach's reasons claims, written from its words and checked against the whole game.

The checks use `bot.rules` alone, and nothing of the code that picks reasons.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bot.rules.actions import Action, Call, Discard
from bot.rules.cards import PACK, Card
from bot.rules.deal import Deal, Phase
from bot.rules.game import Game
from bot.rules.ruleset import CLUB, PARLOUR, Rules
from bot.rules.seats import other
from bot.rules.shuffle import Shuffle
from bot.rules.tricks import playable
from bot.rules.views import seat_view
from bot.strategy.coach.choices import EFFORT, advised, choice_of, ranked
from bot.strategy.coach.hints import Hint, hint
from bot.strategy.coach.reasons import Reason, reasons_for_mistake
from bot.strategy.players import Level, choose
from tools.coach.figures import Figure

EXCHANGING, PLAYING = (Call.PROPOSE, Call.ACCEPT), (Call.STAND, Call.REFUSE)
STRAYS = 0.15  # how often a move is made at random and not by the hint, to reach odd positions too
COSTLY = 0.02  # of winning chance


@dataclass
class Facts:
    game: Game
    action: Action
    reason: Reason

    def __post_init__(self) -> None:
        deal = self.deal = self.game.deal
        self.hand, self.theirs = set(deal.hands[deal.turn]), set(deal.hands[other(deal.turn)])
        self.need, self.they_need = (
            self.game.rules.target - self.game.score[seat] for seat in (deal.turn, other(deal.turn))
        )
        self.named, self.king = set(self.reason.cards), "K" + deal.trump
        self.trumps = {card for card in self.hand if card.suit == deal.trump}
        self.strong = self.trumps | {card for card in self.hand if card.rank == "K"}
        self.thrown = set(self.action.cards) if isinstance(self.action, Discard) else set()
        self.cards = {each for each in self.game.legal() if isinstance(each, Card)}
        self.card = self.action if isinstance(self.action, Card) else PACK[0]

    @property
    def out(self) -> set[Card]:
        """The cards that the mover has not seen, and that the opponent's play so far would allow."""
        deal, seen = self.deal, {self.deal.layout.turn_up, *self.hand}
        own = [move for move in deal.moves if move.seat == deal.turn and isinstance(move.action, Discard)]
        for nth, move in enumerate(own):
            assert isinstance(move.action, Discard)
            seen |= set(move.action.cards if self._after_reshuffle(nth) else ())
        seen |= {move.action for move in deal.moves if isinstance(move.action, Card)}
        replies = [trick for trick in deal.tricks if trick.leader == deal.turn]
        found = {
            card
            for card in set(PACK) - seen
            if all(
                each.reply in playable((each.reply, card), each.lead, deal.trump, deal.rules)[0]
                for each in replies
            )
        }
        assert self.theirs <= found
        return found

    def _after_reshuffle(self, exchange: int) -> bool:
        stock, last = len(self.deal.layout.stock), 0
        discards = [move.action for move in self.deal.moves if isinstance(move.action, Discard)]
        fresh = iter(self.deal.reshuffles)
        for nth, discard in enumerate(discards):
            if (stock := stock - len(discard.cards)) < 0:
                stock, last = stock + len(next(fresh)), nth // 2
        return exchange >= last

    def higher(self, card: Card) -> int:
        return sum(each.suit == card.suit and each.strength > card.strength for each in self.out)

    def wins(self, card: Card) -> bool:
        return self.deal.lead is not None and card.beats(self.deal.lead, self.deal.trump)

    @property
    def leads(self) -> bool:
        return isinstance(self.action, Card) and self.deal.lead is None

    @property
    def trumps_out(self) -> bool:
        return any(card.suit == self.deal.trump for card in self.out)

    @property
    def king_wins(self) -> bool:
        return self.need == 1 and self.king in self.hand - self.thrown

    @property
    def penalty_costs(self) -> bool:
        return self.action in EXCHANGING and self.deal.exchanges == 0 and self.they_need > 1

    def forced(self, *, follows: bool, more_of_suit: bool = False) -> bool:
        lead = self.deal.lead
        of_suit = [card for card in self.hand if lead and card.suit == lead.suit]
        only = lead is not None and self.cards == {self.card}
        return only and bool(of_suit) == follows and (len(of_suit) > 1) == more_of_suit


def _scores(deal: Deal, most: tuple[int, int]) -> set[tuple[int, ...]]:
    """Every way in which the deal can still score, as far as that matters to the game."""
    if deal.phase is Phase.OVER:
        return {tuple(map(min, deal.points, most))}
    return set().union(*(_scores(deal.after(card), most) for card in deal.legal()))


def _settled(facts: Facts) -> bool:
    game, points = facts.game, facts.deal.points
    first, second = (game.rules.target - score + made for score, made in zip(game.score, points, strict=True))
    return len(_scores(facts.deal, (first, second))) == 1


def _longest(facts: Facts) -> bool:
    (suit, length), *others = Counter(card.suit for card in facts.hand).most_common()
    alone = bool(others) and length > others[0][1] and suit == facts.card.suit != facts.deal.trump
    return facts.leads and alone and facts.named == {card for card in facts.hand if card.suit == suit}


CLAIMS: dict[str, Callable[[Facts], object]] = {
    "last-card": lambda f: f.hand == {f.action},
    "must-follow": lambda f: f.forced(follows=True),
    "must-win": lambda f: f.forced(follows=True, more_of_suit=True) and f.wins(f.card),
    "must-trump": lambda f: f.forced(follows=False) and f.trumps == {f.card},
    "no-king": lambda f: f.action is Call.READY and f.king not in f.hand,
    "settled": _settled,
    "king": lambda f: f.action is Call.KING,
    "king-wins": lambda f: f.action is Call.KING and f.game.after(Call.KING).outcome,
    "play-for-king": lambda f: f.action in PLAYING and f.king_wins,
    "keep-for-king": lambda f: isinstance(f.action, Discard) and f.king_wins,
    "hide-king": lambda f: (
        f.action is not Call.KING
        and f.king in f.hand
        and (f.need, f.they_need, f.deal.liable) == (2, 1, other(f.deal.turn))
    ),
    "exchange-with-king": lambda f: f.action in EXCHANGING and f.king in f.hand,
    "few-trumps-at-risk": lambda f: f.penalty_costs and f.reason.number == len(f.trumps) < 2,
    "few-trumps": lambda f: f.action in EXCHANGING and f.reason.number == len(f.trumps) < 2,
    "at-risk": lambda f: f.penalty_costs,
    "deny-king": lambda f: f.action in PLAYING and f.they_need == 1 and f.king in f.out,
    "no-penalty-left": lambda f: f.action in PLAYING and f.they_need == 1 and not f.deal.exchanges,
    "play-trumps": lambda f: f.action in PLAYING and f.named == f.trumps and f.reason.number == len(f.trumps),
    "play-strong": lambda f: f.action in PLAYING and f.named == f.strong and len(f.strong) > 2,
    "play-two-trumps": lambda f: (
        f.action in PLAYING and f.named == f.trumps and (len(f.trumps), f.deal.exchanges) == (2, 0)
    ),
    "play-free": lambda f: f.action in PLAYING and f.deal.exchanges,
    "keep-all": lambda f: f.action == Discard(()) and f.strong == f.hand,
    "keep-none": lambda f: f.thrown == f.hand and not f.strong,
    "keep-best": lambda f: f.thrown and f.named == f.strong == f.hand - f.thrown,
    "keep-high": lambda f: (
        f.named | f.strong == f.hand - f.thrown and max(map(f.higher, f.named)) == f.reason.number < 2
    ),
    "short-stock": lambda f: (
        len(f.thrown) == len(f.deal.stock) == f.reason.number == max(f.deal.discard_sizes)
    ),
    "must-throw": lambda f: f.strong == f.hand and len(f.thrown) == min(f.deal.discard_sizes) == 1,
    "lead-top-trump": lambda f: f.leads and f.card in f.trumps and not f.higher(f.card) and f.trumps_out,
    "lead-last-trumps": lambda f: f.leads and f.card in f.trumps and not f.trumps_out,
    "lead-trump": lambda f: f.leads and f.card in f.trumps and f.named and f.named == f.hand - f.trumps,
    "lead-master": lambda f: f.leads and f.card not in f.trumps and not f.higher(f.card),
    "lead-winner": lambda f: f.leads and not f.higher(f.card) and not f.trumps_out,
    "lead-long": _longest,
    "lead-weakest": lambda f: (
        f.leads
        and f.named == f.hand - {f.card}
        and all((each in f.trumps, each.strength) > (f.card in f.trumps, f.card.strength) for each in f.named)
    ),
    "lead-likeliest": lambda f: (
        f.leads and f.reason.number == f.higher(f.card) < min(map(f.higher, f.hand - {f.card}))
    ),
    "throw-lowest": lambda f: (
        not any(map(f.wins, f.cards))
        and f.named == f.cards - {f.card}
        and f.card.strength == min(each.strength for each in f.cards)
    ),
    "only-winner": lambda f: set(filter(f.wins, f.hand)) == {f.card},
    "win-cheaply": lambda f: (
        set(filter(f.wins, f.cards)) == f.named | {f.card}
        and f.card.strength < min(each.strength for each in f.named)
    ),
}

# For the reasons against a mistake, which is the action of these facts.
CLAIMS |= {
    "played-weak": lambda f: f.action in PLAYING and f.reason.number == len(f.hand - f.strong) > 1,
    "exchanged-strong": lambda f: (
        f.action in EXCHANGING and f.named == f.trumps | {card for card in f.hand if card.rank in "KQJ"}
    ),
    "threw-trump": lambda f: f.named <= f.thrown & f.trumps and f.reason.number == len(f.named) > 0,
    "threw-king": lambda f: f.named <= f.thrown & f.strong - f.trumps and f.reason.number == len(f.named) > 0,
    "kept-beatable": lambda f: (
        f.named <= f.hand - f.thrown - f.trumps and f.reason.number == min(map(f.higher, f.named)) > 0
    ),
    "threw-high": lambda f: f.named <= f.thrown and f.reason.number == max(map(f.higher, f.named)),
    "gave-up-higher": lambda f: (
        f.deal.lead and f.named == {f.card} and not f.wins(f.card) and f.reason.number == f.higher(f.card)
    ),
    "spent-trump": lambda f: f.leads and f.named == {f.card} <= f.trumps != f.hand,
    "led-beatable": lambda f: f.leads and f.named == {f.card} and f.reason.number == f.higher(f.card) > 0,
}


def contradiction(before: Hint | None, game: Game, advice: Hint) -> bool:
    """Whether a hint goes back on the one before it, which the player followed in the same deal."""
    if before is None or before.reason is None:
        return False
    said, now = before.reason.name, advice.reason.name if advice.reason else None
    deal, named = game.deal, set(before.reason.cards)
    if said in ("play-for-king", "keep-for-king"):
        return now not in ("king-wins", "play-for-king", "keep-for-king")
    if said == "exchange-with-king" and isinstance(advice.best, Discard):
        return "K" + deal.trump in advice.best.cards
    if before.best in EXCHANGING and isinstance(advice.best, Discard):
        return not named <= set(advice.best.cards)
    if said == "settled":
        return now not in ("settled", "last-card", "must-follow", "must-win", "must-trump")
    if said in ("lead-last-trumps", "lead-winner") and now in ("lead-top-trump", "lead-master", "lead-trump"):
        return True  # no trump was out, and now one is
    return (said == "hide-king" and advice.best is Call.KING) or not named - {before.best} <= set(
        deal.hands[deal.turn]
    )


def follow_hints(seed: str, rules: Rules, effort: float) -> Iterator[tuple[Hint | None, Game, Hint]]:
    """Each position of a game with its hint, and the hint that its player last followed in that deal."""
    rng, shuffle = random.Random(seed), Shuffle(seed, "hints")
    game, followed = shuffle.start(rules), dict[tuple[int, int], Hint | None]()
    while game.turn is not None:
        key, advice = (len(game.deals), game.turn), hint(seat_view(game, game.turn), effort)
        if advice.declares and advice.best is not Call.KING:
            game = shuffle.play(game, Call.KING)
        yield followed.get(key), game, advice
        strays = rng.random() < STRAYS
        followed[key] = None if strays else advice
        game = shuffle.play(game, rng.choice(game.legal()) if strays else advice.best)


def figures(seed: str, positions: int = 5000) -> Iterator[Figure]:
    counts, games = Counter[str](), 0
    while counts["hints"] < positions:
        games += 1
        for before, game, advice in follow_hints(f"{seed} {games}", CLUB if games % 3 else PARLOUR, EFFORT):
            reason = advice.reason
            counts["hints"] += 1
            counts["with a reason"] += reason is not None
            counts["false"] += reason is not None and not CLAIMS[reason.name](
                Facts(game, advice.best, reason)
            )
            counts["contradictions"] += contradiction(before, game, advice)
    told = ", ".join(f"{name} {count}" for name, count in counts.items())
    yield Figure("Reasons, under both rule sets", told, not counts["false"] and not counts["contradictions"])
    yield _explained_mistakes(seed)


def _explained_mistakes(seed: str, games: int = 40) -> Figure:
    """How many of the novice's costly mistakes get a reason in words."""
    rng, explained = random.Random(seed), list[bool]()
    for number in range(games):
        shuffle = Shuffle(f"{seed} {number}", "mistakes")
        game = shuffle.start(CLUB)
        while game.turn is not None:
            view = seat_view(game, game.turn)
            played = choose(view, Level.NOVICE, rng)
            if len(view.legal) > 1 and Call.KING not in view.legal:
                choices = ranked(view)
                if (choice := choice_of(choices, played)).is_mistake and choice.loss >= COSTLY:
                    best = advised(view, choices).actions[0]
                    explained.append(any(reasons_for_mistake(view, played, best)))
            game = shuffle.play(game, played)
    return Figure("The novice's costly mistakes that get a reason", f"{sum(explained)} of {len(explained)}")
