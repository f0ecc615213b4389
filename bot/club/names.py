"""Keeps each stored name the one that Discord last gave."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.club.club import Club
from bot.club.events import publishing
from bot.model.errors import StoreUnavailable
from bot.model.terms import Player
from bot.store import events, settings


async def refresh(club: Club, guild_id: int, player: Player) -> None:
    """Note a member's name, and redraw what shows the old one. Nothing is stored of one who never played."""
    if club.names_seen.get((guild_id, player.id)) == player.name:
        return
    with suppress(StoreUnavailable):  # their next click tries again
        if await settings.name_of(club.database.read, guild_id, player.id) not in (None, player.name):
            await _rename(club, guild_id, player)
        club.names_seen[guild_id, player.id] = player.name


async def _rename(club: Club, guild_id: int, player: Player) -> None:
    async with club.change() as change:
        await settings.rename(change.sql, guild_id, player)
        change.touch(guild_id)
        for match in await change.matches_of(guild_id, player.id):
            await change.save(
                replace(match, host=player) if match.host.id == player.id else replace(match, guest=player)
            )
        for event_id in await events.live_of(change.sql, guild_id, player.id):
            await publishing.publish(change, await publishing.find(change, guild_id, event_id))


async def search(
    club: Club, guild_id: int, typed: str, label: Callable[[Player], str], *, erased: bool = False
) -> list[Player]:
    """The members known here by that id, name or label, or else those whose name contains the text."""
    wanted = _bare(typed.strip())
    members = await settings.members(club.database.read, guild_id, erased=erased)
    # Labelling a large server takes long, and an ordinary name's label is that name or its beginning.
    names = {
        each: (str(each.id), _bare(each.name), *(() if _is_ordinary(each) else [_bare(label(each))]))
        for each in members
    }
    exactly = [each for each in members if wanted and wanted in names[each]]
    return exactly or [each for each in members if any(wanted in name for name in names[each][1:])]


def _bare(text: str) -> str:
    """Without the marks around a mention, or around a label that was cut short or reads from the right."""
    return text.strip("<@!>…\u2068\u2069").casefold()


def _is_ordinary(player: Player) -> bool:
    return player.id > 0 and player.name.isprintable() and " ".join(player.name.split()) == player.name != ""


async def known(club: Club, guild_id: int, user_id: int) -> Player | None:
    """A member under their stored name, even if they have left the server."""
    name = await settings.name_of(club.database.read, guild_id, user_id) if 0 < user_id < 2**63 else None
    return None if name is None else Player(user_id, name)
