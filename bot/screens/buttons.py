"""Buttons that several screens share."""

from functools import cache, lru_cache

from bot.club.games.views import MatchView
from bot.club.standings.boards import ALL_TIME, Board
from bot.model.terms import Place, Status
from bot.rules.cards import Card
from bot.screens.art.emojis import PLAYED, emoji_name
from bot.screens.localizer import Localizer
from bot.screens.parts import Button, Emoji, Style, click_id


@lru_cache(maxsize=4096)
def game_button(localizer: Localizer, prefix: str, game_id: int, style: Style = Style.PLAIN) -> Button:
    """The button labelled `button.<prefix>`, whose id is the prefix and the game."""
    return Button(localizer(f"button.{prefix}"), click_id(prefix, game_id), style)


def review_button(localizer: Localizer, match: MatchView) -> Button | None:
    reviewable = match.status is Status.FINISHED and not match.terms.rules.has_house_options
    return Button(localizer("review.button"), click_id("review", match.id)) if reviewable else None


def replay_button(localizer: Localizer, match: MatchView) -> Button | None:
    return game_button(localizer, "replay", match.id) if match.status is Status.FINISHED else None


@cache
def card_label(localizer: Localizer, card: Card) -> str:
    """The label names the suit, because a suit's sign would vanish on a grey button."""
    return (
        localizer.spoken(card)
        if localizer.text_only
        else f"{localizer.corner(card)} {localizer.suit(card.suit)}"
    )


@cache
def card_emoji(localizer: Localizer, card: Card, label: str | None = None) -> Emoji | None:
    return None if localizer.text_only else Emoji(emoji_name(localizer.face(card)), label)


def card_button(localizer: Localizer, card: Card, custom_id: str, *, enabled: bool = True) -> Button:
    """The button shows only the card's emoji, so that five fit in one row on a phone."""
    style = Style.PRIMARY if enabled else Style.PLAIN
    return Button(card_label(localizer, card), custom_id, style, not enabled, card_emoji(localizer, card))


def played_button(localizer: Localizer, custom_id: str) -> Button | None:
    """Holds the place of a played card. Text only has no such button, to spare a screen reader."""
    return None if localizer.text_only else Button("·", custom_id, disabled=True, emoji=Emoji(PLAYED))


def more_button(localizer: Localizer, match: MatchView) -> Button:
    """Leads to the small print. The id has the seed's hash, so the message commits the bot to that seed."""
    return Button(localizer("button.more"), click_id("more", match.id, match.seed_hash))


def last_deal_button(localizer: Localizer, match: MatchView) -> Button | None:
    scored = match.view.scored_deals if match.view else 0
    return Button(localizer("button.last-deal"), click_id("deal", match.id, scored)) if scored else None


def its_event_button(localizer: Localizer, match: MatchView, style: Style = Style.PLAIN) -> Button:
    return Button(localizer("event-button.show"), click_id("event-show", match.event_id), style)


def onward_button(localizer: Localizer, match: MatchView) -> Button:
    """Where a game that is over leads: to its event, or to a rematch."""
    if match.event_id:
        return its_event_button(localizer, match, Style.GO)
    return game_button(localizer, "rematch", match.id, Style.GO)


def again_button(localizer: Localizer, match: MatchView) -> Button | None:
    """Offers a challenge again, at friendly pace, if it lapsed because somebody was away."""
    label = localizer("button.again" if match.guest else "button.keep-open")
    return Button(label, click_id("again", match.id), Style.GO) if match.lapsed else None


def claim_button(localizer: Localizer, match: MatchView) -> Button | None:
    if not (match.view and match.wait.state.is_overdue):
        return None
    label = localizer("button.claim" if match.lateness_loses else "button.call-off")
    claim = click_id("claim", match.id, match.view.move_number, int(match.lateness_loses))
    return Button(label, claim, Style.GO)


def gift_button(localizer: Localizer, match: MatchView) -> Button | None:
    """Lets the waiting player give their opponent more time."""
    if match.view is None or match.gifts is None:
        return None
    gift = click_id("time", match.id, match.view.move_number, match.gifts)
    return Button(localizer(f"give-time.{match.terms.pace}"), gift)


def share_button(localizer: Localizer, custom_id: str, *, shared: bool) -> Button:
    return Button(localizer("button.shared" if shared else "button.share"), custom_id, disabled=shared)


def message_url(place: Place, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def table_url(match: MatchView, table_id: int | None = None) -> str:
    return message_url(match.place, table_id or match.table_id)


def boards_button(localizer: Localizer) -> Button:
    return Button(localizer("clubhouse.boards"), click_id("board", Board.RATING, ALL_TIME, 0))


def help_button(localizer: Localizer) -> Button:
    return Button(localizer("button.help"), click_id("help"))


def practice_button(localizer: Localizer, style: Style = Style.PLAIN) -> Button:
    return Button(localizer("button.practice"), click_id("practice"), style)
