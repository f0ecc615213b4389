"""The table, which is a game's one public message."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.club.games.views import MatchView
from bot.model.terms import Player, Status
from bot.rules.deal import HAND_SIZE, Phase
from bot.rules.seats import SEATS
from bot.rules.views import PublicView
from bot.screens import status
from bot.screens.art.emojis import BACK
from bot.screens.art.scene import Scene
from bot.screens.buttons import (
    claim_button,
    game_button,
    more_button,
    onward_button,
    replay_button,
    review_button,
)
from bot.screens.game import staging
from bot.screens.game.headlines import story_line
from bot.screens.game.last_deal import LastDeal, last_deal_of
from bot.screens.game.lobby import lobby_screen
from bot.screens.game.narration import Narrator
from bot.screens.localizer import Localizer
from bot.screens.parts import (
    Accent,
    Part,
    Screen,
    Separator,
    Style,
    dotted,
    inline_emoji,
    lines,
    row,
    screen,
    small,
)


class Surroundings(NamedTuple):
    """What only delivery knows about a game."""

    watching: int = 0
    lacks: tuple[str, ...] = ()  # permissions that the bot is missing in its channel


Stage = Callable[[Scene, Callable[[Localizer], str]], Part | None]
"""Makes the picture of a scene, given what writes the same in words."""


def table_screen(localizer: Localizer, match: MatchView, around: Surroundings) -> Screen:
    if match.view is None:
        return lobby_screen(localizer, match, around.lacks)
    narrator, more = Narrator(localizer, match.players), more_button(localizer, match)
    parts = body(narrator, match, around)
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
        *body(narrator, match, Surroundings()),
        small(localizer("posted-by", name=sharer)),
        row(None if match.private else replay_button(localizer, match)),  # Only its players may replay it.
    )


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
    dealer = narrator.tell("dealer", deal.dealer)
    return lines(
        *hands, small(dotted(dealer, stock)), small(said), *map(small, list(narrator.tricks(deal))[:-1])
    )


def body(
    narrator: Narrator,
    match: MatchView,
    around: Surroundings,
    stage: Stage | None = None,
    *,
    looks_back: bool = True,
) -> list[Part | None]:
    """A game that has been dealt, as anyone may see it.

    With `looks_back`, the picture is of the last deal until the next one's first card.
    """
    localizer, view = narrator.localizer, match.view
    assert view is not None
    stage, last = stage or partial(staging.picture, localizer), last_deal_of(narrator, match)
    score = f"### {status.score_line(localizer, match.players, view.score)}"
    print_ = dotted(
        status.terms_line(localizer, match, pace=False),
        _onlookers(localizer, match, around.watching),
        staging.key_line(narrator),
    )
    foot = lines(small(print_), status.lacks_line(localizer, around.lacks))
    if match.status is not Status.PLAYING:
        ending = lines(score, status.ending_lines(localizer, match), story_line(localizer, match))
        cards = _last_cards(narrator, view, last, stage) if match.status is Status.FINISHED else []
        return [ending, *cards, lines(status.head_to_head_line(localizer, match), foot)]
    now = lines(
        _deal_so_far(narrator, view),
        status.went_back_line(localizer, match),
        status.turn_line(localizer, match, view),
        status.clock_line(localizer, match),
        foot,
    )
    if last and looks_back and not (view.deal.tricks or view.deal.lead):
        return [
            last.heading,
            stage(last.scene, last.in_words),
            last.also_thrown,
            Separator(),
            lines(score, now),
        ]
    before: list[Part] = [lines(last.heading, last.hands), Separator()] if last else []
    picture = stage(staging.public_scene(narrator, view, recap=False), partial(in_words, narrator, view))
    return [*before, score, picture, now]


def _last_cards(
    narrator: Narrator, view: PublicView, last: LastDeal | None, stage: Stage
) -> list[Part | None]:
    """A king, a resignation or the clock can end a game in the middle of a deal."""
    if last and view.deal.phase is Phase.OVER:
        scoring = small(narrator.scoring(view.deal).replace("\n", " "))
        return [stage(last.scene, last.in_words), lines(last.also_thrown, scoring)]
    before = None
    if last:  # a turned-up king ends the game before anyone has seen the last two tricks
        just_ended = not any(map(view.deal.has_acted, SEATS))
        before = lines(narrator.deal_end(view.deals[-2]) if just_ended else small(last.headline), last.hands)
    picture = stage(staging.public_scene(narrator, view), partial(in_words, narrator, view))
    return [picture, before, _deal_so_far(narrator, view)]


def _deal_so_far(narrator: Narrator, view: PublicView) -> str:
    """The calls; or, once play has begun, the king and the latest card. The picture has the other tricks."""
    deal = view.deal
    heading = dotted(narrator.localizer("deal-number", number=len(view.deals)), narrator.trumps(deal))
    before = narrator.scoring(deal) if deal.tricks else narrator.said(view.rules, deal)
    if deal.lead:
        return lines(heading, before, narrator.lead(deal))
    return lines(heading, before, narrator.trick(deal.tricks[-1]) + "." if deal.tricks else None)


def _onlookers(localizer: Localizer, match: MatchView, watching: int) -> str:
    playing, (first, second) = match.status is Status.PLAYING, match.players
    backers = {"for_first": match.backers[0], "for_second": match.backers[1]}
    return dotted(
        localizer("watching", count=watching) if watching and playing else None,
        localizer("gallery", first=first, second=second, **backers) if any(match.backers) else None,
        localizer("hands-open") if all(match.shows_hand) and playing else None,
    )
