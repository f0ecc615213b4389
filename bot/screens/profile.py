"""A member's profile."""

from bot.club.standings.boards import Board
from bot.club.standings.profiles import Profile
from bot.screens.art.plots import line_plot
from bot.screens.leaderboard import figures
from bot.screens.localizer import Localizer, signed
from bot.screens.notices import sentence
from bot.screens.parts import Picture, Screen, dotted, lines, screen, small
from bot.screens.replay import replay_select, result_line

RECENT_SHOWN = 5
TITLES_SHOWN = 20
RULING = 20  # rating points


def profile_screen(localizer: Localizer, profile: Profile) -> Screen:
    if not (profile.record.games or profile.practice.games or profile.lines):
        own = profile.against_asker is None
        return sentence(localizer, "no-games.own" if own else "no-games.other", name=profile.player)
    recent = profile.recent[:RECENT_SHOWN]
    return screen(
        lines(
            f"### {localizer.name(profile.player)}",
            _titles(localizer, profile.titles),
            _rating(localizer, profile),
        ),
        None if localizer.text_only else _plot(localizer, profile.history),
        _record(localizer, profile),
        lines(f"**{localizer('recent-games')}**", *(result_line(localizer, game) for game in recent))
        if recent
        else None,
        replay_select(localizer, recent),
    )


def _titles(localizer: Localizer, seasons: list[int]) -> str | None:
    listed = ", ".join(map(str, seasons[-TITLES_SHOWN:]))
    return localizer("profile.titles", count=len(seasons), seasons=listed) if seasons else None


def _rating(localizer: Localizer, profile: Profile) -> str:
    if Board.RATING not in profile.lines:
        return localizer("profile.unrated")
    rating = localizer(
        "profile.rating", figures=figures(localizer, Board.RATING, profile.lines[Board.RATING])
    )
    place = localizer("profile.place", place=profile.place) if profile.place else None
    return lines(dotted(rating, place), small(_course(localizer, profile.history)))


def _course(localizer: Localizer, history: list[int]) -> str:
    return localizer(
        "profile.course", games=len(history) - 1, first=history[0], low=min(history), high=max(history)
    )


def _plot(localizer: Localizer, history: list[int]) -> Picture | None:
    if not history:
        return None
    low, high = (min(history) - 1) // RULING * RULING, (max(history) // RULING + 1) * RULING
    rulings = [(value, str(value)) for value in (low, (low + high) // 2, high)]
    return line_plot(history, rulings, _course(localizer, history))


def _record(localizer: Localizer, profile: Profile) -> str:
    feats, standing, against = profile.feats, profile.lines, profile.against_asker
    tallies = (("record", profile.record), ("practice", profile.practice), ("against-you", against))
    club = None
    if Board.POINTS in standing:
        points, streak = signed(standing[Board.POINTS].score), round(standing[Board.STREAKS].score)
        club = localizer("profile.club", points=points, streak=streak)
    risks = (("stood", feats.stood, feats.stood_paid), ("refused", feats.refused, feats.refused_paid))
    return lines(
        *(
            localizer(f"profile.{key}", won=tally.wins, lost=tally.games - tally.wins)
            for key, tally in tallies
            if tally and tally.games
        ),
        localizer("profile.never-met") if against and not against.games else None,
        club,
        localizer("profile.feats", voles=feats.voles, kings=feats.kings) if profile.record.games else None,
        *(
            localizer(f"profile.{key}", paid=paid, times=times, percent=round(100 * paid / times))
            for key, times, paid in risks
            if times
        ),
        *(
            localizer(f"profile.{board}", figures=figures(localizer, board, standing[board]))
            for board in (Board.ACCURACY, Board.JUDGES)
            if board in standing
        ),
    )
