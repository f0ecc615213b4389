"""An arena: its standings, an entrant's place in it between games, its podium, and the league."""

from collections.abc import Sequence

from bot.club.events.context import ArenaPlace
from bot.club.events.formats import format_of
from bot.club.events.results import placings_of
from bot.club.standings.league import League, Line
from bot.model.event import Decided, Event, Ruling, Stage
from bot.model.story import Margins
from bot.screens.art.podiums import Step, podium_picture
from bot.screens.buttons import boards_button, game_button
from bot.screens.localizer import Localizer, relative
from bot.screens.parts import (
    Accent,
    Button,
    Part,
    Picture,
    Screen,
    Style,
    beside,
    click_id,
    dotted,
    first_few,
    lines,
    row,
    screen,
    small,
)

MAX_IN_THE_LEAGUE, MAX_UNPLACED = 30, 8


def arena_line(localizer: Localizer, arena: ArenaPlace) -> str:
    facts = {"place": arena.place, "entrants": arena.entrants, "points": arena.points}
    return dotted(
        localizer("arena.place", **facts) if arena.place else None,
        localizer("arena.ends", when=relative(arena.until))
        if arena.until and arena.state not in ("early", "entered", "check-in")
        else None,
    )


def arena_state(localizer: Localizer, arena: ArenaPlace) -> Part | None:
    """What an entrant with no game is waiting for, and the way to change that."""
    button = None
    if arena.state in ("early", "waiting"):
        button = Button(localizer("event-button.rest"), click_id("event-rest", arena.event_id))
    elif arena.state == "check-in":
        button = Button(localizer("event-button.check-in"), click_id("event-join", arena.event_id), Style.GO)
    elif arena.state in ("resting", "left"):
        button = Button(localizer("event-button.resume"), click_id("event-join", arena.event_id), Style.GO)
    return beside(localizer(f"arena-state.{arena.state}", when=relative(arena.until)), button)


def arena_screen(localizer: Localizer, event: Event, arena: ArenaPlace, game_id: int | None) -> Screen:
    """An entrant's panel between games. `game_id` is a game of theirs that is shown elsewhere."""
    state = arena_state(localizer, arena)
    if game_id:
        state = beside(
            localizer("arena-state.playing", game=game_id),
            game_button(localizer, "hand", game_id, Style.PRIMARY),
        )
    return screen(
        lines(
            f"### {localizer(f'event-kind.{event.kind}')}",
            None if event.stage is Stage.SIGN_UP else small(arena_line(localizer, arena)),
        ),
        standings(localizer, event, 5) if event.pairings else None,
        state,
        row(
            Button(localizer("button.refresh"), click_id("event-game", event.id))
            if event.stage.live
            else None,
            Button(localizer("event-button.show"), click_id("event-show", event.id)),
        ),
        accent=Accent.FELT if arena.state in ("early", "waiting") else Accent.QUIET,
    )


def standings(localizer: Localizer, event: Event, most: int) -> str:
    placings = placings_of(event)
    away = {each.number for each in event.entrants if event.ends_at and (each.withdrawn or not each.present)}
    shown = (
        dotted(
            f"`{place:>2}` {localizer.name(event.player(number))}",
            f"**{points}**",
            localizer("arena.dropped" if event.entrants[number - 1].dropped else "arena.resting")
            if number in away
            else None,
        )
        for place, number, points, _ in placings[:most]
    )
    more = small(localizer("arena.more", count=len(placings) - most)) if len(placings) > most else None
    return lines(*shown, more, stood_down(localizer, event))


def stood_down(localizer: Localizer, event: Event) -> str | None:
    """Why an entrant who played has no place."""
    players = [each.player for each in event.entrants if each.ruling is Ruling.STOOD_DOWN]
    return small(localizer("stood-down", names=localizer.names(players))) if players else None


def yet_to_play(localizer: Localizer, event: Event) -> str | None:
    placed = {each.number for each in placings_of(event)} | event.withdrawn
    names = [localizer.name(each.player) for each in event.entrants if each.number not in placed]
    listed = first_few(names, MAX_UNPLACED)
    return localizer("arena.unplaced", count=len(names), names=listed) if names else None


def podium(localizer: Localizer, event: Event) -> Picture | None:
    top = [each for each in placings_of(event) if each.medal]
    if not (localizer.pictures and top):
        return None
    steps = [
        Step(place, localizer.drawable(event.player(number)) or "", localizer("arena.points", points=points))
        for place, number, points, _ in top
    ]
    names = ", ".join(f"{place}. {localizer.label(event.player(number))}" for place, number, *_ in top)
    return podium_picture(steps, localizer("podium-alt", names=names))


def best_moment(localizer: Localizer, event: Event) -> Part | None:
    """The greatest comeback, or else the most one-sided win."""
    played = [each for each in event.pairings if each.decision is Decided.PLAYED]
    best = max(played, key=lambda each: Margins(each.value, each.comeback).merit, default=None)
    if best is None or best.winner is None or best.game_id is None:
        return None
    (loser,) = set(best.numbers) - {best.winner}
    text = localizer(
        "arena.comeback" if Margins(best.value, best.comeback).is_comeback else "arena.best-win",
        winner=event.player(best.winner),
        loser=event.player(loser),
        count=best.comeback,
        value=localizer(f"value.v{best.value}"),
    )
    return beside(text, game_button(localizer, "replay", best.game_id))


def league_button(localizer: Localizer, event: Event) -> Button | None:
    """Leads to the league of the season in which the event counted, if it did."""
    if not format_of(event).league_points(event):
        return None
    return Button(localizer("league.button"), click_id("league", event.season or 0))


def league_lines(localizer: Localizer, shown: Sequence[Line]) -> str:
    return lines(*(f"`{line.place:>2}` {localizer.name(line.player)} · **{line.points}**" for line in shown))


def league_screen(localizer: Localizer, league: League, reader_id: int) -> Screen:
    top, rest = league.lines[:MAX_IN_THE_LEAGUE], league.lines[MAX_IN_THE_LEAGUE:]
    own = [line for line in rest if line.player.id == reader_id]
    about = localizer("league.about", arenas=league.arenas, counted=league.counted)
    earlier = Button(
        localizer("period.season", season=league.season - 1), click_id("league", league.season - 1)
    )
    return screen(
        lines(
            f"### {localizer('league.title', season=league.season)}",
            league_lines(localizer, top + own) or localizer("league.empty"),
            small(about) if league.arenas else None,
        ),
        row(boards_button(localizer), earlier if league.season > 1 else None),
    )
