"""The panel: one private message from which a player can play the whole game."""

from functools import partial

from bot.club.sheets import Hand, Sheet
from bot.rules.deal import Phase
from bot.rules.seats import Seat, other
from bot.rules.views import SeatView, may_declare_with_first_card
from bot.screens import narration, prompts
from bot.screens.advice import hint_lines
from bot.screens.buttons import afterwards, game_button
from bot.screens.narration import Players
from bot.screens.parts import Accent, Button, Row, Screen, Style, click_id, dotted, lines, row, screen, small
from bot.screens.voice import Voice
from bot.store.terms import Status
from bot.strategy.coach.hints import Hint


def panel_screen(
    voice: Voice,
    sheet: Sheet,
    seat: Seat,
    hand: Hand | None,
    lacks: tuple[str, ...] = (),
    *,
    stale: bool = False,
    hint: Hint | None = None,
    newcomer: bool = False,
) -> Screen:
    """`stale` says that the click being answered was out of date. A `newcomer` is pointed to /learn."""
    note = small(voice("stale-click")) if stale else None
    if hand is None:
        return _without_cards(voice, sheet, seat, lines(note, narration.lacks_line(voice, lacks)))
    view, opponent = hand.view, sheet.players[other(seat)]
    public = view.public
    if view.legal:
        now, clock = prompts.question(voice, view, opponent), narration.clock_line(voice, sheet)
    else:
        now, clock = narration.waiting_line(voice, sheet, public), None
    pointer = voice("learn.pointer") if newcomer and len(public.deals) == 1 else None
    held = voice.cards(view.hand)
    crib = voice("crib", target=public.rules.target) if len(public.deals) == 1 else voice("card-order")
    if hint:  # in the place of the question and the small print, so that the panel stays short
        now, crib, pointer = hint_lines(voice, view, hint), "", None
    move = (sheet.id, public.move_number)
    return screen(
        lines(
            _heading(voice, sheet, seat),
            _position(voice, view),
            _recap(voice, sheet.players, view),
        ),
        prompts.own_picture(voice, view),
        lines(
            voice("your-hand", cards=held) if voice.text_only else held, now, _king_line(voice, hand), note
        ),
        *prompts.choices(voice, view, partial(click_id, "play", *move), click_id("discard", *move)),
        lines(small(clock), small(crib), small(pointer), narration.lacks_line(voice, lacks)),
        _tools(voice, sheet, hand),
        accent=Accent.YOUR_TURN if view.legal else Accent.FELT,
    )


def _heading(voice: Voice, sheet: Sheet, seat: Seat) -> str:
    score = sheet.view.score if sheet.view else (0, 0)
    opponent = sheet.players[other(seat)]
    return voice("panel-heading", game=sheet.id, yours=score[seat], theirs=score[other(seat)], name=opponent)


def _position(voice: Voice, view: SeatView) -> str:
    deal = view.public.deal
    if deal.phase is not Phase.PLAYING:
        return dotted(narration.trumps_line(voice, deal), voice("stock", count=deal.stock_size))
    tricks = voice("tricks", yours=deal.tricks_won[view.seat], theirs=deal.tricks_won[other(view.seat)])
    return dotted(narration.trumps_line(voice, deal), tricks)


def _recap(voice: Voice, players: Players, view: SeatView) -> str | None:
    """What has just happened."""
    deal = view.public.deal
    if deal.tricks:
        king = None
        if len(deal.tricks) == 1 and deal.king is not None:
            king = voice("scored.king", name=players[deal.king])
        return lines(small(king), small(narration.trick_line(voice, players, deal.tricks[-1])))
    said = small(narration.said_line(voice, players, deal, most=3))
    has_acted = any(each.seat == view.seat for each in deal.said)
    return lines(None if has_acted else narration.last_deal_lines(voice, players, view.public), said)


def _king_line(voice: Voice, hand: Hand) -> str | None:
    if not may_declare_with_first_card(hand.view):
        return None
    return voice("king-hidden" if hand.hides_king else "king-declared")


def _tools(voice: Voice, sheet: Sheet, hand: Hand) -> Row | None:
    view, king, show = hand.view, None, None
    if may_declare_with_first_card(view):
        toggle = click_id("king", sheet.id, len(view.public.deals), int(not hand.hides_king))
        king = Button(voice("button.unhide-king" if hand.hides_king else "button.hide-king"), toggle)
    if sheet.unrated and not sheet.level:
        shown = sheet.shows_hand[view.seat]
        show = Button(
            voice("button.unshow" if shown else "button.show"), click_id("show", sheet.id, int(not shown))
        )
    hint = None
    if sheet.level:
        asking = click_id("hint", sheet.id, view.public.move_number)
        hint = Button(voice("hint.button"), asking, disabled=not view.legal)
    return row(
        king,
        hint,
        game_button(voice, "hand", sheet.id),
        None if sheet.private else game_button(voice, "table", sheet.id),
        game_button(voice, "resign", sheet.id),
        show,
    )


def _without_cards(voice: Voice, sheet: Sheet, seat: Seat, note: str | None) -> Screen:
    if sheet.status is Status.OFFERED:
        return screen(voice("not-accepted", game=sheet.id), accent=Accent.QUIET)
    heading = _heading(voice, sheet, seat) if sheet.guest else None
    if sheet.status is Status.SEATING:
        ready = None if sheet.ready[seat] else game_button(voice, "ready", sheet.id, Style.GO)
        buttons = row(ready, game_button(voice, "hand", sheet.id), game_button(voice, "resign", sheet.id))
        return screen(lines(heading, narration.sit_down_line(voice, sheet), note), buttons)
    ending = narration.ending_lines(voice, sheet)
    if sheet.view is None:
        return screen(lines(heading, ending), accent=Accent.QUIET)
    deal = sheet.view.deal
    last_tricks = narration.last_tricks(voice, sheet.players, deal) if deal.phase is Phase.OVER else None
    why_unrated = small(narration.terms_line(voice, sheet)) if sheet.unrated else None
    return screen(
        lines(heading, small(last_tricks), narration.scoring(voice, sheet.players, deal)),
        lines(ending, why_unrated, note),
        afterwards(voice, sheet),
        accent=Accent.QUIET,
    )
