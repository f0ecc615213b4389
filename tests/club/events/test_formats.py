import pytest

from bot.club.events.formats import FORMATS, MENU
from bot.locales import LANGUAGES, words
from bot.model.errors import Refusal
from bot.model.event import EventPlan
from bot.model.terms import Terms


def test_every_released_kind_of_event_has_a_format():
    assert FORMATS.keys() >= {"rubber", "pool", "knockout", "arena"}


def test_the_menu_keeps_the_names_that_its_released_buttons_have():
    released = {
        "pool": ("pool", False),
        "knockout": ("knockout", False),
        "rubbers": ("knockout", True),
    }
    assert released.items() <= MENU.items()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_has_its_words(kind, language):
    chosen = FORMATS[kind]
    names = {chosen.name(rubbers=rubbers) for rubbers in (False, True)}
    keys = [f"event-{part}.{name}" for name in names for part in ("kind", "pitch")]
    keys += [f"event-won.{kind}", chosen.leave_question]
    if chosen.has_sign_up:
        keys += [f"sign-up.{kind}", f"command-event.kind-{kind}"]
        try:
            chosen.check(EventPlan(kind, Terms(), rubbers=True, places=8))
        except Refusal as refusal:
            keys.append(f"refusal-{refusal.reason}")
    assert all(words(language, key, name="ada", when="soon", fewest=3, event=1) for key in keys)
