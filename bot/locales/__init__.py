"""The message catalogue, in Fluent: a folder for each language. Private to the project."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

LANGUAGES = ("en", "fr")


def language_of(locale: str | None) -> str:
    """Our language for one of Discord's locales, such as `en-GB`."""
    language = (locale or "").split("-")[0]
    return language if language in LANGUAGES else LANGUAGES[0]


def sources(language: str) -> list[str]:
    folder = files(__name__).joinpath(language)
    return [path.read_text(encoding="utf-8") for path in folder.iterdir() if path.name.endswith(".ftl")]


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], functions={"START": _start}, use_isolating=False)
    for source in sources(language):
        bundle.add_resource(FluentResource(source))
    return bundle


class CommonNoun(str):
    """A name that takes a capital only where a message has `START($name)`: in French, "l’ordinateur"."""

    __slots__ = ()


def _start(name: Any) -> Any:
    return name[0].upper() + name[1:] if isinstance(name, CommonNoun) else name


@lru_cache(maxsize=2048, typed=True)
def words(language: str, key: str, /, **details: str | int) -> str:
    """The message `key`, or its attribute in `key.attribute`."""
    name, _, attribute = key.partition(".")
    message = _bundle(language).get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has only attributes")
    # Fluent would print 1487 as "1,487", but a game's number is typed back.
    given = {
        name: fluent_number(int(value), useGrouping=False) if isinstance(value, int) else value
        for name, value in details.items()
    }
    text, errors = _bundle(language).format_pattern(pattern, given)
    if errors:
        raise LookupError(f"{key} in {language}: {errors[0]}")
    return str(text)
