"""What the doctor posts in a channel: a notice, and the table of a game that nobody is playing."""

from dataclasses import replace
from functools import partial

from bot.model.settings import CardStyle
from bot.model.terms import Player
from bot.rules.ruleset import CLUB
from bot.rules.shuffle import Shuffle
from bot.rules.views import public_view
from bot.screens.buttons import card_button
from bot.screens.game import staging
from bot.screens.game.narration import Narrator
from bot.screens.game.table import in_words
from bot.screens.localizer import Localizer
from bot.screens.parts import Picture, Screen, lines, notification, row, screen

THREAD_NAME = "Écarté test"
_TEXT = "The bot's host is testing this channel. This message will go in a moment."
NOTICE = notification(_TEXT)


def table(*, moves: int, remark: str = "", pictures: bool = True) -> Screen:
    """Without pictures, its cards are emojis."""
    shuffle = Shuffle("doctor", "")
    game = shuffle.start(CLUB)
    for _ in range(moves):
        game = shuffle.play(game, game.legal()[0])
    localizer, view = Localizer(style=CardStyle.PICTURES if pictures else CardStyle.EMOJIS), public_view(game)
    narrator = Narrator(localizer, (Player(1, "North"), Player(2, "South")))
    cards = (card_button(localizer, card, f"doctor:{card}", enabled=False) for card in game.deal.hands[0])
    return screen(
        lines(_TEXT, remark),
        staging.picture(localizer, staging.public_scene(narrator, view), partial(in_words, narrator, view)),
        row(*cards),
    )


def silent_ping() -> Screen:
    """A plain message with a picture, as the ping for a result is."""
    picture = next(part for part in table(moves=1).parts if isinstance(part, Picture))
    return replace(notification(_TEXT, picture), muted=True)
