"""Translates the slash commands, and tells Discord of them only when they have changed."""

import hashlib
import json
import logging
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.club.club import Club
from bot.locales import LANGUAGES, language_of, words

log = logging.getLogger(__name__)


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, key = language_of(locale.value), string.extras.get("key")
        return words(language, key) if key and language != LANGUAGES[0] else None


async def sync_if_changed(tree: app_commands.CommandTree[Any], club: Club) -> dict[str, int]:
    """Returns the id of each command that anyone may use, by name."""
    assert tree.translator is not None
    wanted = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    digest = hashlib.sha256(json.dumps(wanted, sort_keys=True).encode()).hexdigest()
    note = f"commands of {tree.client.application_id}"
    names = {command["name"] for command in wanted}
    # Discord is asked too: another program with this token may have replaced them since.
    registered, noted = await tree.fetch_commands(), await club.note(note)
    found = {each.name for each in registered}
    if noted is None and len(names & found) > len(names) / 2 and await club.is_new():
        log.warning(
            "Discord has this bot's commands, so it has run before, but its database is new and there is no "
            "backup. Unless you meant to start afresh, the disk was not kept: set ECARTE_DATABASE to a file "
            "on a disk that survives a restart"
        )
        await club.begin_era()
    if noted != digest or names != found:
        registered = await tree.sync()
        club.tasks.keep_trying(partial(club.set_note, note, digest), "noting the commands")
        log.info("Registered %d commands with Discord", len(wanted))
    return {each.name: each.id for each in registered if each.default_member_permissions is None}
