"""Puts into a screen's text the ids that only Discord can give: those of our emojis and commands.

It also stamps the ids of buttons: see `model/era.py`.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

# A member's name can match neither, since `names.escaped` breaks up ":" and "/".
_EMOJI = re.compile(r"<:(\w+):([^>]*)>")
_COMMAND = re.compile(r"`/([a-z]+)`")
_STAMPED = re.compile(r"([^:]*):(~[0-9a-f]+)(.*)", re.DOTALL)


class Markup(NamedTuple):
    emojis: Mapping[str, int] = {}
    commands: Mapping[str, int] = {}
    stamp: str = ""

    def stamped(self, custom_id: str) -> str:
        if not self.stamp:
            return custom_id
        prefix, *parts = custom_id.split(":")
        return ":".join((prefix, self.stamp, *parts))

    def text(self, text: str) -> str:
        return _COMMAND.sub(self._command, _EMOJI.sub(self._emoji, text))

    def _emoji(self, found: re.Match[str]) -> str:
        name, otherwise = found.groups()
        return f"<:{name}:{self.emojis[name]}>" if name in self.emojis else otherwise

    def _command(self, found: re.Match[str]) -> str:
        return f"</{found[1]}:{self.commands[found[1]]}>" if found[1] in self.commands else found[0]


def unstamped(custom_id: str) -> tuple[str, str]:
    """An id as its screen wrote it, and its stamp."""
    found = _STAMPED.fullmatch(custom_id)
    return (found[1] + found[3], found[2]) if found else (custom_id, "")
