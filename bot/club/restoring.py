"""Makes a restored database fair, before anything is shown from it."""

import logging

from bot.club import privacy
from bot.club.club import Caller, Change, Club
from bot.club.games.flow import happen
from bot.model.happenings import Restored
from bot.model.match import Match
from bot.model.owed import Item, Owed
from bot.model.terms import Player
from bot.rules.shuffle import new_seed
from bot.store import copies, going_back, restored_rows
from bot.store.database import delete_note

OLDEST_COPY = copies.KEPT_FOR  # how much further back an earlier restore can have gone

log = logging.getLogger(__name__)


async def settle(club: Club) -> None:
    """Act on what `store/going_back.py` has found, if anything."""
    if (note := await club.note(going_back.RESTORED)) is None:
        return
    restored = going_back.parse(note)
    async with club.change() as change:
        games = await _go_back(change) if restored.went_back else []
        for guild_id, user_id, expires_at in restored.erased:
            await privacy.erase_within(change, Caller(guild_id, Player(user_id, ""), ""), expires_at)
            change.saved.clear()
            club.forget()  # the matches in memory still have the member's name
        await restored_rows.redraw(change.sql, {match.id: match.table_id for match in games})
        await delete_note(change.sql, going_back.RESTORED)
        change.afterwards[:] = [club.forget]  # the screens are drawn once the bot has reached Discord
    if restored.went_back:
        log.warning(
            "The database is an earlier copy. Unfinished games that went back: %d, of which those with "
            "cards dealt are now unrated. Erasures repeated: %d",
            len(games),
            len({each[:2] for each in restored.erased}),
        )


async def _go_back(change: Change) -> list[Match]:
    since = await restored_rows.latest_activity(change.sql)
    for guild_id, channel_id in await restored_rows.channels(change.sql):
        await change.owe(Item(guild_id, Owed.OUTDATED, channel_id, int(since)))
    games = []
    for guild_id, game_id in await restored_rows.unfinished_games(change.sql):
        games.append(await happen(change, await change.find(guild_id, game_id), Restored(new_seed())))
    return games


async def redraw_table(club: Club, guild_id: int, message_id: int) -> None:
    async with club.change() as change:
        for game_id in await restored_rows.redraw_table(change.sql, guild_id, message_id):
            await change.owe(Item(guild_id, Owed.TABLE, game_id))


async def kept_messages(club: Club, guild_id: int, channel_id: int) -> set[int]:
    return await restored_rows.kept_messages(club.database.read, guild_id, channel_id)
