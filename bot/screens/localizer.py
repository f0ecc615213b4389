"""Writes text for one reader: in their language, and with cards shown as they prefer."""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from babel.lists import format_list

from bot.locales import CommonNoun, words
from bot.model.settings import CardStyle, Preferences
from bot.model.terms import COMPUTER_ID, HIDDEN_PLAYER, Player
from bot.rules.cards import SUIT_SIGNS, Card
from bot.screens.art.emojis import emoji_name
from bot.screens.art.faces import Face, face_of
from bot.screens.art.labels import can_draw
from bot.screens.names import escaped, plain_name
from bot.screens.parts import Ping, inline_emoji


class _Naming(NamedTuple):
    corner: str
    sign: str
    spoken: str


@cache
def _naming(language: str, card: Card) -> _Naming:
    corner, rank = words(language, f"index-{card.rank}"), words(language, f"rank-{card.rank}")
    spoken = words(language, "card-spoken", rank=rank, suit=words(language, f"suit.{card.suit}"))
    # U+FE0E asks for the sign as text: as emojis, spades and clubs vanish in the dark theme.
    return _Naming(corner, f"{corner}{SUIT_SIGNS[card.suit]}\ufe0e", spoken)


class Localizer(NamedTuple):
    language: str = "en"
    style: CardStyle = CardStyle.PICTURES
    four_colours: bool = True

    @staticmethod
    def for_ping(language: str, chosen: Preferences) -> "Localizer":
        """A phone's notification cannot show our emojis, so cards are in words or in signs."""
        style = CardStyle.TEXT if chosen.cards is CardStyle.TEXT else CardStyle.PICTURES
        return Localizer(language, style, chosen.four_colours)

    @property
    def text_only(self) -> bool:
        return self.style is CardStyle.TEXT

    @property
    def pictures(self) -> bool:
        return self.style is CardStyle.PICTURES

    @property
    def with_emojis(self) -> "Localizer":
        """The localizer for the text that replaces a picture which cannot be sent."""
        return self._replace(style=CardStyle.EMOJIS) if self.pictures else self

    @lru_cache(maxsize=4096, typed=True)  # noqa: B019  (most lines are those of the move before)
    def __call__(self, key: str, /, **details: object) -> str:
        """A message from the catalogue. Players and cards among its details are written out safely."""
        return words(self.language, key, **{name: _written(self, value) for name, value in details.items()})

    def label(self, player: Player) -> str:
        """A name for a button or an option."""
        if player.id == COMPUTER_ID:
            return self("name-computer")
        if player == HIDDEN_PLAYER:
            return self("name-hidden")
        if player.id < 0:
            return self("name-anonymous", number=-player.id)
        return plain_name(player.name) or self("name-blank")

    def name(self, player: Player) -> str:
        """A name for text in which it stands alone, as in a score. A sentence is given the `Player`."""
        return escaped(self.label(player))

    def names(self, players: Iterable[Player]) -> str:
        return format_list([self.name(player) for player in players], locale=self.language)

    def ping(self, player: Player) -> Ping:
        return Ping(player.id, self.name(player))

    def corner(self, card: Card) -> str:
        """The rank as a card's corner has it: a French king is R."""
        return _naming(self.language, card).corner

    @lru_cache(maxsize=1024)  # noqa: B019
    def face(self, card: Card) -> Face:
        return face_of(card, self.corner(card), four_colours=self.four_colours)

    @lru_cache(maxsize=4096)  # noqa: B019
    def drawable(self, player: Player) -> str | None:
        """A name for a picture, if our font has all of it."""
        name = unicodedata.normalize("NFC", self.label(player))
        return name if can_draw(name) else None

    def sign(self, card: Card) -> str:
        return _naming(self.language, card).sign

    def suit(self, suit: str) -> str:
        return words(self.language, f"suit.{suit}")

    @lru_cache(maxsize=1024)  # noqa: B019
    def spoken(self, card: Card) -> str:
        return _naming(self.language, card).spoken

    def card(self, card: Card) -> str:
        if self.text_only:
            rank = words(self.language, f"rank-{card.rank}")
            return words(self.language, "card-in-sentence", rank=rank, suit=self.suit(card.suit))
        code = f"`{self.sign(card)}`"  # Outside a code span, Discord turns the sign into an emoji.
        return code if self.pictures else inline_emoji(emoji_name(self.face(card)), code)

    def cards(self, cards: Iterable[Card]) -> str:
        return (", " if self.text_only else " ").join(map(self.card, cards))

    def spoken_cards(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.spoken, cards))


def _in_sentence(localizer: Localizer, player: Player) -> str:
    return (
        CommonNoun(words(localizer.language, "name-computer-in-sentence"))
        if player.id == COMPUTER_ID
        else localizer.name(player)
    )


def _written(localizer: Localizer, value: object) -> str | int:
    if isinstance(value, Player):
        return _in_sentence(localizer, value)
    if isinstance(value, Card):
        return localizer.card(value)
    return value if isinstance(value, int) else str(value)


def relative(when: float | None) -> str:
    """A time that Discord shows as "in 2 minutes", and keeps counting down."""
    return f"<t:{int(when or 0)}:R>"


def full_date(when: float | None) -> str:
    """A day and a time that Discord shows in each reader's own time zone."""
    return f"<t:{int(when or 0)}:F>"


def mention(player: Player) -> str:
    return f"<@{player.id}>"


def signed(number: float) -> str:
    return f"{round(number):+d}".replace("-", "−") if round(number) else "0"
