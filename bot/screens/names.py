"""Members' names, made to stay text and to spoil no layout."""

import re
import unicodedata
from functools import lru_cache

MAX_WIDTH = 20  # columns; an emoji takes two
MAX_LENGTH = 28  # UTF-16 units, since accents and some letters take more of those than of columns

_MARKUP = re.compile(r"[\\*_~`|<>\[\]#-]")
_STARTS_SOMETHING = re.compile(r"[@:./]")  # a mention, an emoji's name, a link, a numbered list
_INVISIBLE = {"Cc", "Cf", "Cs", "Co", "Zl", "Zp"}


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """For a label, where Discord reads no markdown. Empty if nothing of the name can be seen."""
    kept, width, marks = "", 0, 0
    for character in " ".join(name.split()):
        category = unicodedata.category(character)
        marks = marks + 1 if category.startswith("M") else 0
        if category in _INVISIBLE or marks > 2:
            continue
        if not marks:
            width += 2 if category == "So" or unicodedata.east_asian_width(character) in "WF" else 1
        if width > MAX_WIDTH or len((kept + character).encode("utf-16-le")) > 2 * MAX_LENGTH:
            kept = kept.rstrip() + "…"
            break
        kept += character
    kept = kept.strip()
    right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in kept)
    return f"\u2068{kept}\u2069" if right_to_left else kept


@lru_cache(maxsize=4096)
def escaped(text: str) -> str:
    """Text that markdown leaves as it is."""
    return _STARTS_SOMETHING.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text))
