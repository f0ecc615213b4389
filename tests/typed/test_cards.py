import pytest

from bot.locales import LANGUAGES
from bot.rules.cards import PACK
from bot.screens.localizer import Localizer
from bot.typed.cards import read_hand


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_read_as_the_bot_says_it(language):
    for first in range(len(PACK) - 5):
        *hand, turn_up = PACK[first : first + 6]
        said = [Localizer(language).spoken(card) for card in (*hand, turn_up)]
        read, turned = read_hand(", ".join(said[:-1]), said[-1], language)
        assert (set(read), turned) == (set(hand), turn_up)
