"""The panel before the deal, and after the end."""

from bot.club.events.context import EventContext
from bot.club.games.views import MatchView
from bot.model.terms import Player, Status
from bot.rules.seats import Seat
from bot.screens import status
from bot.screens.buttons import (
    again_button,
    game_button,
    its_event_button,
    more_button,
    onward_button,
    replay_button,
    review_button,
    share_button,
)
from bot.screens.events.arena import arena_state
from bot.screens.game import staging
from bot.screens.game.narration import Narrator
from bot.screens.game.panel_parts import Extras, heading, news, onward, plain_replies_note
from bot.screens.localizer import Localizer
from bot.screens.parts import Accent, Button, Part, Screen, Style, click_id, lines, row, screen, small


def undealt_panel(
    localizer: Localizer, match: MatchView, seat: Seat, event: EventContext, notes: str
) -> Screen:
    title = heading(localizer, match, seat, event) if match.guest else None
    if match.status is not Status.SEATING:
        its_event = (
            its_event_button(localizer, match) if event.rubber or event.next_game or event.arena else None
        )
        ending = lines(title, status.ending_lines(localizer, match))
        return screen(
            ending,
            _between_games(localizer, event),
            row(again_button(localizer, match), _next_game(localizer, match, event), its_event),
            accent=Accent.QUIET,
        )
    buttons = row(
        game_button(localizer, "ready", match.id, Style.GO) if seat in match.wait.seats else None,
        Button(localizer("event-button.rest"), click_id("event-rest", match.event_id))
        if event.arena
        else game_button(localizer, "hand", match.id),
        more_button(localizer, match),
    )
    return screen(lines(title, status.sit_down_line(localizer, match), notes), buttons)


def _between_games(localizer: Localizer, event: EventContext) -> Part | None:
    return arena_state(localizer, event.arena) if event.arena and not event.next_game else None


def _next_game(localizer: Localizer, match: MatchView, event: EventContext) -> Button | None:
    label = localizer("button.watch-next" if match.is_friendly else "button.ready")
    return Button(label, click_id("ready", event.next_game), Style.GO) if event.next_game else None


def _rematch(
    localizer: Localizer, rematch: MatchView | None, player: Player
) -> tuple[str | None, Button | None]:
    """What is said of a rematch that is on offer, and the button that then takes the place of Rematch."""
    if rematch is None or rematch.status is not Status.OFFERED:
        return None, None
    if rematch.host.id == player.id:
        return localizer("rematch.yours"), game_button(localizer, "cancel", rematch.id)
    accept = game_button(localizer, "accept", rematch.id, Style.GO)
    return localizer("rematch.theirs", name=rematch.host), accept


def ended_panel(narrator: Narrator, match: MatchView, seat: Seat, extras: Extras, notes: str) -> Screen:
    event = extras.event
    localizer, view, finished = narrator.localizer, match.view, match.status is Status.FINISHED
    assert view is not None
    offer, answer = _rematch(localizer, extras.rematch, match.players[seat])
    sharing = share_button(localizer, click_id("share-result", match.id), shared=match.shared)
    return screen(
        lines(heading(localizer, match, seat, event), news(narrator, view, extras)),
        plain_replies_note(localizer, match, extras),
        staging.picture(localizer, staging.public_scene(narrator, view)) if finished else None,
        lines(
            status.ending_lines(localizer, match, seat),
            status.head_to_head_line(localizer, match, seat),
            localizer("panel-next-game", game=event.next_game)
            if event.next_game and not match.is_friendly
            else None,
            offer,
            small(status.value_line(localizer, view)) if finished else None,
            small(status.terms_line(localizer, match, pace=False)) if match.unrated else None,
            notes,
        ),
        onward(localizer, extras),
        _between_games(localizer, event),
        row(
            answer or _next_game(localizer, match, event) or onward_button(localizer, match),
            sharing if finished else None,
        ),
        row(review_button(localizer, match), replay_button(localizer, match), more_button(localizer, match)),
        accent=Accent.YOUR_TURN if event.next_game else Accent.QUIET,
    )
