"""Who beats whom, and the games under way: for the leaderboard and the clubhouse."""

from collections.abc import Sequence

from bot.club.standings.friends import FORM, Friends, Pair
from bot.model.results import Listed
from bot.screens.localizer import Localizer
from bot.screens.parts import Option, Part, dotted, lines, pick_one, small, spaced


def who_beats_whom(localizer: Localizer, friends: Friends, title: str) -> str:
    notes = (
        localizer("friends.about-spoken" if localizer.text_only else "friends.about", games=FORM),
        localizer("friends.unseen") if friends.some_unseen else None,
    )
    return lines(title, *(_pair_line(localizer, pair) for pair in friends.pairs), small(spaced(*notes)))


def _pair_line(localizer: Localizer, pair: Pair) -> str:
    score = f"{localizer.name(pair.ahead)} **{pair.won}–{pair.lost}** {localizer.name(pair.behind)}"
    if not localizer.text_only:
        return f"{score}  {''.join('✅' if won else '❌' for won in pair.form)}"
    lately = localizer("friends.form", won=sum(pair.form), games=FORM)
    return dotted(score, lately if pair.won + pair.lost > FORM else None)


def under_way(localizer: Localizer, games: Sequence[Listed]) -> list[Part]:
    options = [
        Option(
            localizer("clubhouse.live", first=localizer.label(game.host), second=localizer.label(game.guest)),
            str(game.game_id),
        )
        for game in games
    ]
    return pick_one(
        "watch", options, localizer("clubhouse.watch-one", count=len(options)), localizer("button.watch")
    )
