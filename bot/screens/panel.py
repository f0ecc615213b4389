"""The panel: one private message from which a player can play the whole game."""

from functools import partial

from bot.club.games.views import Hand, MatchView
from bot.model.errors import AlreadyPlayed, Stale
from bot.model.terms import Pause, Status
from bot.rules.deal import Phase
from bot.rules.seats import Seat, other
from bot.rules.views import SeatView, may_declare_with_first_card
from bot.screens import narration, prompts
from bot.screens.advice import hint_lines
from bot.screens.buttons import afterwards, game_button
from bot.screens.localizer import Localizer
from bot.screens.narration import Players
from bot.screens.parts import Accent, Button, Row, Screen, Style, click_id, dotted, lines, row, screen, small
from bot.strategy.coach.hints import Hint


def panel_screen(
    localizer: Localizer,
    match: MatchView,
    seat: Seat,
    hand: Hand | None,
    lacks: tuple[str, ...] = (),
    *,
    stale: Stale | None = None,
    hint: Hint | None = None,
    newcomer: bool = False,
) -> Screen:
    """`stale` says why the click being answered did nothing. A `newcomer` is pointed to /learn."""
    note = (
        small(localizer("already-played" if isinstance(stale, AlreadyPlayed) else "stale-click"))
        if stale
        else None
    )
    if hand is None:
        return _without_cards(localizer, match, seat, lines(note, narration.lacks_line(localizer, lacks)))
    view, opponent = hand.view, match.players[other(seat)]
    public = view.public
    if view.legal:
        now, clock = prompts.question(localizer, view, opponent), narration.clock_line(localizer, match)
    else:
        now, clock = narration.waiting_line(localizer, match, public), None
    pointer = localizer("learn.pointer") if newcomer and len(public.deals) == 1 else None
    held = localizer.cards(view.hand)
    crib = (
        localizer("crib", target=public.rules.target) if len(public.deals) == 1 else localizer("card-order")
    )
    if hint:  # in the place of the question and the small print, so that the panel stays short
        now, crib, pointer = hint_lines(localizer, view, hint), "", None
    move = (match.id, public.move_number)
    return screen(
        lines(
            _heading(localizer, match, seat),
            _position(localizer, view),
            _recap(localizer, match.players, view),
        ),
        prompts.own_picture(localizer, view),
        lines(
            localizer("your-hand", cards=held) if localizer.text_only else held,
            now,
            _king_line(localizer, hand),
            note,
        ),
        *prompts.choices(localizer, view, partial(click_id, "play", *move), click_id("discard", *move)),
        lines(small(clock), small(crib), small(pointer), narration.lacks_line(localizer, lacks)),
        row(_clock_button(localizer, match, view)),
        _tools(localizer, match, hand),
        accent=Accent.YOUR_TURN if view.legal else Accent.FELT,
    )


def _heading(localizer: Localizer, match: MatchView, seat: Seat) -> str:
    score = match.view.score if match.view else (0, 0)
    opponent = match.players[other(seat)]
    return localizer(
        "panel-heading", game=match.id, yours=score[seat], theirs=score[other(seat)], name=opponent
    )


def _position(localizer: Localizer, view: SeatView) -> str:
    deal = view.public.deal
    if deal.phase is not Phase.PLAYING:
        return dotted(narration.trumps_line(localizer, deal), localizer("stock", count=deal.stock_size))
    tricks = localizer("tricks", yours=deal.tricks_won[view.seat], theirs=deal.tricks_won[other(view.seat)])
    return dotted(narration.trumps_line(localizer, deal), tricks)


def _recap(localizer: Localizer, players: Players, view: SeatView) -> str | None:
    """What has just happened."""
    deal = view.public.deal
    if deal.tricks:
        king = None
        if len(deal.tricks) == 1 and deal.king is not None:
            king = localizer("scored.king", name=players[deal.king])
        return lines(small(king), small(narration.trick_line(localizer, players, deal.tricks[-1])))
    said = small(narration.said_line(localizer, players, deal, most=3))
    has_acted = any(each.seat == view.seat for each in deal.said)
    return lines(None if has_acted else narration.last_deal_lines(localizer, players, view.public), said)


def _king_line(localizer: Localizer, hand: Hand) -> str | None:
    if not may_declare_with_first_card(hand.view):
        return None
    return localizer("king-hidden" if hand.hides_king else "king-declared")


def _clock_button(localizer: Localizer, match: MatchView, view: SeatView) -> Button | None:
    if match.paused is Pause.OUTAGE:
        opponent = localizer.label(match.players[other(view.seat)])
        return Button(localizer("button.call", name=opponent), click_id("call", match.id), Style.GO)
    if match.gifts is None or view.legal:
        return None
    gift = click_id("time", match.id, view.public.move_number, match.gifts)
    return Button(localizer(f"give-time.{match.terms.pace}"), gift)


def _tools(localizer: Localizer, match: MatchView, hand: Hand) -> Row | None:
    view, king, show = hand.view, None, None
    if may_declare_with_first_card(view):
        toggle = click_id("king", match.id, len(view.public.deals), int(not hand.hides_king))
        king = Button(localizer("button.unhide-king" if hand.hides_king else "button.hide-king"), toggle)
    if match.unrated and not match.is_practice:
        shown = match.shows_hand[view.seat]
        show = Button(
            localizer("button.unshow" if shown else "button.show"), click_id("show", match.id, int(not shown))
        )
    hint = None
    if match.is_practice:
        asking = click_id("hint", match.id, view.public.move_number)
        hint = Button(localizer("hint.button"), asking, disabled=not view.legal)
    return row(
        king,
        hint,
        game_button(localizer, "hand", match.id),
        None if match.private else game_button(localizer, "table", match.id),
        game_button(localizer, "resign", match.id),
        show,
    )


def _without_cards(localizer: Localizer, match: MatchView, seat: Seat, note: str | None) -> Screen:
    if match.status is Status.OFFERED:
        return screen(localizer("not-accepted", game=match.id), accent=Accent.QUIET)
    heading = _heading(localizer, match, seat) if match.guest else None
    if match.status is Status.SEATING:
        ready = None if match.ready[seat] else game_button(localizer, "ready", match.id, Style.GO)
        buttons = row(
            ready, game_button(localizer, "hand", match.id), game_button(localizer, "resign", match.id)
        )
        return screen(lines(heading, narration.sit_down_line(localizer, match), note), buttons)
    ending = narration.ending_lines(localizer, match)
    if match.view is None:
        return screen(lines(heading, ending), accent=Accent.QUIET)
    deal = match.view.deal
    last_tricks = narration.last_tricks(localizer, match.players, deal) if deal.phase is Phase.OVER else None
    why_unrated = small(narration.terms_line(localizer, match)) if match.unrated else None
    return screen(
        lines(heading, small(last_tricks), narration.scoring(localizer, match.players, deal)),
        lines(ending, why_unrated, note),
        afterwards(localizer, match),
        accent=Accent.QUIET,
    )
