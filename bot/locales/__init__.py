"""The message catalogue, in Fluent: a folder for each language. Private to the project."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "fr")

# Fluent would print 1487 as "1,487", but a game's number is typed back. So every detail goes in as
# text, and only a choice between plural forms turns it into a number again.
_SELECTOR = re.compile(r"\{\s*(\$[\w-]+)\s*->")


def language_of(locale: str | None) -> str:
    """Our language for one of Discord's locales, such as `en-GB`."""
    language = (locale or "").split("-")[0]
    return language if language in LANGUAGES else LANGUAGES[0]


def sources(language: str) -> list[str]:
    folder = files(__name__).joinpath(language)
    return [path.read_text(encoding="utf-8") for path in folder.iterdir() if path.name.endswith(".ftl")]


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], functions={"COUNT": _count}, use_isolating=False)
    for source in sources(language):
        bundle.add_resource(FluentResource(_SELECTOR.sub(r"{ COUNT(\1) ->", source)))
    return bundle


def _count(detail: Any) -> Any:
    return int(detail) if isinstance(detail, str) and detail.removeprefix("-").isdecimal() else detail


@lru_cache(maxsize=2048)
def words(language: str, key: str, /, **details: str | int) -> str:
    """The message `key`, or its attribute in `key.attribute`."""
    name, _, attribute = key.partition(".")
    message = _bundle(language).get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has only attributes")
    given = {name: str(int(value)) if isinstance(value, int) else value for name, value in details.items()}
    text, errors = _bundle(language).format_pattern(pattern, given)
    if errors:
        raise LookupError(f"{key} in {language}: {errors[0]}")
    return str(text)
