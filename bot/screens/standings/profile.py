"""A member's profile."""

from collections.abc import Sequence
from dataclasses import replace

from bot.club.standings.boards import Board
from bot.club.standings.profiles import Profile
from bot.model.results import Tally
from bot.model.terms import Player
from bot.screens.art.plots import line_plot
from bot.screens.buttons import share_button
from bot.screens.coach.progress import progress_button
from bot.screens.game.replay import replay_select, result_line
from bot.screens.localizer import Localizer, signed
from bot.screens.notices import sentence
from bot.screens.parts import Part, Picture, Screen, Separator, click_id, dotted, lines, row, screen, small
from bot.screens.standings.leaderboard import figures

RECENT_SHOWN = 5
TITLES_SHOWN = 20
RULING = 20  # rating points


def profile_screen(localizer: Localizer, profile: Profile, *, shared: bool = False) -> Screen:
    if not (profile.record.games or profile.practice.games or profile.lines):
        own = profile.against_asker is None
        return sentence(localizer, "no-games.own" if own else "no-games.other", name=profile.player)
    recent = profile.recent[:RECENT_SHOWN]
    latest = lines(
        f"**{localizer('recent-games')}**", *(small(result_line(localizer, game)) for game in recent)
    )
    sharing = share_button(localizer, click_id("share-profile", profile.player.id), shared=shared)
    return screen(
        *_summary(localizer, profile),
        *((Separator(), latest, replay_select(localizer, recent)) if recent else ()),
        row(
            progress_button(localizer) if profile.against_asker is None else None,
            None if profile.hidden else sharing,
        ),
    )


def shared_profile(localizer: Localizer, profile: Profile, sharer: Player) -> Screen:
    """The public copy lists no games, since some readers may not be allowed to see them."""
    return screen(
        *_summary(localizer, profile._replace(against_asker=None)), small(localizer("posted-by", name=sharer))
    )


def _summary(localizer: Localizer, profile: Profile) -> list[Part | None]:
    return [
        lines(
            f"### {localizer.name(profile.player)}",
            _titles(localizer, profile.titles),
            *(_podiums(localizer, kind, counts) for kind, counts in profile.podiums.items()),
            _rating(localizer, profile),
        ),
        _plot(localizer, profile),
        _record(localizer, profile),
    ]


def _titles(localizer: Localizer, seasons: list[int]) -> str | None:
    listed = ", ".join(map(str, seasons[-TITLES_SHOWN:]))
    return localizer("profile.titles", count=len(seasons), seasons=listed) if seasons else None


def _podiums(localizer: Localizer, kind: str, counts: Sequence[int]) -> str:
    medals = (localizer(f"medal.m{place}", count=count) for place, count in enumerate(counts, 1) if count)
    return localizer("medal.line", kind=localizer(f"event-kind.{kind}"), medals=", ".join(medals))


def _rating(localizer: Localizer, profile: Profile) -> str:
    if Board.RATING not in profile.lines:
        return localizer("profile.unrated")
    rating = localizer(
        "profile.rating", figures=figures(localizer, Board.RATING, profile.lines[Board.RATING])
    )
    place = localizer("profile.place", place=profile.place) if profile.place else None
    return dotted(rating, place)


def _course(localizer: Localizer, history: list[int]) -> str:
    return localizer(
        "profile.course", games=len(history) - 1, first=history[0], low=min(history), high=max(history)
    )


def _plot(localizer: Localizer, profile: Profile) -> Picture | str | None:
    if not (history := profile.history):
        return None
    course, wins = _course(localizer, history), round(profile.lines[Board.WINS].score)
    if not localizer.pictures:
        return small(course)
    low, high = (min(history) - 1) // RULING * RULING, (max(history) // RULING + 1) * RULING
    rulings = [(value, str(value)) for value in (low, (low + high) // 2, high)]
    figures = [
        (str(history[-1]), localizer("profile.caption-rating")),
        (str(profile.place or "–"), localizer("profile.caption-place")),
        (f"{wins}–{profile.lines[Board.RATING].games - wins}", localizer("profile.caption-record")),
    ]
    return replace(line_plot(history, rulings, course, figures=figures), stand_in=lambda: f"-# {course}")


def _tally(localizer: Localizer, key: str, tally: Tally | None) -> str | None:
    if tally is None or not tally.games:
        return None
    return localizer(f"profile.{key}", won=tally.wins, lost=tally.games - tally.wins)


def _feats(localizer: Localizer, profile: Profile) -> str:
    feats = profile.feats
    risks = (("stood", feats.stood, feats.stood_paid), ("refused", feats.refused, feats.refused_paid))
    return lines(
        small(localizer("profile.feats", voles=feats.voles, kings=feats.kings)),
        *(
            small(localizer(f"profile.{key}", paid=paid, times=times, percent=round(100 * paid / times)))
            for key, times, paid in risks
            if times
        ),
    )


def _record(localizer: Localizer, profile: Profile) -> str:
    standing, against = profile.lines, profile.against_asker
    club = None
    if Board.POINTS in standing:
        points, streak = signed(standing[Board.POINTS].score), round(standing[Board.STREAKS].score)
        club = localizer("profile.club", points=points, streak=streak)
    return lines(
        _tally(localizer, "record", profile.record),
        _feats(localizer, profile) if profile.record.games else None,  # of the games in the line above
        _tally(localizer, "practice", profile.practice),
        _tally(localizer, "against-you", against),
        localizer("profile.never-met") if against and not against.games else None,
        club,
        *(
            localizer(f"profile.{board}", figures=figures(localizer, board, standing[board]))
            for board in (Board.ACCURACY, Board.JUDGES)
            if board in standing
        ),
    )
