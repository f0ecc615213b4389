"""Players who are weak in one kind of decision: does their progress page name that kind?"""

import random
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from bot.rules.ruleset import CLUB
from bot.rules.seats import SEATS, BySeat
from bot.rules.shuffle import Shuffle
from bot.rules.views import seat_view
from bot.strategy.coach.mistakes import MistakeKind, kind_of
from bot.strategy.coach.progress import Judged, judged, progress_of
from bot.strategy.coach.review import MAX_AT_FULL_EFFORT, decisions_of, history
from bot.strategy.players import Level, choose
from tools.coach.figures import Figure

GAMES = 20
WEAK = 0.3  # the share of their decisions of that kind that they make at random; the rest are the master's


def told(seed: str, weak: BySeat[MistakeKind]) -> list[MistakeKind | None]:
    """Two such players meet for twenty games. This is the kind of the habit that each is then told."""
    rng, games = random.Random(seed), list[list[Judged]]()
    for number in range(GAMES):
        shuffle = Shuffle(seed, str(number))
        game = shuffle.start(CLUB)
        while game.turn is not None:
            view, errs = seat_view(game, game.turn), kind_of(game) is weak[game.turn] and rng.random() < WEAK
            game = shuffle.play(game, rng.choice(view.legal) if errs else choose(view, Level.MASTER, rng))
        decisions = decisions_of(history(game), SEATS, MAX_AT_FULL_EFFORT)
        games.append([judged(game, [each for each in decisions if each.seat == seat]) for seat in SEATS])
    habits = (progress_of([game[seat] for game in games]).habit for seat in SEATS)
    return [habit.kind if habit else None for habit in habits]


def figures(seed: str, jobs: int) -> Iterator[Figure]:
    pairs = [(first, second) for first in MistakeKind for second in MistakeKind]
    with ProcessPoolExecutor(jobs) as pool:
        results = pool.map(told, (f"{seed} {first} {second}" for first, second in pairs), pairs)
        right = Counter(
            kind
            for pair, named in zip(pairs, results, strict=True)
            for kind, said in zip(pair, named, strict=True)
            if kind is said
        )
    yield Figure(
        f"Players told their weak kind, after {GAMES} games",
        f"{right.total()} of {2 * len(pairs)}: {', '.join(f'{kind} {right[kind]}' for kind in MistakeKind)}",
        right.total() >= 0.9 * 2 * len(pairs),
    )
