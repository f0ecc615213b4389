"""What is asked before anything is done to an event that cannot simply be undone."""

from collections.abc import Iterator, Sequence

from bot.club.events.formats import format_of
from bot.model.event import Entrant, Event, Stage
from bot.model.terms import Player
from bot.screens.events.poster import event_button
from bot.screens.localizer import Localizer, relative
from bot.screens.notices import confirmation
from bot.screens.parts import Accent, Button, Option, Screen, Select, click_id, first_few, lines, row, screen

MAX_LISTED = 20


def leave_question(localizer: Localizer, event: Event) -> Screen:
    question = localizer(format_of(event).leave_question, event=event.id)
    return confirmation(
        localizer, question, localizer("event-button.leave-sure"), click_id("event-leave-sure", event.id)
    )


def with_own_stake(localizer: Localizer, question: Screen, event_ids: Sequence[int]) -> Screen:
    """The question, below a warning if the answer costs its reader their own place in these events."""
    if not event_ids:
        return question
    numbers = first_few([str(each) for each in event_ids], MAX_LISTED)
    warning = localizer("own-stake", count=len(event_ids), events=numbers)
    return screen(warning, *question.parts, accent=question.accent)


def cancel_question(localizer: Localizer, event: Event) -> Screen:
    can_skip = event.stage is Stage.SIGN_UP
    question = lines(
        localizer(
            "event-question.cut-short"
            if format_of(event).has_standings and event.pairings
            else "event-question.cancel",
            event=event.id,
        ),
        localizer("weekly.question" if can_skip else "weekly.question-begun") if event.weekly else None,
    )
    asked = confirmation(
        localizer, question, localizer("event-button.cancel-sure"), click_id("event-cancel-sure", event.id)
    )
    skip = Button(localizer("weekly.skip"), click_id("event-skip", event.id, int(event.starts_at or 0)))
    instead = row(skip if can_skip else None, event_button(localizer, "last", event))
    return screen(*asked.parts, instead if event.weekly else None, accent=asked.accent)


def start_question(localizer: Localizer, event: Event) -> Screen:
    question = lines(
        localizer("event-question.start", event=event.id, when=relative(event.starts_at)),
        localizer("weekly.used-up") if event.weekly else None,
    )
    return confirmation(
        localizer, question, localizer("event-button.start-sure"), click_id("event-start-sure", event.id)
    )


def drop_menu(
    localizer: Localizer, event: Event, entrants: Sequence[Entrant], dropped: Sequence[Player]
) -> Screen:
    def menus(prefix: str, placeholder: str, players: Sequence[Player]) -> Iterator[Select]:
        options = [Option(localizer.label(each), str(each.id)) for each in players]
        for first in range(0, len(options), 25):
            yield Select(
                click_id(prefix, event.id, first), localizer(placeholder), tuple(options[first : first + 25])
            )

    return screen(
        localizer("event-question.drop", event=event.id),
        *menus("event-drop-ask", "event-question.drop-menu", [each.player for each in entrants]),
        *menus("event-undrop", "event-question.undrop-menu", dropped[:75]),
        accent=Accent.WARNING,
    )


def drop_question(localizer: Localizer, event: Event, player: Player) -> Screen:
    cost = "drop-question.sign-up" if event.stage is Stage.SIGN_UP else format_of(event).drop_cost
    question = lines(localizer("drop-question", name=player, event=event.id), localizer(cost))
    sure = click_id("event-drop-sure", event.id, player.id)
    return confirmation(localizer, question, localizer("event-button.drop-sure"), sure)


def dropped_screen(localizer: Localizer, event_id: int, organiser: Player, player: Player) -> Screen:
    undo = Button(localizer("event-button.undrop"), click_id("event-undrop", event_id, 0, player.id))
    return screen(
        localizer("event-dropped", organiser=organiser, name=player, event=event_id),
        row(undo),
        accent=Accent.QUIET,
    )
