"""The languages stay in step, and the code asks only for words that exist."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.club.events.formats import SIGN_UP_KINDS
from bot.locales import LANGUAGES, sources, words
from bot.model.terms import COMPUTER, Player
from bot.rules.actions import Breach
from bot.screens.localizer import Localizer

ROOT = Path(__file__).parents[2]
CODE = "".join(
    path.read_text(encoding="utf-8") for folder in ("bot", "cogs") for path in (ROOT / folder).rglob("*.py")
)


class References(Visitor):
    def __init__(self, pattern):
        self.found = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.found.add(f"${node.id.name}")

    def visit_MessageReference(self, node):  # noqa: N802
        self.found.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


def catalogue(language):
    """Each key, with the details and other messages that it uses."""
    found = {}
    for entry in (entry for source in sources(language) for entry in parse(source).body):
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message):
            name = entry.id.name
            patterns = {name: entry.value} | {
                f"{name}.{each.id.name}": each.value for each in entry.attributes
            }
            assert name not in found, f"{name} is defined twice"
            assert len(patterns) == len(entry.attributes) + 1, f"{name} has an attribute twice"
            found |= {
                key: References(pattern).found if pattern else None for key, pattern in patterns.items()
            }
    return found


ENGLISH = catalogue("en")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_each_language_has_the_same_messages_with_the_same_details(language):
    assert catalogue(language) == ENGLISH


def test_every_key_and_refusal_in_the_code_has_words():
    keys = set(re.findall(r'(?:localizer|translatable)\(\s*"([\w.-]+)"', CODE))
    keys |= set(re.findall(r'sentence\(\s*[\w.]+,\s*"([\w.-]+)"', CODE))
    keys |= {f"refusal-{reason}" for reason in re.findall(r'Refusal\(\s*"([\w-]+)"', CODE)}
    keys |= {f"refusal-{breach.name.lower().replace('_', '-')}" for breach in Breach}
    assert len(keys) > 150
    assert {key for key in keys if ENGLISH.get(key) is None} == set()


def test_a_number_is_written_as_it_would_be_typed():
    assert [words(language, "game-number", game=12345) for language in ("en", "fr")] == [
        "Game 12345",
        "Partie 12345",
    ]


def test_french_uses_the_games_own_terms():
    french = "".join(sources("fr")).lower()
    for term in ("la vole", "talon", "la retourne", "jouer d’autorité"):
        assert term in french


def test_french_punctuation_never_wraps_away_from_its_word():
    assert re.findall(r"\S+ [:;?!%»]|« \S+", "".join(sources("fr"))) == []


def test_the_french_computer_has_a_capital_only_where_a_sentence_starts_and_no_members_name_changes():
    french, namesake = Localizer("fr"), Player(1, "l’ordinateur")
    assert french("said.propose", name=COMPUTER) == "L’ordinateur propose."
    assert "l’ordinateur" in french("risk.proposing", name=COMPUTER)
    assert french("said.propose", name=namesake) == "l’ordinateur propose."
    assert "L’ordinateur" in french("risk.proposing", name=Player(1, "L’ordinateur"))


@pytest.mark.parametrize("kind", SIGN_UP_KINDS)
def test_every_event_format_has_its_words(kind):
    messages = ("event-kind", "event-gist", "event-pitch", "sign-up", "event-won")
    needed = {
        *(f"{name}.{kind}" for name in messages),
        f"command-event.kind-{kind}",
        f"refusal-{kind}-options",
    }
    assert needed - ENGLISH.keys() == set()
