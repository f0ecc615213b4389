"""An open event: its standings, an entrant's place in it between games, its podium, and the league."""

from collections.abc import Sequence

from bot.club.events.context import Night
from bot.club.events.formats import format_of
from bot.club.standings.league import League, Line
from bot.model.event import Decision, Event, Stage
from bot.screens.art.podiums import Step, podium_picture
from bot.screens.buttons import game_button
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
    lines,
    row,
    screen,
    small,
)

MAX_IN_THE_LEAGUE = 30


def night_line(localizer: Localizer, night: Night) -> str:
    facts = {"place": night.place, "entrants": night.entrants, "points": night.points}
    return dotted(
        localizer("night.place", **facts) if night.place else None,
        localizer("night.ends", when=relative(night.until))
        if night.until and night.state != "early"
        else None,
    )


def night_state(localizer: Localizer, night: Night) -> Part | None:
    """What an entrant with no game is waiting for, and the way to change that."""
    button = None
    if night.state in ("early", "waiting"):
        button = Button(localizer("event-button.rest"), click_id("event-rest", night.event_id))
    elif night.state in ("resting", "left") and night.place:
        button = Button(localizer("event-button.resume"), click_id("event-join", night.event_id), Style.GO)
    return beside(localizer(f"night-state.{night.state}", when=relative(night.until)), button)


def night_screen(localizer: Localizer, event: Event, night: Night, game_id: int | None) -> Screen:
    """An entrant's panel between games. `game_id` is a game of theirs that is shown elsewhere."""
    state = night_state(localizer, night)
    if game_id:
        state = beside(
            localizer("night-state.playing", game=game_id),
            game_button(localizer, "hand", game_id, Style.PRIMARY),
        )
    return screen(
        lines(
            f"### {localizer(f'event-kind.{event.kind}')}",
            None if event.stage is Stage.SIGN_UP else night_line(localizer, night),
        ),
        standings(localizer, event, 5) if event.pairings else None,
        state,
        row(
            Button(localizer("button.refresh"), click_id("event-game", event.id))
            if event.stage.live
            else None,
            Button(localizer("event-button.show"), click_id("event-show", event.id)),
        ),
        accent=Accent.FELT if night.state in ("early", "waiting") else Accent.QUIET,
    )


def standings(localizer: Localizer, event: Event, most: int) -> str:
    placings = format_of(event).placings(event)
    away = {each.number for each in event.entrants if event.ends_at and (each.withdrawn or not each.present)}
    shown = (
        dotted(
            f"`{place:>2}` {localizer.name(event.player(number))}",
            f"**{points}**",
            localizer("night.resting") if number in away else None,
        )
        for place, number, points in placings[:most]
    )
    return lines(
        *shown, small(localizer("night.more", count=len(placings) - most)) if len(placings) > most else None
    )


def podium(localizer: Localizer, event: Event) -> Picture | None:
    top = [each for each in format_of(event).placings(event)[:3] if each.points]
    if not (localizer.pictures and top):
        return None
    steps = [
        Step(place, localizer.drawable(event.player(number)) or "", localizer("night.points", points=points))
        for place, number, points in top
    ]
    names = ", ".join(f"{place}. {localizer.label(event.player(number))}" for place, number, _ in top)
    return podium_picture(steps, localizer("podium-alt", names=names))


def best_moment(localizer: Localizer, event: Event) -> Part | None:
    """The greatest comeback, or else the most one-sided win."""
    played = [each for each in event.pairings if each.decision is Decision.PLAYED]
    best = max(played, key=lambda each: (each.comeback * (each.comeback > 1), each.value), default=None)
    if best is None or best.winner is None or best.game_id is None:
        return None
    (loser,) = set(best.numbers) - {best.winner}
    text = localizer(
        "night.comeback" if best.comeback > 1 else "night.best-win",
        winner=event.player(best.winner),
        loser=event.player(loser),
        count=best.comeback,
        value=localizer(f"value.v{best.value}"),
    )
    return beside(text, game_button(localizer, "replay", best.game_id))


def league_button(localizer: Localizer) -> Button:
    return Button(localizer("league.button"), click_id("league", 0))


def league_lines(localizer: Localizer, shown: Sequence[Line]) -> str:
    return lines(*(f"`{line.place:>2}` {localizer.name(line.player)} · **{line.points}**" for line in shown))


def league_screen(localizer: Localizer, league: League, reader_id: int) -> Screen:
    top, rest = league.lines[:MAX_IN_THE_LEAGUE], league.lines[MAX_IN_THE_LEAGUE:]
    own = [line for line in rest if line.player.id == reader_id]
    about = localizer("league.about", nights=league.nights, counted=league.counted)
    earlier = Button(
        localizer("period.season", season=league.season - 1), click_id("league", league.season - 1)
    )
    return screen(
        lines(
            f"### {localizer('league.title', season=league.season)}",
            league_lines(localizer, top + own) or localizer("league.empty"),
            small(about) if league.nights else None,
        ),
        row(earlier if league.season > 1 else None),
    )
