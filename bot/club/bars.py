"""Refuses a member what a moderator has barred them from."""

from bot.club.club import Change
from bot.model.errors import Refusal
from bot.model.settings import Activity
from bot.model.terms import Player
from bot.store import bars, settings


async def admit(change: Change, guild_id: int, player: Player, activity: Activity = Activity.PLAYING) -> None:
    """Enrol a member who is about to play or organise, unless they are barred from that."""
    # Enrolling comes first, since it brings back a bar from before an erasure.
    await settings.enrol(change.sql, guild_id, player)
    if await bars.is_barred(change.sql, guild_id, player.id, activity):
        raise Refusal(f"barred.{activity}")
