"""The table, which is a game's one public message, and a spectator's private view of it."""

from typing import NamedTuple

from bot.club.games.views import MatchView
from bot.model.terms import Status
from bot.rules.cards import Cards
from bot.rules.deal import HAND_SIZE, Phase
from bot.rules.seats import SEATS, BySeat, Seat, other
from bot.rules.views import PublicDeal, PublicView
from bot.screens import narration
from bot.screens.advice import percent
from bot.screens.art.faces import Finish
from bot.screens.art.scenes import BACK, Shown, table_picture
from bot.screens.buttons import afterwards, game_button, review_button, table_url
from bot.screens.lobby import lobby_screen
from bot.screens.localizer import Localizer, relative
from bot.screens.narration import Players
from bot.screens.parts import (
    Accent,
    Button,
    Link,
    Part,
    Picture,
    Row,
    Screen,
    Style,
    click_id,
    dotted,
    lines,
    row,
    screen,
    small,
)

MAX_HISTORY = 1400  # characters; a game to 11 can run to 21 deals


class Surroundings(NamedTuple):
    """What only delivery knows about a game."""

    watching: int = 0
    lacks: tuple[str, ...] = ()  # permissions that the bot is missing in its channel


def table_screen(localizer: Localizer, match: MatchView, around: Surroundings) -> Screen:
    if match.view is None:
        return lobby_screen(localizer, match, around.lacks)
    body = _body(localizer, match, match.view, around, None)
    if match.status is not Status.PLAYING:
        return screen(*body, afterwards(localizer, match), accent=Accent.QUIET)
    buttons = row(
        game_button(localizer, "hand", match.id, Style.PRIMARY), game_button(localizer, "watch", match.id)
    )
    return screen(*body, buttons, _backing(localizer, match, match.view))


def spectator_screen(
    localizer: Localizer,
    match: MatchView,
    watching: int,
    hands: BySeat[Cards] | None,
    live_until: float | None,
    chance: float | None = None,
) -> Screen:
    """With no `live_until`, the last drawing of a view that can no longer be edited.

    `chance` is the first player's, of winning the game.
    """
    assert match.view is not None
    body = _body(localizer, match, match.view, Surroundings(watching), hands, chance)
    link = Link(localizer("button.go-to-table"), table_url(match))
    if match.status is not Status.PLAYING:
        looking_back = (review_button(localizer, match.id), game_button(localizer, "replay", match.id))
        return screen(
            *body, row(*(looking_back if match.status is Status.FINISHED else ()), link), accent=Accent.QUIET
        )
    again = Button(localizer("button.keep-watching"), click_id("watch", match.id), Style.PRIMARY)
    if live_until is None:
        return screen(*body, localizer("view-stopped"), row(again, link), accent=Accent.QUIET)
    stop = game_button(localizer, "unwatch", match.id)
    note = small(localizer("view-live", when=relative(live_until)))
    return screen(
        *body,
        note,
        row(again._replace(style=Style.PLAIN), stop, link),
        _backing(localizer, match, match.view),
    )


def _body(
    localizer: Localizer,
    match: MatchView,
    view: PublicView,
    around: Surroundings,
    hands: BySeat[Cards] | None,
    chance: float | None = None,
) -> tuple[Part | None, ...]:
    players, deal, playing = match.players, view.deal, match.status is Status.PLAYING
    heading = lines(
        f"### {narration.score_line(localizer, players, view.score)}",
        None if chance is None else _chances(localizer, players, chance),
        None if playing else narration.ending_lines(localizer, match),
        _history(localizer, players, view),
    )
    this_deal = lines(
        dotted(
            localizer("deal-by", number=len(view.deals), name=players[deal.dealer]),
            narration.trumps_line(localizer, deal),
            localizer("stock", count=deal.stock_size),
        ),
        small(narration.cut_line(localizer, match)),
        narration.said_line(localizer, players, deal),
        *narration.trick_lines(localizer, players, deal),
    )
    now = lines(
        *(
            localizer("holds", name=players[seat], cards=localizer.cards(hands[seat]))
            for seat in SEATS
            if hands
        ),
        narration.waiting_line(localizer, match, view)
        if playing
        else narration.scoring(localizer, players, deal),
    )
    picture = deal_picture(localizer, deal, hands) if playing or deal.phase is Phase.OVER else None
    onlookers = small(_onlookers(localizer, match, around.watching))
    return (
        heading,
        picture,
        this_deal,
        now,
        lines(onlookers, narration.small_print(localizer, match, around.lacks)),
    )


def _chances(localizer: Localizer, players: Players, chance: float) -> str:
    share = round(100 * chance) / 100  # so that the two add up
    first, second = percent(localizer, share), percent(localizer, 1 - share)
    return localizer(
        "spectators-chance", first=players[0], second=players[1], first_chance=first, second_chance=second
    )


def _history(localizer: Localizer, players: Players, view: PublicView) -> str:
    """A line for each earlier deal; only its points, if the reasons would not fit."""
    last = narration.last_deal_lines(localizer, players, view)
    numbers = range(1, len(view.deals) - bool(last))
    history = [narration.deal_line(localizer, players, view, number) for number in numbers]
    if sum(map(len, history)) > MAX_HISTORY:
        points = ("{}–{}".format(*view.deals[number - 1].points) for number in numbers)
        history = [
            localizer("deal-scored", number=number, scoring=text) for number, text in enumerate(points, 1)
        ]
    return lines(*map(small, history), last)


def _onlookers(localizer: Localizer, match: MatchView, watching: int) -> str:
    playing, (first, second) = match.status is Status.PLAYING, match.players
    split = None
    if any(match.backers):
        split = localizer(
            "gallery", first=first, second=second, for_first=match.backers[0], for_second=match.backers[1]
        )
    return dotted(
        localizer("watching", count=watching) if watching and playing else None,
        split,
        localizer("hands-open") if all(match.shows_hand) and playing else None,
    )


def _backing(localizer: Localizer, match: MatchView, view: PublicView) -> Row | None:
    if len(view.deals) > 1 or match.is_practice:
        return None
    return row(
        *(
            Button(
                localizer("button.back", name=localizer.label(match.players[seat])),
                click_id("back", match.id, seat),
            )
            for seat in SEATS
        )
    )


def deal_picture(localizer: Localizer, deal: PublicDeal, hands: BySeat[Cards] | None) -> Picture | None:
    """A row for each seat: the cards it has played, then its hand, face down unless given."""
    rows = []
    for seat in SEATS:
        played = _played(deal, seat)
        rows.append(played + (list(map(Shown, hands[seat])) if hands else [BACK] * (HAND_SIZE - len(played))))
    first, second = (
        localizer.spoken_cards(shown.card for shown in cards if shown.card) or localizer("face-down")
        for cards in rows
    )
    alt = localizer("table-alt", turn_up=localizer.spoken(deal.turn_up), first=first, second=second)
    return table_picture(localizer, deal.turn_up, rows, alt)


def _played(deal: PublicDeal, seat: Seat) -> list[Shown]:
    played = [
        Shown(
            trick.lead if trick.leader == seat else trick.reply,
            Finish.WON if trick.winner == seat else Finish.DIM,
        )
        for trick in deal.tricks
    ]
    leader = deal.tricks[-1].winner if deal.tricks else other(deal.dealer)
    return [*played, Shown(deal.lead)] if deal.lead and leader == seat else played
