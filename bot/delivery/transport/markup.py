"""Puts into a screen's text the ids that only Discord can give: those of our emojis and commands."""

import re
from collections.abc import Mapping
from typing import NamedTuple

# A member's name can match neither, since `names.escaped` breaks up ":" and "/".
_EMOJI = re.compile(r"<:(\w+):([^>]*)>")
_COMMAND = re.compile(r"`/([a-z]+)`")


class Markup(NamedTuple):
    emojis: Mapping[str, int] = {}
    commands: Mapping[str, int] = {}

    def text(self, text: str) -> str:
        return _COMMAND.sub(self._command, _EMOJI.sub(self._emoji, text))

    def _emoji(self, found: re.Match[str]) -> str:
        name, otherwise = found.groups()
        return f"<:{name}:{self.emojis[name]}>" if name in self.emojis else otherwise

    def _command(self, found: re.Match[str]) -> str:
        return f"</{found[1]}:{self.commands[found[1]]}>" if found[1] in self.commands else found[0]
