"""A spectator's private view of a game.

The view never says that it follows the game: after a restart that is false, and the view cannot be edited.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.club.games.views import MatchView
from bot.model.terms import Player, Status
from bot.model.wait import State
from bot.rules.cards import Cards
from bot.rules.seats import SEATS, BySeat, Seat
from bot.screens import status
from bot.screens.art.scene import Scene, Shown
from bot.screens.buttons import game_button, last_deal_button, more_button, replay_button, review_button
from bot.screens.game import staging, table
from bot.screens.game.advice import percent
from bot.screens.game.headlines import as_it_stood, numbered_headline, story_line
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer, mention
from bot.screens.parts import (
    Accent,
    Button,
    Part,
    Screen,
    Separator,
    Style,
    click_id,
    lines,
    notification,
    row,
    screen,
    small,
)

MAX_EARLIER = 6  # deals that are listed; a game to 11 can run to 21


class Sight(NamedTuple):
    """What one spectator has besides the public facts."""

    following: bool = True  # False for the last drawing of a view
    watching: int = 0
    hands: BySeat[Cards] | None = None
    chance: float | None = None  # the first player's, of winning the game
    plays: bool = False  # they are watching their own game
    backs: Seat | None = None
    to_be_told: bool | None = None  # of the result; None if they cannot ask for that


def spectator_screen(localizer: Localizer, match: MatchView, sight: Sight) -> Screen:
    more, onwards = more_button(localizer, match), game_button(localizer, "watch-next", match.id)
    parts = _dealt(localizer, match, sight) if match.view else _undealt(localizer, match)
    if not match.status.live:
        looking_back = row(review_button(localizer, match), replay_button(localizer, match), more)
        onward = row(onwards._replace(style=Style.PRIMARY))
        return screen(*parts, _backed(localizer, match, sight), onward, looking_back, accent=Accent.QUIET)
    asked = small(localizer("follow.asked")) if sight.to_be_told else None
    tell = _tell(localizer, match, sight)
    if not sight.following:
        again = Button(localizer("button.keep-watching"), click_id("watch", match.id), Style.PRIMARY)
        stopped = lines(localizer("view-stopped"), asked)
        return screen(*parts, stopped, row(again, more), row(tell), accent=Accent.QUIET)
    refresh = Button(localizer("button.refresh"), click_id("watch", match.id))
    return screen(
        *parts,
        *_backing(localizer, match, sight),
        asked,
        row(tell),
        row(last_deal_button(localizer, match), onwards),
        row(refresh, game_button(localizer, "unwatch", match.id), more),
    )


def _tell(localizer: Localizer, match: MatchView, sight: Sight) -> Button | None:
    if sight.to_be_told is None or match.view is None:
        return None
    label = localizer("follow.stop" if sight.to_be_told else "follow.ask")
    return Button(label, click_id("follow", match.id, int(not sight.to_be_told)))


def result_for_followers(localizer: Localizer, match: MatchView, followers: Sequence[Player]) -> Screen:
    """The ping for spectators who asked to be told. It is short, since the table has the cards."""
    assert match.view is not None
    score = status.score_line(localizer, match.players, match.view.score)
    who = " ".join(map(mention, followers))
    return notification(
        lines(
            localizer("ping.over", who=who, game=match.id, score=score),
            status.ending_lines(localizer, match),
            story_line(localizer, match),
        ),
        row(replay_button(localizer, match)),
        pings=map(localizer.ping, followers),
    )


def _undealt(localizer: Localizer, match: MatchView) -> list[Part | None]:
    first, second = match.players
    if match.status is Status.OFFERED:
        state = localizer("not-accepted", game=match.id)
    else:
        state = (status.sit_down_line if match.status.live else status.ending_lines)(localizer, match)
    return [lines(f"### {localizer('versus', first=first, second=second)}", state)]


def _dealt(localizer: Localizer, match: MatchView, sight: Sight) -> list[Part | None]:
    def stage(scene: Scene, in_words: Callable[[Localizer], str]) -> Part | None:
        if sight.chance is not None:
            scene = scene._replace(chance=round(100 * sight.chance))
        if sight.hands:
            first, second = (list(map(Shown, hand)) for hand in sight.hands)
            scene = staging.with_hands(scene, (first, second))
        return staging.picture(localizer, scene, partial(_in_words, in_words, match, sight))

    narrator, around = Narrator(localizer, match.players), table.Surroundings(sight.watching)
    parts = table.body(narrator, match, around, stage, looks_back=not sight.hands)
    return [_earlier_deals(narrator, match), *parts] if match.status is Status.PLAYING else parts


def _earlier_deals(narrator: Narrator, match: MatchView) -> str:
    """The game so far, up to the deal whose headline the table has."""
    assert match.view is not None
    numbers = range(1, match.view.scored_deals)
    stood = (as_it_stood(match.view, number) for number in numbers[-MAX_EARLIER:])
    return lines(
        small(narrator.localizer("last-deal.earlier")) if len(numbers) > MAX_EARLIER else None,
        *(small(numbered_headline(narrator, len(then.deals), then.deal, then.score)) for then in stood),
    )


def _in_words(
    of_scene: Callable[[Localizer], str], match: MatchView, sight: Sight, localizer: Localizer
) -> str:
    chances, (first, second) = None, match.players
    if sight.chance is not None:
        share = round(100 * sight.chance) / 100  # so that the two add up
        shares = {"first_chance": percent(localizer, share), "second_chance": percent(localizer, 1 - share)}
        chances = localizer("spectators-chance", first=first, second=second, **shares)
    hands = (
        localizer("holds", name=player, cards=localizer.cards(hand))
        for player, hand in zip(match.players, sight.hands or (), strict=False)
    )
    return lines(of_scene(localizer), *hands, chances)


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
