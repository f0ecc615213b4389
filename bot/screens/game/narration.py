"""The public story of a deal in words, shared by the table, the panels and the replay."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.model.terms import Player
from bot.rules.actions import Call
from bot.rules.deal import MAX_EXCHANGES, Phase
from bot.rules.ruleset import Rules
from bot.rules.scoring import VOLE
from bot.rules.seats import BySeat, Seat, other
from bot.rules.tricks import Trick
from bot.rules.views import PublicDeal, PublicView
from bot.screens.localizer import Localizer
from bot.screens.parts import dotted, lines, small, spaced

MAX_SAID = 7  # parlour rules allow twenty exchanges; the latest are what matter


class Narrator(NamedTuple):
    localizer: Localizer
    players: BySeat[Player]
    viewer: Seat | None = None  # who is told "you"

    def tell(self, key: str, seat: Seat, **details: object) -> str:
        """What a player did: the message `key`, or `you-<key>` if it was the viewer."""
        if seat == self.viewer:
            return self.localizer(f"you-{key}", **details)
        return self.localizer(key, name=self.players[seat], **details)

    def trumps(self, deal: PublicDeal) -> str:
        key = "trumps-spoken" if self.localizer.text_only else "trumps"
        return self.localizer(key, suit=self.localizer.suit(deal.trump), card=deal.turn_up)

    def king_turned(self, deal: PublicDeal) -> str | None:
        return self.tell("king-turned", deal.dealer, card=deal.turn_up) if deal.turn_up.rank == "K" else None

    def said(self, rules: Rules, deal: PublicDeal, most: int = MAX_SAID) -> str:
        """The latest calls and exchanges, and what they did to the stock."""
        first = max(0, len(deal.said) - most)
        opening = "…" if first else self.king_turned(deal)
        told = (each for place in range(first, len(deal.said)) for each in self.said_at(rules, deal, place))
        return spaced(opening, *told)

    def said_at(self, rules: Rules, deal: PublicDeal, place: int) -> Iterator[str]:
        seat, what = deal.said[place]
        if isinstance(what, Call):
            yield self.tell(f"said.{what}", seat)
            return
        if place in deal.reshuffled_by:
            yield self.localizer("stock-news.reshuffled")
        yield self.tell("said.took", seat, count=what)
        if not any(isinstance(later.what, int) for later in deal.said[place + 1 :]):
            if deal.stock_size == 0 and not rules.parlour:
                yield self.localizer("stock-news.empty")
            elif deal.exchanges == MAX_EXCHANGES:
                yield self.localizer("stock-news.enough", count=MAX_EXCHANGES)

    def trick(self, trick: Trick) -> str:
        key = "trick.held" if trick.winner == trick.leader else "trick.taken"
        return self.tell(key, trick.winner, lead=trick.lead, reply=trick.reply)

    def lead(self, deal: PublicDeal) -> str:
        """The sentence for the card that has been led and not yet answered."""
        return self.tell("trick.led", deal.leader, lead=deal.lead) + "."

    def tricks(self, deal: PublicDeal) -> Iterator[str]:
        for number, trick in enumerate(deal.tricks, 1):
            yield f"{number}. {self.trick(trick)}"
        if deal.lead:
            yield f"{len(deal.tricks) + 1}. {self.tell('trick.led', deal.leader, lead=deal.lead)}"

    def briefly(self, tricks: Iterable[Trick]) -> str:
        if self.localizer.text_only:  # two cards' names side by side would run together
            return " ".join(f"{self.trick(each)}." for each in tricks)
        told = (self.tell("trick.brief", each.winner, lead=each.lead, reply=each.reply) for each in tricks)
        return dotted(*told)

    def scoring(self, deal: PublicDeal) -> str:
        """Why a deal scored what it did."""
        king = None if deal.king is None else self.tell("scored.king", deal.king)
        if deal.phase is not Phase.OVER:
            return king or ""
        winner, loser = deal.taker, other(deal.taker)
        tricks = deal.tricks_won[winner]
        if tricks == VOLE:
            how = "vole"
        elif deal.liable == loser:
            how = "refused" if loser == deal.dealer else "stood"
        else:
            how = "point"
        why = self.tell(f"liable.{how}", loser) if how in ("stood", "refused") else ""
        return lines(self.tell(f"scored.{'penalty' if why else how}", winner, tricks=tricks, why=why), king)

    def first_tricks(self, deal: PublicDeal) -> str | None:
        """The first three tricks of a deal, which `deal_end` leaves out."""
        return small(self.localizer("first-tricks", tricks=self.briefly(deal.tricks[:-2])))

    def deal_end(self, deal: PublicDeal) -> str:
        """The last two tricks, and the points. The fifth is played at once, so the fourth is news too."""
        last = self.briefly(deal.tricks[-2:])
        if not self.localizer.pictures:
            last = self.localizer("last-tricks", tricks=last)
        # The king was told when it was scored, and a picture still has its crown.
        return lines(small(last), self.scoring(deal._replace(king=None) if self.localizer.pictures else deal))

    def news(self, view: PublicView) -> str:
        """What has happened since the viewer last moved; or, if nothing has, what they did."""
        deal, viewer = view.deal, self.viewer
        assert viewer is not None
        if deal.phase is Phase.OVER:
            return self.deal_end(deal)
        if not deal.has_acted(viewer):
            if len(view.deals) > 1:
                heading = self.localizer("deal-number", number=len(view.deals))
                first = None if self.localizer.pictures else self.first_tricks(view.deals[-2])
                return lines(
                    first, self.deal_end(view.deals[-2]), dotted(heading, self.said(view.rules, deal))
                )
            return self.said(view.rules, deal) or self.tell("deals", deal.dealer)
        played, king = deal.played_by(viewer), self._king_with_a_card(view)
        if deal.lead and deal.leader == viewer:
            led, king = self.lead(deal), None if deal.tricks else king
            # The opponent's king comes after the lead: with no card played in reply, it has won the game.
            return lines(king, led) if deal.king == viewer else lines(led, king)
        if deal.tricks:
            new_king = king if len(played) == 1 and deal.king == deal.dealer else None
            return lines(new_king, self.trick(deal.tricks[-1]) + ".")
        own_last = max(place for place, said in enumerate(deal.said) if said.seat == viewer)
        return " ".join(
            each
            for place in range(min(own_last + 1, len(deal.said) - 1), len(deal.said))
            for each in self.said_at(view.rules, deal, place)
        )

    def _king_with_a_card(self, view: PublicView) -> str | None:
        deal = view.deal
        asked_beforehand = view.rules.parlour and deal.king == deal.dealer
        if deal.king is None or deal.turn_up.rank == "K" or asked_beforehand:
            return None
        return self.tell("said.king", deal.king)
