"""A member's profile."""

from bot.club.boards import Board
from bot.club.profiles import Profile
from bot.screens.art.plots import line_plot
from bot.screens.leaderboard import figures
from bot.screens.notices import sentence
from bot.screens.parts import Picture, Screen, dotted, lines, screen, small
from bot.screens.replay import replay_select, result_line
from bot.screens.voice import Voice, signed

RECENT_SHOWN = 5
TITLES_SHOWN = 20
RULING = 20  # rating points


def profile_screen(voice: Voice, profile: Profile) -> Screen:
    if not (profile.record.games or profile.practice.games or profile.lines):
        own = profile.against_asker is None
        return sentence(voice, "no-games.own" if own else "no-games.other", name=profile.player)
    recent = profile.recent[:RECENT_SHOWN]
    return screen(
        lines(f"### {voice.name(profile.player)}", _titles(voice, profile.titles), _rating(voice, profile)),
        None if voice.text_only else _plot(voice, profile.history),
        _record(voice, profile),
        lines(f"**{voice('recent-games')}**", *(result_line(voice, game) for game in recent))
        if recent
        else None,
        replay_select(voice, recent),
    )


def _titles(voice: Voice, seasons: list[int]) -> str | None:
    listed = ", ".join(map(str, seasons[-TITLES_SHOWN:]))
    return voice("profile.titles", count=len(seasons), seasons=listed) if seasons else None


def _rating(voice: Voice, profile: Profile) -> str:
    if Board.RATING not in profile.lines:
        return voice("profile.unrated")
    rating = voice("profile.rating", figures=figures(voice, Board.RATING, profile.lines[Board.RATING]))
    place = voice("profile.place", place=profile.place) if profile.place else None
    return lines(dotted(rating, place), small(_course(voice, profile.history)))


def _course(voice: Voice, history: list[int]) -> str:
    return voice(
        "profile.course", games=len(history) - 1, first=history[0], low=min(history), high=max(history)
    )


def _plot(voice: Voice, history: list[int]) -> Picture | None:
    if not history:
        return None
    low, high = (min(history) - 1) // RULING * RULING, (max(history) // RULING + 1) * RULING
    rulings = [(value, str(value)) for value in (low, (low + high) // 2, high)]
    return line_plot(history, rulings, _course(voice, history))


def _record(voice: Voice, profile: Profile) -> str:
    feats, standing, against = profile.feats, profile.lines, profile.against_asker
    tallies = (("record", profile.record), ("practice", profile.practice), ("against-you", against))
    club = None
    if Board.POINTS in standing:
        points, streak = signed(standing[Board.POINTS].score), round(standing[Board.STREAKS].score)
        club = voice("profile.club", points=points, streak=streak)
    risks = (("stood", feats.stood, feats.stood_paid), ("refused", feats.refused, feats.refused_paid))
    return lines(
        *(
            voice(f"profile.{key}", won=tally.wins, lost=tally.games - tally.wins)
            for key, tally in tallies
            if tally and tally.games
        ),
        voice("profile.never-met") if against and not against.games else None,
        club,
        voice("profile.feats", voles=feats.voles, kings=feats.kings) if profile.record.games else None,
        *(
            voice(f"profile.{key}", paid=paid, times=times, percent=round(100 * paid / times))
            for key, times, paid in risks
            if times
        ),
        *(
            voice(f"profile.{board}", figures=figures(voice, board, standing[board]))
            for board in (Board.ACCURACY, Board.JUDGES)
            if board in standing
        ),
    )
