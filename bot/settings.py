"""The settings, from the environment and from a `.env` file however it was saved."""

import base64
import binascii
import logging
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from bot.text import decode_text

TOKEN, DATABASE, LOG_LEVEL = "DISCORD_TOKEN", "ECARTE_DATABASE", "ECARTE_LOG_LEVEL"
BACKUPS = "ECARTE_BACKUPS"
MAX_FILE_SIZE = 20_000  # bytes
# In bytes. Both leave room for the endings of the bot's own files, within SQLite's and the disk's limits.
MAX_PATH_SIZE, MAX_NAME_SIZE = 400, 200
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
WHERE_TO_GET_ONE = (
    "In https://discord.com/developers/applications open your application, then Bot, then Reset Token"
)

_TOKEN_SHAPE = re.compile(r"([\w-]{18,})\.[\w-]{5,}\.[\w-]{25,}", re.ASCII)
_PLACEHOLDER = re.compile(
    r"your|here|paste|replace|change.?me|example|token|^[x.*_-]+$|^<.*>$", re.IGNORECASE
)
_AROUND_A_VALUE = " \t\r\n\v\f\u00a0\u200b\ufeff\"'“”‘’«»"
_MISNAMED = (".env.txt", "env.txt", "env")
# Nobody who writes one of these means a folder of that name.
_OFF = ("off", "no", "false", "0", "none", "disabled", "non")
_ON = ("", "on", "yes", "true", "1", "enabled", "oui")


class SettingsError(Exception):
    """One line that names the cause and the cure, and never a token."""


class NoToken(SettingsError):
    """None is set, or only a placeholder."""


@dataclass(frozen=True, slots=True)
class Settings:
    database: Path
    backups: Path | None
    log_level: str
    folder: Path
    raw_token: str = field(repr=False)

    @property
    def token(self) -> str:
        """The bot token, if it looks like one."""
        token = re.sub(r"^bot\s+", "", self.raw_token, flags=re.IGNORECASE).strip(_AROUND_A_VALUE)
        if application_id(token):
            return token
        unset = not token or (len(token) < 50 and _PLACEHOLDER.search(token))
        if unset and (misnamed := [name for name in _MISNAMED if (self.folder / name).is_file()]):
            raise SettingsError(f"The settings are in {misnamed[0]}, which is not read. Rename it to .env")
        if not token:
            raise NoToken(f"{TOKEN} is not set. {WHERE_TO_GET_ONE}, and put it in .env as {TOKEN}=...")
        if unset:
            raise NoToken(f"{TOKEN} is still a placeholder. {WHERE_TO_GET_ONE}, and put that in .env")
        raise SettingsError(f"{TOKEN} is not a bot token: {_what_it_is(token)}. {WHERE_TO_GET_ONE}")


def with_override_note(complaint: str) -> str:
    """A complaint about the token sends the host to `.env`, which a variable would override."""
    if TOKEN not in complaint or not os.environ.get(TOKEN, "").strip():
        return complaint
    note = f"But {TOKEN} is set as a variable, as on a panel, and that wins over .env: change it there."
    return f"{complaint} ({note})"


def application_id(token: str) -> int | None:
    """The id that a well-formed bot token starts with."""
    if shape := _TOKEN_SHAPE.fullmatch(token):
        try:
            digits = base64.urlsafe_b64decode(shape[1] + "==")
        except binascii.Error:
            return None
        return int(digits) if digits.isdigit() else None
    return None


def _what_it_is(token: str) -> str:
    if token.isdigit():
        return "it looks like the application id"
    if re.fullmatch(r"[0-9a-f]{64}", token):
        return "it looks like the public key"
    if re.fullmatch(r"[\w-]{32}", token):
        return "it looks like the client secret"
    return "a token is three parts joined by dots, with no spaces"


def load_settings(folder: Path | None = None, environment: Mapping[str, str] = os.environ) -> Settings:
    """Read `.env` in the working folder. A variable that is set in the environment wins."""
    folder = folder or Path.cwd()
    values = _read_file(folder / ".env")
    values |= {
        key: text
        for key in (TOKEN, DATABASE, BACKUPS, LOG_LEVEL)
        if (text := environment.get(key, "").strip(_AROUND_A_VALUE))
    }
    level = (values.get(LOG_LEVEL) or "INFO").upper()
    if level not in LOG_LEVELS:
        raise SettingsError(
            f"{LOG_LEVEL} must be one of {', '.join(LOG_LEVELS)}. Correct it, or leave it out"
        )
    if values.get(DATABASE) == ":memory:":
        raise SettingsError(
            f"{DATABASE} is not the path of a file. Write one such as ecarte.db, or leave it out"
        )
    database = _path(folder, DATABASE, values.get(DATABASE) or "ecarte.db")
    backups = _backup_folder(folder, values.get(BACKUPS, ""), database)
    return Settings(database, backups, level, folder, values.get(TOKEN, ""))


def _backup_folder(folder: Path, given: str, database: Path) -> Path | None:
    if given.lower() in _OFF:
        return None
    return database.parent / "backups" if given.lower() in _ON else _path(folder, BACKUPS, given)


def _path(folder: Path, name: str, given: str) -> Path:
    if problem := _unusable(given):
        raise SettingsError(f"{name} {problem}")
    return folder / os.path.expanduser(given)  # noqa: PTH111  (Path's raises on an unknown ~name)


def _unusable(path: str) -> str | None:
    """What is wrong with a path, and the cure."""
    if not path.isprintable():
        return "holds a line break or an invisible character. Type the path again"
    if "\N{REPLACEMENT CHARACTER}" in path:
        return "holds a letter that could not be read. Type the path again"
    if path.startswith("\\\\") and os.name != "nt":
        return "is a Windows network path. Mount the share, and give the folder where it is mounted"
    try:
        size, sizes_of_names = len(os.fsencode(path)), [len(os.fsencode(name)) for name in Path(path).parts]
    except UnicodeEncodeError:
        return "holds a letter that this system's locale lacks. Set PYTHONUTF8=1, or choose another path"
    if size > MAX_PATH_SIZE or max(sizes_of_names, default=0) > MAX_NAME_SIZE:
        return "is too long for a path. Choose a shorter one"
    return None


def _read_file(path: Path) -> dict[str, str]:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_FILE_SIZE + 1)
    except (FileNotFoundError, IsADirectoryError):  # a folder of that name is someone's virtual environment
        return {}
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}. Check its permissions") from None
    if len(data) > MAX_FILE_SIZE:
        raise SettingsError(f"{path} is over 20 kB, so it holds something else. Start from .env.example")
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # our own message names the line
    values: dict[str, str] = {}
    # Given the whole file, python-dotenv would skip a bad line, and let an empty value replace a full one.
    for number, line in enumerate(decode_text(data).replace("\u00a0", " ").split("\n"), 1):
        found = dotenv_values(stream=StringIO(line), interpolate=False)
        if not all(name.strip(_AROUND_A_VALUE).isascii() for name in found):
            raise SettingsError(
                f"Line {number} of .env starts with odd characters. Type it again, and save .env as UTF-8"
            )
        if None in found.values() or (not found and line.strip()[:1] not in ("", "#")):
            raise SettingsError(
                f"Line {number} of .env is not NAME=value. Fix it, minding its quotes, or start it with #"
            )
        for name, raw in found.items():
            key, value = name.strip(_AROUND_A_VALUE).upper(), raw or ""
            _check_setting(key, value, line)
            values[key] = value.strip(_AROUND_A_VALUE) or values.get(key, "")
    return values


def _check_setting(key: str, value: str, line: str) -> None:
    if key.startswith("ECARTE_") and key not in (DATABASE, BACKUPS, LOG_LEVEL):
        raise SettingsError(
            f"{key[:40]} in .env is not a setting. Use {DATABASE}, {BACKUPS} or {LOG_LEVEL}, or remove it"
        )
    if key in (DATABASE, BACKUPS) and _spoiled_by_escapes(value, line):
        raise SettingsError(
            f"{key} in .env has a backslash that its quotes turn into an escape. Remove the quotes"
        )


def _spoiled_by_escapes(path: str, line: str) -> bool:
    r"""Between quotes, `C:\new` gets a line break, and `\\attic\share` loses a backslash."""
    gained_a_control = any(not character.isprintable() and character not in line for character in path)
    lost_a_backslash = path.startswith("\\") and not path.startswith("\\\\") and "\\\\" in line
    return gained_a_control or lost_a_backslash
