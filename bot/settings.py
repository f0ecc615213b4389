"""The settings, from the environment and from a `.env` file however it was saved."""

import base64
import binascii
import logging
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from bot.text import decode_text

TOKEN, DATABASE, LOG_LEVEL = "DISCORD_TOKEN", "ECARTE_DATABASE", "ECARTE_LOG_LEVEL"
BACKUPS = "ECARTE_BACKUPS"
MAX_FILE_SIZE = 1_000_000  # bytes
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
WHERE_TO_GET_ONE = (
    "In https://discord.com/developers/applications open your application, then Bot, then Reset Token"
)

_TOKEN_SHAPE = re.compile(r"([\w-]{18,})\.[\w-]{5,}\.[\w-]{25,}", re.ASCII)
_PLACEHOLDER = re.compile(
    r"your|here|paste|replace|change.?me|example|token|^[x.*_-]+$|^<.*>$", re.IGNORECASE
)
_AROUND_A_VALUE = " \t\r\n\v\f\u00a0\u200b\ufeff\"'“”‘’«»"
# A line that is not blank, with the further lines that a quoted value runs over.
_STATEMENT = re.compile(r"""(?=\S)(?:[^#=\n]*=[ \t]*(?:"(?:\\"|[^"])*"|'(?:\\'|[^'])*'))?.*""")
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
    database = values.get(DATABASE) or "ecarte.db"
    if not database.isprintable() or database == ":memory:":
        raise SettingsError(
            f"{DATABASE} is not the path of a file. Write one such as ecarte.db, or leave it out"
        )
    if not (backups := values.get(BACKUPS, "")).isprintable():
        raise SettingsError(
            f"{BACKUPS} is not the path of a folder. Write one such as backups, or leave it out"
        )
    return Settings(
        _path(folder, database),
        _backup_folder(folder, backups, _path(folder, database)),
        level,
        folder,
        values.get(TOKEN, ""),
    )


def _backup_folder(folder: Path, given: str, database: Path) -> Path | None:
    if given.lower() in _OFF:
        return None
    return database.parent / "backups" if given.lower() in _ON else _path(folder, given)


def _path(folder: Path, given: str) -> Path:
    return folder / os.path.expanduser(given)  # noqa: PTH111  (Path's raises on an unknown ~name)


def _read_file(path: Path) -> dict[str, str]:
    try:
        if path.stat().st_size > MAX_FILE_SIZE:
            raise SettingsError(f"{path} is over 1 MB, so it holds something else. Start from .env.example")
        with path.open("rb") as stream:
            text = "".join(decode_text(stream))
    except (FileNotFoundError, IsADirectoryError):  # a folder of that name is someone's virtual environment
        return {}
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}. Check its permissions") from None
    values: dict[str, str] = {}
    for name, raw in _assignments(text):
        key, value = name.strip(_AROUND_A_VALUE).upper(), raw.strip(_AROUND_A_VALUE)
        if key.startswith("ECARTE_") and key not in (DATABASE, BACKUPS, LOG_LEVEL):
            raise SettingsError(
                f"{key[:40]} in .env is not a setting. Use {DATABASE}, {BACKUPS} or {LOG_LEVEL}, or remove it"
            )
        values[key] = value or values.get(key, "")
    return values


def _assignments(text: str) -> Iterator[tuple[str, str]]:
    """Each name and value. python-dotenv is given a line at a time, since it would skip a bad one."""
    logging.getLogger("dotenv.main").setLevel(logging.ERROR)  # our own message names the line
    # A backslash is a Windows path's, never an escape: "C:\new" holds no line break.
    text = re.sub(r'(?m)=(\s*)"([^"\'\n]*)"', r"=\1'\2'", text.replace("\u00a0", " ").replace("\ufeff", ""))
    for statement in _STATEMENT.finditer(text):
        found = dotenv_values(stream=StringIO(statement[0]), interpolate=False)
        if None in found.values() or not (found or re.match(r"(export\s+)?#", statement[0])):
            line = text.count("\n", 0, statement.start()) + 1
            raise SettingsError(
                f"Line {line} of .env is not NAME=value. Fix it, minding its quotes, or start it with #"
            )
        yield from ((name, value or "") for name, value in found.items())
