"""The public story of a game in words, shared by the table, the panels and the replay."""

from collections.abc import Iterator

from bot.club.games.views import MatchView
from bot.club.standings.eligibility import RATED_GAMES_A_DAY
from bot.model.terms import Pause, Player, Status
from bot.rules.actions import Call
from bot.rules.deal import Phase
from bot.rules.ruleset import GAME_POINTS
from bot.rules.scoring import VOLE
from bot.rules.seats import SEATS, BySeat, other
from bot.rules.tricks import Trick
from bot.rules.views import PublicDeal, PublicView, Said
from bot.screens.localizer import Localizer, relative, signed
from bot.screens.parts import dotted, lines, small

MAX_SAID = 7  # parlour rules allow twenty exchanges; the latest are what matter

_UNACCEPTED = (Status.OFFERED, Status.DECLINED, Status.CANCELLED, Status.EXPIRED)

Players = BySeat[Player]


def number_line(localizer: Localizer, match: MatchView) -> str:
    """The game's number, and its event's. A rubber is no event until it is accepted."""
    in_event = match.event_id and match.status not in _UNACCEPTED
    return dotted(
        localizer("game-number", game=match.id),
        localizer("event-number", event=match.event_id) if in_event else None,
    )


def terms_line(localizer: Localizer, match: MatchView) -> str:
    rules = match.terms.rules
    return dotted(
        number_line(localizer, match),
        localizer(f"rules.{rules.code}"),
        localizer("trumping-optional") if rules.trumping_optional else None,
        localizer("game-to", target=rules.target),
        localizer(f"level.{match.level}") if match.level else localizer(f"pace.{match.terms.pace}"),
        localizer(f"unrated.{match.unrated}", most=RATED_GAMES_A_DAY)
        if match.unrated
        else localizer("rated"),
    )


def small_print(localizer: Localizer, match: MatchView, lacks: tuple[str, ...]) -> str:
    return lines(
        small(terms_line(localizer, match)),
        small(localizer("seed-hash", hash=match.seed_hash)),
        lacks_line(localizer, lacks),
    )


def lacks_line(localizer: Localizer, lacks: tuple[str, ...]) -> str | None:
    names = ", ".join(localizer(f"permission.{name}") for name in lacks)
    return small(localizer("bot-lacks", permissions=names)) if lacks else None


def score_line(localizer: Localizer, players: Players, score: BySeat[int]) -> str:
    return localizer(
        "score", first=players[0], second=players[1], first_score=score[0], second_score=score[1]
    )


def trumps_line(localizer: Localizer, deal: PublicDeal) -> str:
    return localizer("trumps", suit=localizer.suit(deal.trump), card=deal.turn_up)


def said_line(localizer: Localizer, players: Players, deal: PublicDeal, most: int = MAX_SAID) -> str:
    sentences = [_said(localizer, players, said) for said in deal.said[-most:]]
    if len(deal.said) > most:
        return " ".join(("…", *sentences))
    turned = [localizer("king-turned", name=players[deal.dealer])] if deal.turn_up.rank == "K" else []
    return " ".join(turned + sentences)


def _said(localizer: Localizer, players: Players, said: Said) -> str:
    if isinstance(said.what, Call):
        return localizer(f"said.{said.what}", name=players[said.seat])
    return localizer("said.took", name=players[said.seat], count=said.what)


def trick_line(localizer: Localizer, players: Players, trick: Trick) -> str:
    return localizer(
        "trick.held" if trick.winner == trick.leader else "trick.taken",
        leader=players[trick.leader],
        second=players[other(trick.leader)],
        lead=trick.lead,
        reply=trick.reply,
    )


def trick_lines(localizer: Localizer, players: Players, deal: PublicDeal) -> Iterator[str]:
    for number, trick in enumerate(deal.tricks, 1):
        yield f"{number}. {trick_line(localizer, players, trick)}"
    if deal.lead:
        leader = deal.tricks[-1].winner if deal.tricks else other(deal.dealer)
        yield f"{len(deal.tricks) + 1}. {localizer('trick.led', leader=players[leader], lead=deal.lead)}"


def scoring(localizer: Localizer, players: Players, deal: PublicDeal) -> str:
    """Why a deal scored what it did."""
    reasons = [] if deal.king is None else [localizer("scored.king", name=players[deal.king])]
    if deal.phase is Phase.OVER:
        winner = max(SEATS, key=deal.tricks_won.__getitem__)
        tricks, loser = deal.tricks_won[winner], other(winner)
        if tricks == VOLE:
            how = "vole"
        elif deal.liable == loser:
            how = "refused" if loser == deal.dealer else "stood"
        else:
            how = "point"
        reasons.append(localizer(f"scored.{how}", name=players[winner], loser=players[loser], tricks=tricks))
    return " ".join(reasons)


def deal_line(localizer: Localizer, players: Players, view: PublicView, number: int) -> str:
    return localizer(
        "deal-scored", number=number, scoring=scoring(localizer, players, view.deals[number - 1])
    )


def last_tricks(localizer: Localizer, players: Players, deal: PublicDeal) -> str:
    """The fourth trick too: its second card is what sets off the fifth, so nobody has seen it yet."""
    fourth, fifth = (
        localizer("trick.brief", lead=trick.lead, reply=trick.reply, name=players[trick.winner])
        for trick in deal.tricks[-2:]
    )
    return localizer("last-tricks", fourth=fourth, fifth=fifth)


def last_deal_lines(localizer: Localizer, players: Players, view: PublicView) -> str | None:
    """How the deal before ended, until the first trick of this one is taken."""
    if len(view.deals) < 2 or view.deal.tricks:
        return None
    return lines(
        small(last_tricks(localizer, players, view.deals[-2])),
        small(deal_line(localizer, players, view, len(view.deals) - 1)),
    )


def cut_line(localizer: Localizer, match: MatchView) -> str | None:
    if match.cut is None:
        return None
    cards, (first, second) = match.cut.cards[-1], match.players
    return localizer("cut", first=first, second=second, first_card=cards[0], second_card=cards[1])


def clock_line(localizer: Localizer, match: MatchView) -> str | None:
    if match.paused is Pause.CALLED:
        return localizer("paused.called", name=_absent(localizer, match), when=relative(match.deadline))
    if match.paused:
        return localizer(f"paused.{match.paused}", when=relative(match.deadline))
    return None if match.level else localizer("time-runs-out", when=relative(match.deadline))


def waiting_line(localizer: Localizer, match: MatchView, view: PublicView) -> str:
    assert view.turn is not None
    waiting = localizer(f"turn-of.{view.deal.phase}", name=match.players[view.turn])
    return " ".join(filter(None, (waiting, clock_line(localizer, match))))


def ending_lines(localizer: Localizer, match: MatchView) -> str:
    """How a match ended, with its rating changes."""
    outcome = match.view.outcome if match.view else None
    if match.event_id and match.status is Status.UNATTENDED:
        return _forfeit_line(localizer, match)
    if match.event_id and match.status is Status.ABANDONED and match.view is None:
        return localizer("event-game-ended.called-off")
    if match.left_by is not None and match.status is Status.UNATTENDED:
        return localizer("ended.withdrawn", name=match.players[match.left_by])
    if match.status is Status.UNATTENDED:
        return localizer("ended.unattended", names=_absent(localizer, match))
    if match.status is not Status.FINISHED or outcome is None:
        return localizer(f"ended.{match.status}", host=match.host, guest=match.guest or match.host)
    winner, loser = match.players[outcome.winner], match.players[other(outcome.winner)]
    why = f"value-why.v{outcome.value}" if match.terms.rules.target == GAME_POINTS else "value-why.long"
    ratings = [
        localizer("rating-change", name=player, rating=rating.rating, change=signed(rating.change))
        for player, rating in zip(match.players, match.ratings or (), strict=False)
    ]
    return lines(
        localizer(
            f"won-by.{outcome.by}", winner=winner, loser=loser, value=localizer(f"value.v{outcome.value}")
        ),
        dotted(*ratings),
        small(localizer(why)),
    )


def _forfeit_line(localizer: Localizer, match: MatchView) -> str:
    first, second = match.players
    if not any(match.ready):
        return localizer("event-game-ended.neither", first=first, second=second)
    winner, loser = (first, second) if match.ready[0] else (second, first)
    how = "forfeit" if match.left_by is None else "withdrawn"
    return localizer(f"event-game-ended.{how}", winner=winner, loser=loser)


def sit_down_line(localizer: Localizer, match: MatchView) -> str:
    key = "event-awaiting-ready" if match.event_id else "awaiting-ready"
    return localizer(key, names=_absent(localizer, match), when=relative(match.deadline))


def _absent(localizer: Localizer, match: MatchView) -> str:
    return ", ".join(localizer.name(match.players[seat]) for seat in SEATS if not match.ready[seat])
