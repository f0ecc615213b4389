"""What screens may know of a match: a list of its public facts, and what one seat sees besides."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.club.games.planning import Marking, Ordering, marking_of, may_hide_king, ordering_of
from bot.model.errors import Refusal
from bot.model.match import GUEST, HOST, Match
from bot.model.story import Story, story_of
from bot.model.terms import Pace, Place, Player, RatingChange, Status, Terms, Unrated
from bot.model.wait import End, Wait
from bot.rules.cards import Card, Cards
from bot.rules.deal import Deal
from bot.rules.game import Game
from bot.rules.record import Record, write_record
from bot.rules.seats import BySeat, Seat
from bot.rules.shuffle import seed_hash
from bot.rules.views import (
    PublicView,
    SeatView,
    StillHidden,
    open_view,
    public_view,
    scored_deal,
    seat_view,
)


@dataclass(frozen=True, slots=True)
class MatchView:
    id: int
    place: Place
    table_id: int | None
    status: Status
    host: Player
    guest: Player | None
    terms: Terms
    unrated: Unrated | None
    level: str | None
    private: bool
    tableless: bool
    event_id: int | None
    seed_hash: str
    paired_into: int | None
    gifts: int | None  # how many there have been, if the waiting player may give more time
    shows_hand: BySeat[bool]
    backers: BySeat[int]
    wait: Wait
    end: End | None
    can_be_lost_by: BySeat[bool]  # by leaving it
    mover_has_opened: bool
    mover_was_told: bool  # of this turn
    lateness_loses: bool
    lapsed: bool
    went_back: bool
    is_rematch: bool
    ratings: BySeat[RatingChange] | None
    head_to_head: BySeat[int] | None
    shared: bool
    story: Story | None
    view: PublicView | None  # None until cards are dealt
    last_scored: Deal | None = field(repr=False)  # with all its cards, which are then open to everyone

    @property
    def is_practice(self) -> bool:
        return self.level is not None

    @property
    def is_friendly(self) -> bool:
        return self.terms.pace is Pace.FRIENDLY

    @property
    def players(self) -> BySeat[Player]:
        if self.guest is None:
            raise ValueError(f"game {self.id} still has an open seat")
        return self.host, self.guest

    def player(self, seat: Seat) -> Player:
        return self.players[seat] if seat else self.host


@dataclass(frozen=True, slots=True)
class Hand:
    """What one player knows besides the match's public facts."""

    view: SeatView
    hides_king: bool | None = None  # None unless they may choose that now
    marking: Marking | None = None
    ordering: Ordering | None = None  # None unless their taps now put cards in order
    order: Cards = ()

    @property
    def marked(self) -> Cards:
        return self.marking.marked if self.marking else ()


def cut_of(match: Match) -> BySeat[Card] | None:
    """The cards that were cut, if they chose the first dealer."""
    return match.shuffle.cut().cards[-1] if match.game and match.first_dealer is None else None


def match_view(match: Match) -> MatchView:
    game, mover, status = match.game, match.turn, match.status
    view = public_view(game) if game else None
    scored = view.scored_deals if view else 0
    return MatchView(
        id=match.id,
        place=match.place,
        table_id=match.table_id,
        status=status,
        host=match.host,
        guest=match.guest,
        terms=match.terms,
        unrated=match.unrated,
        level=match.level,
        private=match.private,
        tableless=match.tableless,
        event_id=match.event_id,
        seed_hash=seed_hash(match.seed),
        paired_into=match.paired_into,
        gifts=match.gifts if match.allows_gift else None,
        shows_hand=match.shows_hand,
        backers=match.backers,
        wait=match.wait,
        end=match.end,
        can_be_lost_by=(match.can_be_lost_by(HOST), match.can_be_lost_by(GUEST)),
        mover_has_opened=mover is not None and match.has_opened(mover),
        mover_was_told=match.mover_was_told,
        lateness_loses=match.lateness_loses,
        lapsed=match.lapsed,
        went_back=match.went_back,
        is_rematch=match.rematch_of is not None,
        ratings=match.ratings,
        head_to_head=match.head_to_head,
        shared=match.shared,
        story=story_of(view, match.milestones) if view and status is Status.FINISHED else None,
        view=view,
        last_scored=scored_deal(game, scored) if game and scored else None,
    )


def hand_of(match: Match, seat: Seat, public: PublicView | None = None) -> Hand | None:
    if match.game is None or match.turn is None:
        return None
    view = seat_view(match.game, seat, public)
    plan = match.plans[seat]
    hides_king = plan.hides_king if may_hide_king(match, view) else None
    return Hand(view, hides_king, marking_of(match, seat), ordering_of(match, seat), plan.order)


def hands_for_spectator(match: Match, user_id: int) -> BySeat[Cards] | None:
    """Both hands, where both players agreed and the viewer is neither of them."""
    if match.game and match.turn is not None and all(match.shows_hand) and match.seat_of(user_id) is None:
        return open_view(match.game, agreed=match.shows_hand).hands
    return None


def finished_game(match: Match) -> Game:
    """Every card and move of a game that has a result."""
    if match.status is Status.FINISHED and match.game and (game := open_view(match.game).game):
        return game
    raise Refusal("not-finished" if match.status.live else "no-result")


def opened_deal(match: Match, number: int) -> Deal:
    """Every card of a deal that has been scored, counting from 1. Players and onlookers get the same."""
    if match.game is None or not 1 <= number <= len(match.game.deals):
        raise Refusal("unknown-button")
    try:
        return scored_deal(match.game, number)
    except StillHidden:
        raise Refusal("deal-not-scored") from None


def replayed_deal(match: Match, number: int) -> Deal:
    """As `opened_deal`, or the unfinished last deal of a game that has a result."""
    is_last = match.status is Status.FINISHED and number == len(finished_game(match).deals)
    return finished_game(match).deal if is_last else opened_deal(match, number)


def published_record(match: Match, name_of: Callable[[Player], str]) -> Record:
    """The record of a game that is over, even a void one, with the seed that was secret until now."""
    if match.status.live or match.game is None:
        raise Refusal("not-finished" if match.status.live else "no-result")
    return write_record(match.game, match.shuffle, (name_of(match.players[0]), name_of(match.players[1])))
