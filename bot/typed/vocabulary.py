"""The words that members may type, from each language's `typed.ftl`."""

import re
import unicodedata

from bot.locales import words


def folded(text: str) -> str:
    """In lower case, without accents, and with single spaces."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'").replace("œ", "oe"))
    return " ".join(
        "".join(each for each in letters if not unicodedata.category(each).startswith("M")).split()
    )


def listed(language: str, key: str) -> list[str]:
    """The words or phrases of a message that lists them between commas."""
    return [folded(each) for each in words(language, key).split(",") if each.strip()]


def any_of(phrases: list[str]) -> str:
    """A pattern that tries the longest first."""
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
