"""The public story of a game in words, shared by the table, the panels and the replay."""

from collections.abc import Iterator

from bot.club.challenges import RATED_GAMES_A_DAY
from bot.club.sheets import Sheet
from bot.rules.actions import Call
from bot.rules.deal import Phase
from bot.rules.ruleset import GAME_POINTS
from bot.rules.scoring import VOLE
from bot.rules.seats import SEATS, BySeat, other
from bot.rules.tricks import Trick
from bot.rules.views import PublicDeal, PublicView, Said
from bot.screens.parts import dotted, lines, small
from bot.screens.voice import Voice, relative, signed
from bot.store.terms import Player, Status

MOST_SAID = 7  # parlour rules allow twenty exchanges; the latest are what matter

_UNACCEPTED = (Status.OFFERED, Status.DECLINED, Status.CANCELLED, Status.EXPIRED)

Players = BySeat[Player]


def number_line(voice: Voice, sheet: Sheet) -> str:
    """The game's number, and its event's. A rubber is no event until it is accepted."""
    in_event = sheet.event_id and sheet.status not in _UNACCEPTED
    return dotted(
        voice("game-number", game=sheet.id), voice("event-number", event=sheet.event_id) if in_event else None
    )


def terms_line(voice: Voice, sheet: Sheet) -> str:
    rules = sheet.terms.rules
    return dotted(
        number_line(voice, sheet),
        voice(f"rules.{rules.code}"),
        voice("trumping-optional") if rules.trumping_optional else None,
        voice("game-to", target=rules.target),
        voice(f"level.{sheet.level}") if sheet.level else voice(f"pace.{sheet.terms.pace}"),
        voice(f"unrated.{sheet.unrated}", most=RATED_GAMES_A_DAY) if sheet.unrated else voice("rated"),
    )


def small_print(voice: Voice, sheet: Sheet, lacks: tuple[str, ...]) -> str:
    return lines(
        small(terms_line(voice, sheet)),
        small(voice("seed-hash", hash=sheet.seed_hash)),
        lacks_line(voice, lacks),
    )


def lacks_line(voice: Voice, lacks: tuple[str, ...]) -> str | None:
    names = ", ".join(voice(f"permission.{name}") for name in lacks)
    return small(voice("bot-lacks", permissions=names)) if lacks else None


def score_line(voice: Voice, players: Players, score: BySeat[int]) -> str:
    return voice("score", first=players[0], second=players[1], first_score=score[0], second_score=score[1])


def trumps_line(voice: Voice, deal: PublicDeal) -> str:
    return voice("trumps", suit=voice.suit(deal.trump), card=deal.turn_up)


def said_line(voice: Voice, players: Players, deal: PublicDeal, most: int = MOST_SAID) -> str:
    sentences = [_said(voice, players, said) for said in deal.said[-most:]]
    if len(deal.said) > most:
        return " ".join(("…", *sentences))
    turned = [voice("king-turned", name=players[deal.dealer])] if deal.turn_up.rank == "K" else []
    return " ".join(turned + sentences)


def _said(voice: Voice, players: Players, said: Said) -> str:
    if isinstance(said.what, Call):
        return voice(f"said.{said.what}", name=players[said.seat])
    return voice("said.took", name=players[said.seat], count=said.what)


def trick_line(voice: Voice, players: Players, trick: Trick) -> str:
    return voice(
        "trick.held" if trick.winner == trick.leader else "trick.taken",
        leader=players[trick.leader],
        second=players[other(trick.leader)],
        lead=trick.lead,
        reply=trick.reply,
    )


def trick_lines(voice: Voice, players: Players, deal: PublicDeal) -> Iterator[str]:
    for number, trick in enumerate(deal.tricks, 1):
        yield f"{number}. {trick_line(voice, players, trick)}"
    if deal.lead:
        leader = deal.tricks[-1].winner if deal.tricks else other(deal.dealer)
        yield f"{len(deal.tricks) + 1}. {voice('trick.led', leader=players[leader], lead=deal.lead)}"


def scoring(voice: Voice, players: Players, deal: PublicDeal) -> str:
    """Why a deal scored what it did."""
    reasons = [] if deal.king is None else [voice("scored.king", name=players[deal.king])]
    if deal.phase is Phase.OVER:
        winner = max(SEATS, key=deal.tricks_won.__getitem__)
        tricks, loser = deal.tricks_won[winner], other(winner)
        if tricks == VOLE:
            how = "vole"
        elif deal.liable == loser:
            how = "refused" if loser == deal.dealer else "stood"
        else:
            how = "point"
        reasons.append(voice(f"scored.{how}", name=players[winner], loser=players[loser], tricks=tricks))
    return " ".join(reasons)


def deal_line(voice: Voice, players: Players, view: PublicView, number: int) -> str:
    return voice("deal-scored", number=number, scoring=scoring(voice, players, view.deals[number - 1]))


def last_tricks(voice: Voice, players: Players, deal: PublicDeal) -> str:
    """The fourth trick too: its second card is what sets off the fifth, so nobody has seen it yet."""
    fourth, fifth = (
        voice("trick.brief", lead=trick.lead, reply=trick.reply, name=players[trick.winner])
        for trick in deal.tricks[-2:]
    )
    return voice("last-tricks", fourth=fourth, fifth=fifth)


def last_deal_lines(voice: Voice, players: Players, view: PublicView) -> str | None:
    """How the deal before ended, until the first trick of this one is taken."""
    if len(view.deals) < 2 or view.deal.tricks:
        return None
    return lines(
        small(last_tricks(voice, players, view.deals[-2])),
        small(deal_line(voice, players, view, len(view.deals) - 1)),
    )


def cut_line(voice: Voice, sheet: Sheet) -> str | None:
    if sheet.cut is None:
        return None
    cards, (first, second) = sheet.cut.cards[-1], sheet.players
    return voice("cut", first=first, second=second, first_card=cards[0], second_card=cards[1])


def clock_line(voice: Voice, sheet: Sheet) -> str | None:
    if sheet.paused:
        return voice(f"paused.{sheet.paused}", when=relative(sheet.deadline))
    return None if sheet.level else voice("time-runs-out", when=relative(sheet.deadline))


def waiting_line(voice: Voice, sheet: Sheet, view: PublicView) -> str:
    assert view.turn is not None
    waiting = voice(f"turn-of.{view.deal.phase}", name=sheet.players[view.turn])
    return " ".join(filter(None, (waiting, clock_line(voice, sheet))))


def ending_lines(voice: Voice, sheet: Sheet) -> str:
    """How a match ended, with its rating changes."""
    outcome = sheet.view.outcome if sheet.view else None
    if sheet.event_id and sheet.status is Status.UNATTENDED:
        return _forfeit_line(voice, sheet)
    if sheet.event_id and sheet.status is Status.ABANDONED and sheet.view is None:
        return voice("event-game-ended.called-off")
    if sheet.status is Status.UNATTENDED:
        return voice("ended.unattended", names=_absent(voice, sheet))
    if sheet.status is not Status.FINISHED or outcome is None:
        return voice(f"ended.{sheet.status}", host=sheet.host, guest=sheet.guest or sheet.host)
    winner, loser = sheet.players[outcome.winner], sheet.players[other(outcome.winner)]
    why = f"value-why.v{outcome.value}" if sheet.terms.rules.target == GAME_POINTS else "value-why.long"
    ratings = [
        voice("rating-change", name=player, rating=rating.rating, change=signed(rating.change))
        for player, rating in zip(sheet.players, sheet.ratings or (), strict=False)
    ]
    return lines(
        voice(f"won-by.{outcome.by}", winner=winner, loser=loser, value=voice(f"value.v{outcome.value}")),
        dotted(*ratings),
        small(voice(why)),
    )


def _forfeit_line(voice: Voice, sheet: Sheet) -> str:
    first, second = sheet.players
    if not any(sheet.ready):
        return voice("event-game-ended.neither", first=first, second=second)
    winner, loser = (first, second) if sheet.ready[0] else (second, first)
    return voice("event-game-ended.forfeit", winner=winner, loser=loser)


def sit_down_line(voice: Voice, sheet: Sheet) -> str:
    key = "event-awaiting-ready" if sheet.event_id else "awaiting-ready"
    return voice(key, names=_absent(voice, sheet), when=relative(sheet.deadline))


def _absent(voice: Voice, sheet: Sheet) -> str:
    return ", ".join(voice.name(sheet.players[seat]) for seat in SEATS if not sheet.ready[seat])
