"""The two connections: one that writes, a transaction at a time, and one that reads what is committed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite

from bot.model.errors import StoreUnavailable
from bot.store import schema

LOCK_TIMEOUT = 1.0  # seconds; a refusal must still fit in Discord's three
RAN_UNTIL = "ran until"  # the note of when the bot was last known to be running

Parameters = Sequence[object] | Mapping[str, object]

# Before the last four, sqlite3 begins the transaction itself, which saves a round trip to its thread.
_NEED_NO_BEGIN = ("SELECT", "PRAGMA", "INSERT", "UPDATE", "DELETE", "REPLACE")

_UNAVAILABLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
}


class Sql:
    """Runs statements on one connection."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, statement: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(statement, parameters))

    async def value(self, statement: str, parameters: Parameters = ()) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(statement, parameters)
        return rows[0][0] if rows else None

    async def values(self, statement: str, parameters: Parameters = ()) -> list[Any]:
        """The first column of every row."""
        return [row[0] for row in await self.rows(statement, parameters)]

    async def run(self, statement: str, parameters: Parameters = ()) -> None:
        await self.rows(statement, parameters)

    async def run_each(self, statement: str, parameters: Iterable[Parameters]) -> None:
        # Closed here: a cursor left to the collector would be reset on the wrong thread.
        async with self._connection.executemany(statement, list(parameters)):
            pass


class _Transaction(Sql):
    """Begins at the first statement that may write, so one that only reads and refuses costs no I/O."""

    async def rows(self, statement: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        await self._begin_for(statement)
        return await super().rows(statement, parameters)

    async def run_each(self, statement: str, parameters: Iterable[Parameters]) -> None:
        await self._begin_for(statement)
        await super().run_each(statement, parameters)

    async def _begin_for(self, statement: str) -> None:
        if not (self._connection.in_transaction or statement.lstrip().startswith(_NEED_NO_BEGIN)):
            await super().rows("BEGIN IMMEDIATE")


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.read: Sql
        self._connections: list[aiosqlite.Connection] = []
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        await asyncio.to_thread(schema.prepare, self.path)
        self._writer = await self._connect("synchronous = FULL", "secure_delete = ON")
        self.read = Sql(await self._connect("query_only = ON", "cache_size = -16000"))

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, timeout=LOCK_TIMEOUT, isolation_level="IMMEDIATE")
        self._connections.append(connection)
        connection.row_factory = sqlite3.Row
        for pragma in pragmas:
            await connection.execute_fetchall(f"PRAGMA {pragma}")
        return connection

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """Everything written inside is on disk when the block ends, or nothing is."""
        async with self._turn:
            try:
                yield _Transaction(self._writer)
                if self._writer.in_transaction:
                    await self._writer.commit()
            except BaseException as error:
                await self._writer.rollback()
                if getattr(error, "sqlite_errorcode", 0) & 0xFF in _UNAVAILABLE:
                    raise StoreUnavailable(str(error)) from error
                raise

    async def close(self) -> None:
        async with self._turn:
            while self._connections:
                await self._connections.pop().close()


async def read_note(sql: Sql, key: str) -> str | None:
    note: str | None = await sql.value("SELECT value FROM notes WHERE key = ?", (key,))
    return note


async def write_note(sql: Sql, key: str, value: str) -> None:
    await sql.run("REPLACE INTO notes VALUES (?, ?)", (key, value))


async def delete_note(sql: Sql, key: str) -> None:
    await sql.run("DELETE FROM notes WHERE key = ?", (key,))
