"""The message catalogue, in Fluent: a folder for each language. Private to the project."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentInt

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
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language):
        bundle.add_resource(FluentResource(source))
    return bundle


class _Count(FluentInt):
    """Chooses plural forms, but prints with no thousands separator: a game's number is typed back."""

    def format(self, locale: object) -> str:
        return str(int(self))


@lru_cache(maxsize=8192)
def words(language: str, key: str, /, **details: str | int) -> str:
    """The message `key`, or its attribute in `key.attribute`."""
    name, _, attribute = key.partition(".")
    message = _bundle(language).get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(f"{key} has only attributes")
    given = {name: _Count(value) if isinstance(value, int) else value for name, value in details.items()}
    text, errors = _bundle(language).format_pattern(pattern, given)
    if errors:
        raise LookupError(f"{key} in {language}: {errors[0]}")
    return str(text)
