"""What a player has missed, in words: in full for their panel, and in brief for a ping."""

from collections.abc import Iterator, Sequence

from bot.club.games.missed import MissedDeal
from bot.rules.actions import Call
from bot.rules.deal import Phase
from bot.rules.views import PublicView
from bot.screens.game.headlines import deal_headline
from bot.screens.game.narration import Narrator
from bot.screens.parts import dotted, lines, small, spaced


def needs_telling(missed: Sequence[MissedDeal], *, is_back: bool) -> bool:
    """A player who is following the game needs only its latest news."""
    made_for_them = any(each.played_for or each.exchanges for each in missed)
    return made_for_them or (is_back and bool(missed))


def _has_points(missed: MissedDeal) -> bool:
    return missed.king_is_news or missed.deal.phase is Phase.OVER


def all_that_was_missed(
    narrator: Narrator, view: PublicView, missed: Sequence[MissedDeal], *, is_back: bool
) -> str:
    """Deal by deal, each with its points first."""
    localizer, told = narrator.localizer, list[str | None]()
    for each in missed:
        deal, several = each.deal, len(missed) > 1 or each.deal.phase is Phase.OVER
        number = localizer("deal-number", number=each.number) if several else None
        calls = " ".join(_calls(narrator, view, each))
        tricks = deal.tricks[each.first_trick :]
        in_the_picture = localizer.pictures and each.number == len(view.deals) - 1
        played_for = localizer("missed.played-for", cards=localizer.cards(each.played_for))
        has_led = deal.lead and deal.leader != narrator.viewer
        dealt = narrator.tell("deals", deal.dealer) if number and each.is_new else None
        told += [
            dotted(number, points_of(narrator, each) or calls or dealt),
            small(calls) if _has_points(each) else None,
            small(narrator.briefly(tricks)) if tricks and not in_the_picture else None,
            small(played_for) if each.played_for else None,
            narrator.lead(deal) if has_led else None,
        ]
    return lines(localizer("missed.heading") if is_back else None, *told)


def points_of(narrator: Narrator, missed: MissedDeal) -> str:
    deal = missed.deal if missed.king_is_news else missed.deal._replace(king=None)
    return narrator.scoring(deal).replace("\n", " ")


def _calls(narrator: Narrator, view: PublicView, missed: MissedDeal) -> Iterator[str]:
    """The player's own exchanges name their cards. A king is told with the points."""
    own, localizer = iter(missed.exchanges), narrator.localizer
    for place, (seat, what) in list(enumerate(missed.deal.said))[missed.first_said :]:
        if seat == narrator.viewer and isinstance(what, int) and (exchange := next(own, None)):
            out, drawn = map(localizer.cards, exchange)
            yield localizer("missed.swapped", out=out, drawn=drawn)
        elif what is not Call.KING:
            yield from narrator.said_at(view.rules, missed.deal, place)


def news_in_brief(narrator: Narrator, view: PublicView, missed: Sequence[MissedDeal]) -> str | None:
    """The deal that ended and any king since; or else the last thing that the opponent did."""
    if not missed:
        return None
    ended, now = [each for each in missed if each.deal.phase is Phase.OVER], missed[-1]
    king = points_of(narrator, now) if now.deal.phase is not Phase.OVER else None
    deal = now.deal
    if ended:
        last = deal_headline(narrator, ended[-1].deal, view.score) + "."
        return spaced(last, king)
    if deal.lead:
        last = narrator.lead(deal)
    elif deal.tricks:
        last = narrator.trick(deal.tricks[-1]) + "."
    else:
        theirs = (
            place for place in range(now.first_said, len(deal.said)) if deal.said[place].seat != view.turn
        )
        last = " ".join(each for place in theirs for each in narrator.said_at(view.rules, deal, place))
    return spaced(king, last)
