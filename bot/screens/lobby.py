"""The table before any card is dealt: the challenge, and the wait for Ready."""

from bot.club.challenges import RATED_GAMES_A_DAY
from bot.club.sheets import Sheet
from bot.screens import narration
from bot.screens.buttons import game_button
from bot.screens.parts import Accent, Button, Screen, Style, click_id, lines, row, screen, small
from bot.screens.voice import Voice, mention, relative
from bot.store.terms import Status


def lobby_screen(voice: Voice, sheet: Sheet, lacks: tuple[str, ...]) -> Screen:
    print_ = narration.small_print(voice, sheet, lacks)
    how_to_play = Button(voice("button.help"), click_id("help"))
    if sheet.status is Status.OFFERED:
        return screen(
            _challenge(voice, sheet),
            print_,
            row(
                game_button(voice, "accept", sheet.id, Style.GO),
                game_button(voice, "decline", sheet.id) if sheet.guest else None,
                game_button(voice, "cancel", sheet.id),
                how_to_play,
            ),
            accent=Accent.YOUR_TURN,
            pings=[sheet.guest.id] if sheet.guest else [],
        )
    if sheet.status is Status.SEATING:
        first, second = sheet.players
        return screen(
            lines(
                f"### {voice('versus', first=first, second=second)}", narration.sit_down_line(voice, sheet)
            ),
            print_,
            row(
                game_button(voice, "ready", sheet.id, Style.GO),
                game_button(voice, "hand", sheet.id),
                Button(voice("event-button.show"), click_id("event-show", sheet.event_id))
                if sheet.event_id
                else None,
                how_to_play,
            ),
            accent=Accent.YOUR_TURN,
        )
    ending = narration.ending_lines(voice, sheet)
    return screen(lines(ending, small(narration.number_line(voice, sheet))), accent=Accent.QUIET)


def _challenge(voice: Voice, sheet: Sheet) -> str:
    offer = "rubber-challenge" if sheet.event_id else "challenge"
    if sheet.guest:
        headline = voice(f"{offer}.named", host=sheet.host, guest=mention(sheet.guest))
    else:
        headline = voice(f"{offer}.open", host=sheet.host)
    limit_may_apply = sheet.guest is None and not sheet.unrated
    return lines(
        f"### {headline}",
        voice(f"{offer}.pitch", when=relative(sheet.deadline)),
        small(voice("challenge.pair-limit", most=RATED_GAMES_A_DAY)) if limit_may_apply else None,
    )
