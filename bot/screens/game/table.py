"""The table, which is a game's one public message."""

from functools import partial
from typing import NamedTuple

from bot.club.games.views import MatchView
from bot.model.terms import Player, Status
from bot.rules.deal import HAND_SIZE, Phase
from bot.rules.seats import SEATS
from bot.rules.views import PublicView
from bot.screens import status
from bot.screens.art.emojis import BACK
from bot.screens.buttons import (
    claim_button,
    game_button,
    more_button,
    onward_button,
    replay_button,
    review_button,
)
from bot.screens.game import staging
from bot.screens.game.lobby import lobby_screen
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import Accent, Part, Screen, Style, dotted, inline_emoji, lines, row, screen, small


class Surroundings(NamedTuple):
    """What only delivery knows about a game."""

    watching: int = 0
    lacks: tuple[str, ...] = ()  # permissions that the bot is missing in its channel


def table_screen(localizer: Localizer, match: MatchView, around: Surroundings) -> Screen:
    if match.view is None:
        return lobby_screen(localizer, match, around.lacks)
    narrator, more = Narrator(localizer, match.players), more_button(localizer, match)
    parts = body(narrator, match, around, _picture(narrator, match))
    if match.status is Status.PLAYING:
        hand = game_button(localizer, "hand", match.id, Style.PRIMARY)
        return screen(
            *parts,
            row(hand, game_button(localizer, "watch", match.id), more),
            row(claim_button(localizer, match)),
        )
    looking_back = review_button(localizer, match), replay_button(localizer, match)
    return screen(*parts, row(onward_button(localizer, match)), row(*looking_back, more), accent=Accent.QUIET)


def shared_result(localizer: Localizer, match: MatchView, sharer: Player) -> Screen:
    narrator = Narrator(localizer, match.players)
    return screen(
        *body(narrator, match, Surroundings(), _picture(narrator, match)),
        small(localizer("posted-by", name=sharer)),
        row(None if match.private else replay_button(localizer, match)),  # nobody else may replay that
    )


def _picture(narrator: Narrator, match: MatchView) -> Part | None:
    assert match.view is not None
    scene = staging.public_scene(narrator, match.view)
    return staging.picture(narrator.localizer, scene, partial(in_words, narrator, match.view))


def in_words(narrator: Narrator, view: PublicView, localizer: Localizer) -> str:
    """What the picture shows and `body` does not say."""
    narrator, deal = narrator._replace(localizer=localizer), view.deal
    hands = (
        f"{localizer.name(narrator.players[seat])} {localizer.cards(deal.played_by(seat))} "
        + inline_emoji(BACK, "🂠") * (HAND_SIZE - len(deal.played_by(seat)))
        for seat in (() if localizer.text_only else SEATS)
    )
    stock = localizer("stock", count=deal.stock_size)
    said = narrator.said(view.rules, deal) if deal.tricks else None
    return lines(*hands, small(dotted(narrator.tell("dealer", deal.dealer), stock)), small(said))


def body(
    narrator: Narrator, match: MatchView, around: Surroundings, picture: Part | None
) -> list[Part | None]:
    """A game that has been dealt, as anyone may see it."""
    localizer, view, playing = narrator.localizer, match.view, match.status is Status.PLAYING
    assert view is not None
    if playing:
        now = lines(status.turn_line(localizer, match, view), status.clock_line(localizer, match))
    else:
        now = lines(status.ending_lines(localizer, match), status.head_to_head_line(localizer, match))
    print_ = dotted(
        status.terms_line(localizer, match, pace=False),
        _onlookers(localizer, match, around.watching),
        staging.key_line(narrator),
    )
    return [
        f"### {status.score_line(localizer, match.players, view.score)}",
        picture if playing or match.status is Status.FINISHED else None,
        _story(narrator, view),
        lines(
            status.went_back_line(localizer, match),
            now,
            small(print_),
            status.lacks_line(localizer, around.lacks),
        ),
    ]


def _story(narrator: Narrator, view: PublicView) -> str:
    localizer, deal = narrator.localizer, view.deal
    heading = dotted(localizer("deal-number", number=len(view.deals)), narrator.trumps(deal))
    if deal.phase is Phase.OVER:
        return narrator.deal_end(deal)
    if deal.tricks:
        return lines(heading, narrator.scoring(deal), *narrator.tricks(deal))
    before = narrator.deal_end(view.deals[-2]) if len(view.deals) > 1 else None
    return lines(before, heading, narrator.said(view.rules, deal), *narrator.tricks(deal))


def _onlookers(localizer: Localizer, match: MatchView, watching: int) -> str:
    playing, (first, second) = match.status is Status.PLAYING, match.players
    backers = {"for_first": match.backers[0], "for_second": match.backers[1]}
    return dotted(
        localizer("watching", count=watching) if watching and playing else None,
        localizer("gallery", first=first, second=second, **backers) if any(match.backers) else None,
        localizer("hands-open") if all(match.shows_hand) and playing else None,
    )
