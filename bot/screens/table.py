"""The table, which is a game's one public message, and a spectator's private view of it."""

from typing import NamedTuple

from bot.club.sheets import Sheet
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
from bot.screens.voice import Voice, relative
from bot.store.terms import Status

LONGEST_HISTORY = 1400  # characters; a game to 11 can run to 21 deals


class Surroundings(NamedTuple):
    """What only delivery knows about a game."""

    watching: int = 0
    lacks: tuple[str, ...] = ()  # permissions that the bot is missing in its channel


def table_screen(voice: Voice, sheet: Sheet, around: Surroundings) -> Screen:
    if sheet.view is None:
        return lobby_screen(voice, sheet, around.lacks)
    body = _body(voice, sheet, sheet.view, around, None)
    if sheet.status is not Status.PLAYING:
        return screen(*body, afterwards(voice, sheet), accent=Accent.QUIET)
    buttons = row(game_button(voice, "hand", sheet.id, Style.PRIMARY), game_button(voice, "watch", sheet.id))
    return screen(*body, buttons, _backing(voice, sheet, sheet.view))


def spectator_screen(
    voice: Voice,
    sheet: Sheet,
    watching: int,
    hands: BySeat[Cards] | None,
    live_until: float | None,
    chance: float | None = None,
) -> Screen:
    """With no `live_until`, the last drawing of a view that can no longer be edited.

    `chance` is the first player's, of winning the game.
    """
    assert sheet.view is not None
    body = _body(voice, sheet, sheet.view, Surroundings(watching), hands, chance)
    link = Link(voice("button.go-to-table"), table_url(sheet))
    if sheet.status is not Status.PLAYING:
        looking_back = (review_button(voice, sheet.id), game_button(voice, "replay", sheet.id))
        return screen(
            *body, row(*(looking_back if sheet.status is Status.FINISHED else ()), link), accent=Accent.QUIET
        )
    again = Button(voice("button.keep-watching"), click_id("watch", sheet.id), Style.PRIMARY)
    if live_until is None:
        return screen(*body, voice("view-stopped"), row(again, link), accent=Accent.QUIET)
    stop = game_button(voice, "unwatch", sheet.id)
    note = small(voice("view-live", when=relative(live_until)))
    return screen(
        *body, note, row(again._replace(style=Style.PLAIN), stop, link), _backing(voice, sheet, sheet.view)
    )


def _body(
    voice: Voice,
    sheet: Sheet,
    view: PublicView,
    around: Surroundings,
    hands: BySeat[Cards] | None,
    chance: float | None = None,
) -> tuple[Part | None, ...]:
    players, deal, playing = sheet.players, view.deal, sheet.status is Status.PLAYING
    heading = lines(
        f"### {narration.score_line(voice, players, view.score)}",
        None if chance is None else _chances(voice, players, chance),
        None if playing else narration.ending_lines(voice, sheet),
        _history(voice, players, view),
    )
    this_deal = lines(
        dotted(
            voice("deal-by", number=len(view.deals), name=players[deal.dealer]),
            narration.trumps_line(voice, deal),
            voice("stock", count=deal.stock_size),
        ),
        small(narration.cut_line(voice, sheet)),
        narration.said_line(voice, players, deal),
        *narration.trick_lines(voice, players, deal),
    )
    now = lines(
        *(voice("holds", name=players[seat], cards=voice.cards(hands[seat])) for seat in SEATS if hands),
        narration.waiting_line(voice, sheet, view) if playing else narration.scoring(voice, players, deal),
    )
    picture = deal_picture(voice, deal, hands) if playing or deal.phase is Phase.OVER else None
    onlookers = small(_onlookers(voice, sheet, around.watching))
    return (
        heading,
        picture,
        this_deal,
        now,
        lines(onlookers, narration.small_print(voice, sheet, around.lacks)),
    )


def _chances(voice: Voice, players: Players, chance: float) -> str:
    share = round(100 * chance) / 100  # so that the two add up
    first, second = percent(voice, share), percent(voice, 1 - share)
    return voice(
        "spectators-chance", first=players[0], second=players[1], first_chance=first, second_chance=second
    )


def _history(voice: Voice, players: Players, view: PublicView) -> str:
    """A line for each earlier deal; only its points, if the reasons would not fit."""
    last = narration.last_deal_lines(voice, players, view)
    numbers = range(1, len(view.deals) - bool(last))
    history = [narration.deal_line(voice, players, view, number) for number in numbers]
    if sum(map(len, history)) > LONGEST_HISTORY:
        points = ("{}–{}".format(*view.deals[number - 1].points) for number in numbers)
        history = [voice("deal-scored", number=number, scoring=text) for number, text in enumerate(points, 1)]
    return lines(*map(small, history), last)


def _onlookers(voice: Voice, sheet: Sheet, watching: int) -> str:
    playing, (first, second) = sheet.status is Status.PLAYING, sheet.players
    split = None
    if any(sheet.backers):
        split = voice(
            "gallery", first=first, second=second, for_first=sheet.backers[0], for_second=sheet.backers[1]
        )
    return dotted(
        voice("watching", count=watching) if watching and playing else None,
        split,
        voice("hands-open") if all(sheet.shows_hand) and playing else None,
    )


def _backing(voice: Voice, sheet: Sheet, view: PublicView) -> Row | None:
    if len(view.deals) > 1 or sheet.level:
        return None
    return row(
        *(
            Button(
                voice("button.back", name=voice.label(sheet.players[seat])), click_id("back", sheet.id, seat)
            )
            for seat in SEATS
        )
    )


def deal_picture(voice: Voice, deal: PublicDeal, hands: BySeat[Cards] | None) -> Picture | None:
    """A row for each seat: the cards it has played, then its hand, face down unless given."""
    rows = []
    for seat in SEATS:
        played = _played(deal, seat)
        rows.append(played + (list(map(Shown, hands[seat])) if hands else [BACK] * (HAND_SIZE - len(played))))
    first, second = (
        voice.spoken_cards(shown.card for shown in cards if shown.card) or voice("face-down")
        for cards in rows
    )
    alt = voice("table-alt", turn_up=voice.spoken(deal.turn_up), first=first, second=second)
    return table_picture(voice, deal.turn_up, rows, alt)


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
