"""Buttons that several screens share."""

from bot.club.sheets import Sheet
from bot.rules.cards import Card
from bot.screens.art.scenes import emoji_name, face_of
from bot.screens.parts import Button, Emoji, Row, Style, click_id, row
from bot.screens.voice import Voice
from bot.store.terms import Status


def game_button(voice: Voice, topic: str, game_id: int, style: Style = Style.PLAIN) -> Button:
    """The button labelled `button.<topic>`, whose id is the topic and the game."""
    return Button(voice(f"button.{topic}"), click_id(topic, game_id), style)


def review_button(voice: Voice, game_id: int) -> Button:
    return Button(voice("review.button"), click_id("review", game_id))


def card_label(voice: Voice, card: Card) -> str:
    """Names the suit: its sign would vanish on a grey button."""
    return voice.spoken(card) if voice.text_only else f"{voice.index(card)} {voice.suit(card.suit)}"


def card_emoji(voice: Voice, card: Card, label: str) -> Emoji | None:
    return None if voice.text_only else Emoji(emoji_name(face_of(voice, card)), label)


def card_button(voice: Voice, card: Card, custom_id: str, *, enabled: bool = True) -> Button:
    emoji = card_emoji(voice, card, voice.sign(card))
    return Button(card_label(voice, card), custom_id, disabled=not enabled, emoji=emoji)


def afterwards(voice: Voice, sheet: Sheet) -> Row | None:
    """What can be done with a game that was dealt and is over."""
    finished = sheet.status is Status.FINISHED
    return row(
        Button(voice("event-button.show"), click_id("event-show", sheet.event_id), Style.GO)
        if sheet.event_id
        else game_button(voice, "rematch", sheet.id, Style.GO),
        review_button(voice, sheet.id) if finished else None,
        game_button(voice, "replay", sheet.id) if finished else None,
        game_button(voice, "record", sheet.id),
        game_button(voice, "hand", sheet.id),
    )


def table_url(sheet: Sheet) -> str:
    channel = f"https://discord.com/channels/{sheet.place.guild_id}/{sheet.place.channel_id}"
    return f"{channel}/{sheet.table_id}" if sheet.table_id else channel
