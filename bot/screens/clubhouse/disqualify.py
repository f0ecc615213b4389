"""Disqualify: choosing a member, what it would change, and its announcement."""

from collections.abc import Sequence

from bot.club.disqualifying import Preview
from bot.model.results import Disqualification
from bot.model.terms import Player
from bot.screens.clubhouse.admin import back_to_admin
from bot.screens.events.questions import with_own_stake
from bot.screens.game.replay import result_line
from bot.screens.localizer import Localizer, signed
from bot.screens.notices import confirmation
from bot.screens.parts import (
    Option,
    Screen,
    Select,
    Source,
    click_id,
    dotted,
    lines,
    notification,
    row,
    screen,
    small,
)

MAX_GAMES, MAX_PLAYERS = 8, 8


def chooser_screen(localizer: Localizer, players: Sequence[Player]) -> Screen:
    options = tuple(Option(localizer.label(each), str(each.id)) for each in players[:25])
    return screen(
        lines(f"### {localizer('admin-page.disqualify')}", localizer("disqualify.about")),
        Select(click_id("disqualify", 1), localizer("disqualify.players"), options) if options else None,
        Select(click_id("disqualify", 0), localizer("bars.choose"), source=Source.MEMBERS),
        row(back_to_admin(localizer)),
    )


def preview_screen(localizer: Localizer, preview: Preview, user_id: int, *, outdated: bool = False) -> Screen:
    games = [
        small(dotted(localizer("game-number", game=game.game_id), result_line(localizer, game)))
        for game in preview.recent[:MAX_GAMES]
    ]
    points = [f"{localizer.name(player)} {signed(by)}" for player, by in preview.points[:MAX_PLAYERS]]
    more_games, more_players = preview.games - len(games), len(preview.points) - len(points)
    now, then = (localizer.names(each[:MAX_PLAYERS]) or localizer("bars.nobody") for each in preview.leaders)
    question = lines(
        localizer("disqualify.outdated") if outdated else None,
        localizer(
            "disqualify.games",
            name=preview.player,
            season=preview.season,
            games=preview.games,
            won=preview.won,
        ),
        *games,
        small(localizer("disqualify.more", count=more_games)) if more_games else None,
        localizer("disqualify.unfinished", count=preview.unfinished) if preview.unfinished else None,
        localizer(
            "disqualify.points",
            changes=dotted(*points, localizer("arena.more", count=more_players) if more_players else None),
        )
        if points
        else None,
        localizer("disqualify.leader", now=now, then=then) if now != then else None,
        localizer("disqualify.events", medals=preview.medals, points=preview.league_points)
        if preview.medals or preview.league_points
        else None,
        localizer("disqualify.question"),
    )
    sure = click_id("disqualify-sure", user_id, preview.season, preview.last_game)
    asked = confirmation(localizer, question, localizer("disqualify.sure"), sure)
    return with_own_stake(localizer, asked, preview.at_stake)


def disqualified_announcement(localizer: Localizer, made: Disqualification, moderator: Player) -> Screen:
    return notification(
        localizer(
            "disqualify.done", moderator=moderator, name=made.player, games=made.games, season=made.season
        )
    )
