"""What members and moderators have chosen."""

import json
from collections.abc import Collection
from dataclasses import asdict

from bot.model.settings import CardStyle, Challengers, Preferences, SeasonLength, Server
from bot.model.terms import Pace, Player
from bot.rules.ruleset import Code
from bot.store import erasures
from bot.store.database import Sql


async def load_server(sql: Sql, guild_id: int) -> Server:
    for row in await sql.rows("SELECT * FROM servers WHERE guild_id = ?", (guild_id,)):
        channels = tuple(json.loads(row["channels"]))
        return Server(
            channels,
            bool(row["threads"]),
            Code(row["code"]),
            Pace(row["pace"]),
            row["language"],
            row["season"],
            row["time_zone"],
            bool(row["digest"]),
            SeasonLength(row["season_length"]),
            row["champion_role_id"],
            bool(row["daily_post"]),
            row["held_day"],
            row["held_from"],
            row["held_until"],
            bool(row["follows_chat"]),
            bool(row["offer_friendly"]),
            bool(row["zone_in_doubt"]),
        )
    return Server()


async def save_server(sql: Sql, guild_id: int, server: Server) -> None:
    row = asdict(server) | {"channels": json.dumps(server.channels)}
    await add_server(sql, guild_id)
    await sql.run(
        f"UPDATE servers SET {' = ?, '.join(row)} = ? WHERE guild_id = ?", (*row.values(), guild_id)
    )


async def add_server(sql: Sql, guild_id: int) -> None:
    """Note a server as one that holds data, so that it is erased after the bot has left."""
    await sql.run("INSERT OR IGNORE INTO servers (guild_id, pace) VALUES (?, ?)", (guild_id, Server().pace))


async def note_greeted(sql: Sql, guild_ids: Collection[int]) -> set[int]:
    """Returns those of the servers that had not been greeted before."""
    new = set(guild_ids) - set(await sql.values("SELECT guild_id FROM servers WHERE greeted"))
    for guild_id in new:
        await add_server(sql, guild_id)
        await sql.run("UPDATE servers SET greeted = 1 WHERE guild_id = ?", (guild_id,))
    return new


async def is_used(sql: Sql, guild_id: int) -> bool:
    query = """SELECT 1 FROM members WHERE guild_id = :guild UNION ALL
               SELECT 1 FROM clubhouses WHERE guild_id = :guild LIMIT 1"""
    return bool(await sql.value(query, {"guild": guild_id}))


async def enrol(sql: Sql, guild_id: int, player: Player) -> None:
    """Note a member under their present name, and their server as one that holds data."""
    if await name_of(sql, guild_id, player.id) is not None:
        await rename(sql, guild_id, player)
        return
    await add_server(sql, guild_id)
    row = (guild_id, *player, await erasures.is_hidden(sql, guild_id, player.id))
    await sql.run("INSERT INTO members (guild_id, user_id, name, hidden) VALUES (?, ?, ?, ?)", row)
    for erasure in (await erasures.of(sql, guild_id, player.id))[:1]:  # decisions about them come back too
        for table, columns in (("bars", "activity"), ("drops", "event_id, by_bar, ruling")):
            await sql.run(
                f"""INSERT INTO {table} SELECT guild_id, ?, {columns} FROM {table} WHERE guild_id = ?
                    AND user_id = ?""",
                (player.id, guild_id, erasure.anonymous_id),
            )


async def name_of(sql: Sql, guild_id: int, user_id: int) -> str | None:
    name: str | None = await sql.value(
        "SELECT name FROM members WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
    )
    return name


async def rename(sql: Sql, guild_id: int, player: Player) -> None:
    query = "UPDATE members SET name = ? WHERE guild_id = ? AND user_id = ?"
    await sql.run(query, (player.name, guild_id, player.id))


async def members(sql: Sql, guild_id: int, *, erased: bool = False) -> list[Player]:
    """With `erased`, also the anonymous players who took others' places."""
    query = "SELECT user_id, name FROM members WHERE guild_id = ? AND (user_id > 0 OR ?)"
    return [Player(*row) for row in await sql.rows(query, (guild_id, erased))]


async def load_preferences(sql: Sql, guild_id: int, user_id: int) -> Preferences:
    for row in await sql.rows(
        "SELECT * FROM members WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
    ):
        drawn = CardStyle.EMOJIS if row["emoji_cards"] else CardStyle.PICTURES
        return Preferences(
            bool(row["pings"]),
            CardStyle.TEXT if row["text_only"] else drawn,
            bool(row["four_colours"]),
            Challengers(row["challengers"]),
            bool(row["direct"]),
            row["language"],
            row["forced_cards"] != 0,  # null for a member who has not chosen
            bool(row["plain_replies_explained"]),
            bool(row["sounds"]),
        )
    return Preferences()


async def save_preferences(sql: Sql, guild_id: int, player: Player, preferences: Preferences) -> None:
    await enrol(sql, guild_id, player)
    await sql.run(
        """UPDATE members
           SET pings = :pings, text_only = :cards = 'text', emoji_cards = :cards = 'emojis',
               four_colours = :four_colours, challengers = :challengers, direct = :direct,
               language = :language, forced_cards = :plain_replies,
               plain_replies_explained = :plain_replies_explained, sounds = :sounds
           WHERE guild_id = :guild AND user_id = :user""",
        asdict(preferences) | {"guild": guild_id, "user": player.id},
    )


async def set_hidden(sql: Sql, guild_id: int, player: Player, hidden: bool) -> None:
    await enrol(sql, guild_id, player)
    key = (hidden, guild_id, player.id)
    await sql.run("UPDATE members SET hidden = ? WHERE guild_id = ? AND user_id = ?", key)
    await sql.run("UPDATE scores SET listed = NOT ? WHERE guild_id = ? AND user_id = ?", key)


async def is_hidden(sql: Sql, guild_id: int, user_id: int) -> bool:
    return bool(
        await sql.value("SELECT hidden FROM members WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))
    )


async def hidden_members(sql: Sql, guild_id: int) -> list[Player]:
    query = "SELECT user_id, name FROM members WHERE guild_id = ? AND user_id > 0 AND hidden"
    return [Player(*row) for row in await sql.rows(query, (guild_id,))]
