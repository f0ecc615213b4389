"""What members and moderators have chosen."""

from dataclasses import dataclass
from enum import StrEnum

from bot.model.terms import Pace, Terms
from bot.rules.ruleset import Code, Rules


class Challengers(StrEnum):
    ANYONE = "anyone"
    OPPONENTS = "opponents"  # members whom they have played
    NOBODY = "nobody"


class CardStyle(StrEnum):
    PICTURES = "pictures"
    EMOJIS = "emojis"
    TEXT = "text"


@dataclass(frozen=True, slots=True)
class Preferences:
    pings: bool = True
    cards: CardStyle = CardStyle.PICTURES
    four_colours: bool = True
    challengers: Challengers = Challengers.ANYONE
    direct: bool = False  # turns come by direct message
    language: str | None = None  # for those, since no interaction then tells it
    plain_replies: bool = True  # are played for them while they are away
    plain_replies_explained: bool = False
    sounds: bool = True  # else every ping is silent


class SeasonLength(StrEnum):
    MANUAL = "manual"  # until a moderator closes it
    MONTH = "month"
    QUARTER = "quarter"


class Activity(StrEnum):
    """What a moderator can bar a member from."""

    PLAYING = "playing"
    ORGANISING = "organising"


@dataclass(frozen=True, slots=True)
class Server:
    channels: tuple[int, ...] = ()  # empty: games may be played anywhere
    threads: bool = False
    code: Code = Code.CLUB
    pace: Pace = Pace.FRIENDLY
    language: str | None = None
    season: int = 1
    time_zone: str = "UTC"
    digest: bool = False
    season_length: SeasonLength = SeasonLength.MANUAL
    champion_role_id: int | None = None
    daily_post: bool = True
    # The day that was under way when the time zone last changed, and when it begins and ends.
    held_day: int | None = None
    held_from: float = 0
    held_until: float = 0
    follows_chat: bool = True  # a buried table comes down when a deal ends
    offer_friendly: bool = False  # it has the pace that it started with, and no moderator has been asked
    zone_in_doubt: bool = False  # an offset whose sign may be wrong, and no moderator has been asked

    def usual_terms(self, *, timed: bool = False) -> Terms:
        """`timed` is for open seats and events, which need a clock."""
        return Terms(Rules(self.code), Pace.NORMAL if timed and self.pace is Pace.FRIENDLY else self.pace)
