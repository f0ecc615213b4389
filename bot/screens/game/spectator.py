"""A spectator's private view of a game.

It never says that it is following, since a restart would make that false and leave no way to edit it.
"""

from functools import partial
from typing import NamedTuple

from bot.club.games.views import MatchView
from bot.model.terms import Status
from bot.model.wait import State
from bot.rules.cards import Cards
from bot.rules.seats import SEATS, BySeat, Seat
from bot.screens import status
from bot.screens.art.scene import Shown
from bot.screens.buttons import game_button, last_deal_button, more_button, replay_button, review_button
from bot.screens.game import staging, table
from bot.screens.game.advice import percent
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import (
    Accent,
    Button,
    Part,
    Screen,
    Separator,
    Style,
    click_id,
    lines,
    row,
    screen,
    small,
)


class Sight(NamedTuple):
    """What one spectator has besides the public facts."""

    following: bool = True  # False for the last drawing of a view
    watching: int = 0
    hands: BySeat[Cards] | None = None
    chance: float | None = None  # the first player's, of winning the game
    plays: bool = False  # they are watching their own game
    backs: Seat | None = None


def spectator_screen(localizer: Localizer, match: MatchView, sight: Sight) -> Screen:
    more, onwards = more_button(localizer, match), game_button(localizer, "watch-next", match.id)
    parts = _dealt(localizer, match, sight) if match.view else _undealt(localizer, match)
    if not match.status.live:
        looking_back = row(review_button(localizer, match), replay_button(localizer, match), more)
        onward = row(onwards._replace(style=Style.PRIMARY))
        return screen(*parts, _backed(localizer, match, sight), onward, looking_back, accent=Accent.QUIET)
    if not sight.following:
        again = Button(localizer("button.keep-watching"), click_id("watch", match.id), Style.PRIMARY)
        return screen(*parts, localizer("view-stopped"), row(again, more), accent=Accent.QUIET)
    refresh = Button(localizer("button.refresh"), click_id("watch", match.id))
    return screen(
        *parts,
        *_backing(localizer, match, sight),
        row(last_deal_button(localizer, match), onwards),
        row(refresh, game_button(localizer, "unwatch", match.id), more),
    )


def _undealt(localizer: Localizer, match: MatchView) -> list[Part | None]:
    first, second = match.players
    if match.status is Status.OFFERED:
        state = localizer("not-accepted", game=match.id)
    else:
        state = (status.sit_down_line if match.status.live else status.ending_lines)(localizer, match)
    return [lines(f"### {localizer('versus', first=first, second=second)}", state)]


def _dealt(localizer: Localizer, match: MatchView, sight: Sight) -> list[Part | None]:
    assert match.view is not None
    narrator = Narrator(localizer, match.players)
    scene = staging.public_scene(narrator, match.view)
    if sight.chance is not None:
        scene = scene._replace(chance=round(100 * sight.chance))
    if sight.hands:
        first, second = (list(map(Shown, hand)) for hand in sight.hands)
        scene = staging.with_hands(scene, (first, second))
    picture = staging.picture(localizer, scene, partial(_in_words, narrator, match, sight))
    return table.body(narrator, match, table.Surroundings(sight.watching), picture)


def _in_words(narrator: Narrator, match: MatchView, sight: Sight, localizer: Localizer) -> str:
    assert match.view is not None
    chances, (first, second) = None, match.players
    if sight.chance is not None:
        share = round(100 * sight.chance) / 100  # so that the two add up
        shares = {"first_chance": percent(localizer, share), "second_chance": percent(localizer, 1 - share)}
        chances = localizer("spectators-chance", first=first, second=second, **shares)
    hands = (
        localizer("holds", name=player, cards=localizer.cards(hand))
        for player, hand in zip(match.players, sight.hands or (), strict=False)
    )
    return lines(table.in_words(narrator, match.view, localizer), *hands, chances)


def _backing(localizer: Localizer, match: MatchView, sight: Sight) -> list[Part | None]:
    if sight.backs is not None:
        return [_backed(localizer, match, sight)]
    if (
        match.view is None
        or len(match.view.deals) > 1
        or match.is_practice
        or match.wait.state is not State.TURN
        or sight.plays
    ):
        return []
    buttons = (
        Button(
            localizer("button.back", name=localizer.label(match.players[seat])),
            click_id("back", match.id, seat),
        )
        for seat in SEATS
    )
    asked = lines(localizer("who-will-win"), small(localizer("backed.unrated")) if match.unrated else None)
    return [Separator(), asked, row(*buttons), Separator()]


def _backed(localizer: Localizer, match: MatchView, sight: Sight) -> str | None:
    if sight.backs is None:
        return None
    outcome = match.view.outcome if match.view and match.status is Status.FINISHED else None
    if outcome is None:
        key = "backed" if match.status.live else "backed.no-result"
    else:
        key = "backed.right" if outcome.winner == sight.backs else "backed.wrong"
    unrated = match.unrated and key != "backed.no-result"
    return lines(
        localizer(key, name=match.players[sight.backs]),
        small(localizer("backed.unrated")) if unrated else None,
    )
