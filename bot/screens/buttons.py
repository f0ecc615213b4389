"""Buttons that several screens share."""

from functools import cache, lru_cache

from bot.club.games.views import MatchView
from bot.model.terms import Status
from bot.rules.cards import Card
from bot.screens.art.scenes import emoji_name, face_of
from bot.screens.localizer import Localizer
from bot.screens.parts import Button, Emoji, Row, Style, click_id, row


@lru_cache(maxsize=4096)
def game_button(localizer: Localizer, prefix: str, game_id: int, style: Style = Style.PLAIN) -> Button:
    """The button labelled `button.<prefix>`, whose id is the prefix and the game."""
    return Button(localizer(f"button.{prefix}"), click_id(prefix, game_id), style)


def review_button(localizer: Localizer, game_id: int) -> Button:
    return Button(localizer("review.button"), click_id("review", game_id))


@cache
def card_label(localizer: Localizer, card: Card) -> str:
    """Names the suit: its sign would vanish on a grey button."""
    return (
        localizer.spoken(card)
        if localizer.text_only
        else f"{localizer.corner(card)} {localizer.suit(card.suit)}"
    )


@cache
def card_emoji(localizer: Localizer, card: Card, label: str) -> Emoji | None:
    return None if localizer.text_only else Emoji(emoji_name(face_of(localizer, card)), label)


def card_button(localizer: Localizer, card: Card, custom_id: str, *, enabled: bool = True) -> Button:
    emoji = card_emoji(localizer, card, localizer.sign(card))
    return Button(card_label(localizer, card), custom_id, disabled=not enabled, emoji=emoji)


def afterwards(localizer: Localizer, match: MatchView) -> Row | None:
    """What can be done with a game that was dealt and is over."""
    finished = match.status is Status.FINISHED
    return row(
        Button(localizer("event-button.show"), click_id("event-show", match.event_id), Style.GO)
        if match.event_id
        else game_button(localizer, "rematch", match.id, Style.GO),
        review_button(localizer, match.id) if finished else None,
        game_button(localizer, "replay", match.id) if finished else None,
        game_button(localizer, "record", match.id),
        game_button(localizer, "hand", match.id),
    )


def table_url(match: MatchView) -> str:
    channel = f"https://discord.com/channels/{match.place.guild_id}/{match.place.channel_id}"
    return f"{channel}/{match.table_id}" if match.table_id else channel
