"""The terms of play to and from their columns, which the `games` and `events` tables both have."""

import sqlite3

from bot.model.terms import Pace, Terms
from bot.rules.ruleset import Code, Rules


def terms_columns(terms: Terms) -> dict[str, object]:
    return {
        "code": terms.rules.code,
        "trumping_optional": terms.rules.trumping_optional,
        "target": terms.rules.target,
        "pace": terms.pace,
        "casual": terms.casual,
    }


def terms_of(row: sqlite3.Row) -> Terms:
    rules = Rules(Code(row["code"]), bool(row["trumping_optional"]), row["target"])
    return Terms(rules, Pace(row["pace"]), bool(row["casual"]))
