"""The table before any card is dealt: the challenge, and the wait for Ready."""

from bot.club.games.views import MatchView
from bot.club.standings.eligibility import RATED_GAMES_A_DAY
from bot.model.terms import Player, Status
from bot.rules.seats import Seat
from bot.screens import status
from bot.screens.buttons import again_button, game_button, help_button, its_event_button, more_button
from bot.screens.localizer import Localizer, mention, relative
from bot.screens.parts import Accent, Button, Screen, Style, click_id, lines, notification, row, screen, small


def lobby_screen(localizer: Localizer, match: MatchView, lacks: tuple[str, ...]) -> Screen:
    print_ = lines(
        status.went_back_line(localizer, match),
        small(status.terms_line(localizer, match)),
        status.lacks_line(localizer, lacks),
    )
    if match.status is Status.OFFERED:
        return notification(
            _challenge(localizer, match, mention(match.guest) if match.guest else None),
            print_,
            row(
                game_button(localizer, "accept", match.id, Style.GO),
                game_button(localizer, "decline", match.id) if match.guest else None,
                game_button(localizer, "cancel", match.id),
                help_button(localizer),
                more_button(localizer, match),
            ),
            pings=[localizer.ping(match.guest)] if match.guest else [],
        )
    if match.status is Status.SEATING:
        first, second = match.players
        return screen(
            lines(
                f"### {localizer('versus', first=first, second=second)}",
                status.sit_down_line(localizer, match),
            ),
            print_,
            row(
                None if match.is_friendly else game_button(localizer, "ready", match.id, Style.GO),
                game_button(localizer, "hand", match.id),
                its_event_button(localizer, match) if match.event_id else None,
                help_button(localizer),
                more_button(localizer, match),
            ),
            accent=Accent.YOUR_TURN,
        )
    ending = status.ending_lines(localizer, match)
    return screen(
        lines(ending, small(status.number_line(localizer, match))),
        row(again_button(localizer, match)),
        accent=Accent.QUIET,
    )


def own_challenge(localizer: Localizer, match: MatchView, seat: Seat) -> Screen:
    """A player's private copy of a challenge that is still open."""
    answers = ("accept", "decline") if seat else ("cancel",)
    return screen(
        _challenge(localizer, match, match.guest),
        small(status.terms_line(localizer, match)),
        row(
            *(
                game_button(localizer, each, match.id, Style.GO if each == "accept" else Style.PLAIN)
                for each in answers
            )
        ),
        accent=Accent.YOUR_TURN if seat else Accent.QUIET,
    )


def waiting_screen(localizer: Localizer, match: MatchView, *, pings: bool) -> Screen:
    """For whoever has opened a seat with Play."""
    if match.guest:
        return screen(localizer("seat-open.taken", name=match.guest, game=match.id), accent=Accent.QUIET)
    if match.status is not Status.OFFERED:
        return screen(
            status.ending_lines(localizer, match), row(again_button(localizer, match)), accent=Accent.QUIET
        )
    return screen(
        lines(
            localizer("seat-open.opened", game=match.id),
            localizer("seat-open.told" if pings else "seat-open.muted"),
        ),
        row(
            Button(localizer("clubhouse.meanwhile"), click_id("meanwhile"), Style.GO),
            Button(localizer("clubhouse.give-up"), click_id("cancel", match.id)),
        ),
    )


def _challenge(localizer: Localizer, match: MatchView, guest: Player | str | None) -> str:
    offer = "rubber-challenge" if match.event_id else "challenge"
    if match.is_rematch:
        headline = localizer("challenge.rematch", host=match.host, guest=guest)
    elif guest:
        headline = localizer(f"{offer}.named", host=match.host, guest=guest)
    else:
        headline = localizer(f"{offer}.open", host=match.host)
    limit_may_apply = match.guest is None and not match.unrated
    return lines(
        f"**{headline}**",
        localizer(f"{offer}.pitch", when=relative(match.wait.until)),
        localizer("by-turns") if match.is_friendly and guest is None else None,
        small(localizer("challenge.pair-limit", most=RATED_GAMES_A_DAY)) if limit_may_apply else None,
    )
