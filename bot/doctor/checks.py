"""The settings, the database and the application. These checks change nothing, and use up no login."""

import asyncio
import logging
import os
import re
import time
from collections.abc import Iterator
from pathlib import Path

import discord

from bot.delivery.access.permissions import INVITE_PERMISSIONS, invite_link
from bot.delivery.transport.failures import CALL_ERRORS, CallFailed
from bot.doctor.finding import Finding, Severity
from bot.doctor.trial import try_channel
from bot.locales import words
from bot.service import REJECTED_TOKEN
from bot.settings import (
    BACKUPS,
    DATABASE,
    LOG_LEVEL,
    TOKEN,
    SettingsError,
    application_id,
    load_settings,
    with_override_note,
)
from bot.store import copies, schema

DISCORD_TIMEOUT = 30.0  # seconds
MAX_SERVERS = 100  # checked, at two calls each
MAX_CALLS_AT_ONCE = 4


def findings(*, offline: bool, channel_id: int | None) -> Iterator[Finding]:
    yield from _comments_in_values()
    try:
        settings = load_settings()
    except SettingsError as error:
        yield Finding(Severity.PROBLEM, "Settings", str(error))
        return
    file = settings.folder / ".env"
    source = f"{file} and the environment" if file.is_file() else f"the environment, as there is no {file}"
    yield Finding(Severity.OK, "Settings", f"read from {source}")
    yield _database(settings.database, settings.backups)
    yield _backups(settings.database, settings.backups)
    try:
        token = settings.token
    except SettingsError as error:
        yield Finding(Severity.PROBLEM, "Token", with_override_note(str(error)))
        return
    yield Finding(Severity.OK, "Token", "well-formed")
    if not offline:
        answers = asyncio.run(_ask_discord(token))
        yield from answers
        if channel_id and answers[0].severity is Severity.OK:
            yield from asyncio.run(try_channel(token, channel_id))
    yield Finding(Severity.OK, "Invite link", invite_link(application_id(token) or 0))


def _comments_in_values() -> Iterator[Finding]:
    for name in (TOKEN, DATABASE, BACKUPS, LOG_LEVEL):
        if re.search(r"(^|\s)#", os.environ.get(name, "")):
            cause = f"{name} has a comment in its value, as Docker's --env-file leaves it"
            cure = "Put the comment on a line of its own"
            if name in (DATABASE, BACKUPS):
                cure += ", and rename what the bot has saved under that name"
            yield Finding(Severity.PROBLEM, "Settings", f"{cause}. {cure}")


def _database(path: Path, backups: Path | None) -> Finding:
    try:
        version = schema.inspect(path, thorough=True)
        schema.check_writable(path)
    except schema.UnusableDatabase as error:
        return Finding(Severity.PROBLEM, "Database", str(error))
    if version == 0 and backups and (backup := copies.last_good_backup(path, backups, time.time())):
        return Finding(Severity.NOTE, "Database", f"{path} is missing; the next start will restore {backup}")
    if version == 0:
        return Finding(Severity.OK, "Database", f"{path} will be created at the first start")
    behind = "; the next start will copy it, then upgrade it" * (version < len(schema.migrations()))
    return Finding(Severity.OK, "Database", f"{path} is sound{behind}")


def _backups(database: Path, folder: Path | None) -> Finding:
    if folder is None:
        return Finding(Severity.NOTE, "Backups", f"none are made, as {BACKUPS} is off. Remove that setting")
    try:
        schema.check_writable(folder / "backup.db")
    except schema.UnusableDatabase:
        return Finding(
            Severity.PROBLEM, "Backups", f"cannot be written to {folder}. Set {BACKUPS} to another folder"
        )
    good = copies.last_good_backup(database, folder, time.time())
    return Finding(Severity.OK, "Backups", f"the last good one is {good}" if good else f"will go to {folder}")


async def _ask_discord(token: str) -> list[Finding]:
    logging.getLogger("discord").addHandler(logging.NullHandler())
    try:
        async with discord.Client(intents=discord.Intents.none()) as client, asyncio.timeout(DISCORD_TIMEOUT):
            await client.login(token)
            assert client.application is not None
            servers = await _granted_in_servers(client)
            accepted = Finding(Severity.OK, "Discord", f"accepts the token, for {client.user}")
            return [accepted, *_application(client.application), *_permissions(servers)]
    except discord.LoginFailure:
        return [Finding(Severity.PROBLEM, "Discord", with_override_note(REJECTED_TOKEN))]
    except CALL_ERRORS as error:
        cure = "Check the network and the firewall, or use --offline"
        return [Finding(Severity.PROBLEM, "Discord", f"cannot be reached ({CallFailed(error)}). {cure}")]


async def _granted_in_servers(client: discord.Client) -> dict[str, discord.Permissions]:
    """What the bot's roles allow, by each server's name and id."""
    slots = asyncio.Semaphore(MAX_CALLS_AT_ONCE)

    async def granted(guild_id: int) -> tuple[str, discord.Permissions]:
        assert client.user is not None
        async with slots:
            guild = await client.fetch_guild(guild_id, with_counts=False)  # this one has the roles
            return f"{guild.name} ({guild.id})", (await guild.fetch_member(client.user.id)).guild_permissions

    guild_ids = [guild.id async for guild in client.fetch_guilds(limit=MAX_SERVERS, with_counts=False)]
    return dict(await asyncio.gather(*map(granted, guild_ids)))


def _application(application: discord.AppInfo) -> Iterator[Finding]:
    if application.bot_public:
        yield Finding(
            Severity.NOTE,
            "Application",
            "anyone can invite the bot to their server. To keep it to yours, turn off Public Bot",
        )
    if application.interactions_endpoint_url:
        yield Finding(
            Severity.PROBLEM,
            "Application",
            "commands go to a web address, not to the bot. In the developer portal, under General "
            "Information, empty the Interactions Endpoint URL",
        )
    if application.bot_require_code_grant:
        yield Finding(
            Severity.PROBLEM,
            "Application",
            "the invite link cannot work. In the developer portal, under Bot, turn off Requires OAuth2 "
            "Code Grant",
        )
    if application.user_integration_config and not application.guild_integration_config:
        yield Finding(
            Severity.PROBLEM,
            "Application",
            "it cannot be added to a server. In the developer portal, under Installation, tick Guild Install",
        )
    for_servers = application.guild_integration_config
    default = (for_servers and for_servers.oauth2_install_params) or application.install_params
    if default and "bot" not in default.scopes and not application.custom_install_url:
        yield Finding(
            Severity.PROBLEM,
            "Application",
            "Add App would add its commands without the bot. In the developer portal, under Installation, "
            "add the scope bot to the Default Install Settings for Guild Install",
        )


def _permissions(servers: dict[str, discord.Permissions]) -> Iterator[Finding]:
    if not servers:
        yield Finding(Severity.NOTE, "Permissions", "the bot is in no server yet. Open the invite link")
    complete = 0
    for server, granted in servers.items():
        missing = [name for name, needed in INVITE_PERMISSIONS if needed and not getattr(granted, name)]
        if granted.administrator or not missing:
            complete += 1
            continue
        # Only a note: the server may grant them in its card room alone.
        names = ", ".join(words("en", f"permission.{name}") for name in missing)
        cure = "Open the invite link again, or grant them in the channels where games are played"
        shown = "".join(filter(str.isprintable, server))
        yield Finding(Severity.NOTE, "Permissions", f"in {shown} the bot's roles lack {names}. {cure}")
    if complete:
        where = f"{complete} of the {len(servers)} servers checked"
        yield Finding(Severity.OK, "Permissions", f"complete in {where}; a channel may still override them")
