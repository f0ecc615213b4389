"""Reads an event, and publishes its changes to the club's listeners."""

from collections.abc import Collection
from functools import partial

from bot.club.club import Change, Club
from bot.model.errors import Refusal
from bot.model.event import Event, Stage
from bot.model.owed import Item, Owed
from bot.store import events


async def find(change: Change, guild_id: int, event_id: int) -> Event:
    """Another server's event is refused as if it did not exist."""
    event = await events.load(change.sql, event_id)
    if event is None or event.place.guild_id != guild_id or event.stage is Stage.OFFERED:
        raise Refusal("unknown-event")
    return event


async def find_live(change: Change, guild_id: int, event_id: int) -> Event:
    event = await find(change, guild_id, event_id)
    if not event.stage.live:
        raise Refusal("event-over")
    return event


async def of_games(change: Change, guild_id: int, game_ids: Collection[int]) -> list[Event]:
    """The events that called any of these games."""
    return [
        await find(change, guild_id, each) for each in await events.of_games(change.sql, guild_id, game_ids)
    ]


async def reread(change: Change, event: Event) -> Event:
    return await find(change, event.place.guild_id, event.id)


async def publish(change: Change, event: Event) -> Event:
    """The event as it is now stored. Listeners hear of it once the transaction is committed."""
    await events.revise(change.sql, event.id)
    event = await reread(change, event)
    change.afterwards.append(partial(change.club.event_changed.publish, event))
    return event


async def load(club: Club, event_id: int) -> Event | None:
    """An event as last committed, for the bot's own use."""
    async with club.change() as change:
        return await events.load(change.sql, event_id)


async def owe(change: Change, event: Event, kind: Owed, decided_by: int = 0, *, detail: int = 0) -> None:
    await change.owe(Item(event.place.guild_id, kind, event.id, detail, decided_by))
