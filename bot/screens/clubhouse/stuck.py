"""For a moderator: what the bot could not deliver, and how to cure that."""

from collections import defaultdict
from collections.abc import Sequence

from babel.lists import format_list

from bot.model.owed import Entry, Problem
from bot.screens.localizer import Localizer
from bot.screens.parts import lines

MAX_PROBLEMS = 4


def stuck_lines(localizer: Localizer, entries: Sequence[Entry]) -> str:
    kinds: dict[Problem, dict[str, None]] = defaultdict(dict)
    for entry in entries:
        if entry.problem:
            kinds[entry.problem][localizer(f"owed.{entry.item.kind}")] = None
    told = [
        localizer(
            f"stuck.{problem.cause}",
            what=format_list(list(what), locale=localizer.language),
            channel=f"<#{problem.channel_id}>",
            permissions=", ".join(localizer(f"permission.{name}") for name in problem.permissions),
        )
        for problem, what in kinds.items()
    ]
    more = len(told) - MAX_PROBLEMS
    return lines(*told[:MAX_PROBLEMS], localizer("stuck.more", count=more) if more > 0 else None)
