"""Judge each decision of a recorded game, and give each player's accuracy and luck."""

import argparse
from collections.abc import Iterator
from typing import Any

from bot.cli.records import add_record_arguments, answer_each_record, printable_names
from bot.rules.record import BadRecord, Record, read_record
from bot.rules.seats import SEATS, BySeat

add_arguments = add_record_arguments

PLOT_ROWS, PLOT_COLUMNS = 9, 70


def run(arguments: argparse.Namespace) -> int:
    return answer_each_record(arguments, as_json=_summary, as_words=lambda record: "\n".join(_story(record)))


def _summary(record: Record) -> dict[str, Any]:
    # Imported here, since numpy takes a tenth of a second to load.
    from bot.strategy.coach.review import Decision, MoveAhead, history, moves_ahead, review

    game = read_record(record)
    if game.rules.has_house_options:
        raise BadRecord("reviews are for games without house options")
    reviewed, games = review(game), history(game)

    def located(position: int) -> dict[str, Any]:
        deal, number = games[position].deal, len(games[position].deals)
        return {
            "deal": number,
            "action": len(deal.moves) + 1,
            "seat": deal.turn,
            "hand": deal.hands[deal.turn],
        }

    def made_ahead(move: MoveAhead) -> dict[str, Any]:
        return located(move.position) | {"played": str(move.action), "loss": move.loss}

    def described(decision: Decision) -> dict[str, Any]:
        return located(decision.position) | {
            "played": str(decision.played),
            "best": str(decision.best),
            "chance": decision.chance,
            "loss": decision.loss,
        }

    accuracies = (reviewed.marks(seat).accuracy for seat in SEATS)
    return {
        "accuracy": [None if accuracy is None else round(accuracy, 1) for accuracy in accuracies],
        "luck": reviewed.luck,
        "costliest": list(map(described, reviewed.costliest())),
        "decisions": list(map(described, reviewed.decisions)),
        "ahead": list(map(made_ahead, moves_ahead(game, reviewed))),
        "chances": reviewed.chances,
    }


def _story(record: Record) -> Iterator[str]:
    summary = _summary(record)
    names = printable_names(record)
    yield f"{names[0]}'s winning chance through the game, from the public facts:"
    yield from _plot(summary["chances"])
    for seat in SEATS:
        losses = [decision["loss"] for decision in summary["decisions"] if decision["seat"] == seat]
        skill = "no decision to judge"
        if losses:
            skill = (
                f"accuracy {summary['accuracy'][seat]}%, mistakes {sum(map(bool, losses))} of {len(losses)}"
            )
        yield f"{names[seat]}: {skill}; luck, in hindsight, {100 * summary['luck'][seat]:+.0f} points."
    yield "\nThe costliest decisions:" if summary["costliest"] else "\nNobody made a clear mistake."
    for place, each in enumerate(summary["costliest"], 1):
        yield (
            f"{place}. Deal {each['deal']}, action {each['action']}: {names[each['seat']]}, holding "
            f"{' '.join(each['hand'])}, chose {each['played']}. Better: {each['best']}. "
            f"It cost {100 * each['loss']:.1f} points of winning chance."
        )
    yield from _played_ahead(summary["ahead"], names)
    yield ""


def _played_ahead(moves: list[dict[str, Any]], names: BySeat[str]) -> Iterator[str]:
    if moves:
        yield "\nPlayed ahead, and left out of accuracy and luck:"
    for each in moves:
        cost = f" It cost {100 * each['loss']:.1f} points of winning chance." if each["loss"] else ""
        place = f"Deal {each['deal']}, action {each['action']}"
        yield f"  {place}: {each['played']} for {names[each['seat']]}.{cost}"


def _plot(chances: list[float]) -> Iterator[str]:
    columns = min(len(chances), PLOT_COLUMNS)
    shown = [chances[round(column * (len(chances) - 1) / max(columns - 1, 1))] for column in range(columns)]
    for level in reversed(range(PLOT_ROWS)):
        ruled = level % (PLOT_ROWS // 2) == 0
        label, blank = (f"{level / (PLOT_ROWS - 1):.0%}", ".") if ruled else ("", " ")
        marks = "".join("*" if round(chance * (PLOT_ROWS - 1)) == level else blank for chance in shown)
        yield f"{label:>5} |{marks}".rstrip()
    yield ""
