"""The gateway: one shard, whose connection can be dropped and then resumed with nothing missed."""

import asyncio
import json
import secrets
import zlib
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.loopback import shapes
from tests.support.loopback.shapes import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, REQUEST_MEMBERS = 0, 1, 2, 6, 8
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11


class _Connection:
    def __init__(self, socket: web.WebSocketResponse, *, compressed: bool) -> None:
        self.socket = socket
        self._stream = zlib.compressobj(1) if compressed else None

    async def send(self, frame: Json) -> None:
        text = json.dumps(frame)
        with suppress(ConnectionError):
            if self._stream:
                data = self._stream.compress(text.encode()) + self._stream.flush(zlib.Z_SYNC_FLUSH)
                await self.socket.send_bytes(data)
            else:
                await self.socket.send_str(text)


class Gateway:
    def __init__(self, guilds: Callable[[], list[Json]]) -> None:
        self.url = ""
        self.identified = self.resumed = 0
        self.connected = asyncio.Event()
        self.reachable = asyncio.Event()
        """While this is clear, a new connection hangs."""
        self.reachable.set()
        self.silent = False
        """While this is set, the connection stays open and carries nothing."""
        self.withholds_servers = False
        """While this is set, the servers stay unavailable after a login, until `send_servers`."""
        self._guilds = guilds
        self._connection: _Connection | None = None
        self._session, self._sequence = "", 0
        self._sent: deque[Json] = deque(maxlen=500)

    async def dispatch(self, event: str, data: Json) -> None:
        self._sequence += 1
        self._sent.append(frame := {"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        if self._connection and not self.silent:
            await self._connection.send(frame)

    async def drop(self, code: int = 4000, *, resumable: bool = True) -> None:
        connection, self._connection = self._connection, None
        self.connected.clear()
        if not resumable:
            self._session = ""
        if connection:
            await connection.socket.close(code=code)

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        await self.reachable.wait()
        socket = web.WebSocketResponse(timeout=1)
        connection = _Connection(socket, compressed=request.query.get("compress") == "zlib-stream")
        try:
            await socket.prepare(request)
            await connection.send({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and not self.silent:
                    await self._hear(connection, frame.json())
        except ConnectionError:
            return web.Response()
        finally:
            if self._connection is connection:
                self._connection = None
                self.connected.clear()
        return socket

    async def _hear(self, connection: _Connection, frame: Json) -> None:
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            await connection.send({"op": HEARTBEAT_ACK})
        elif op == REQUEST_MEMBERS:
            members = [shapes.member(int(user_id)) for user_id in data["user_ids"]]
            chunk = {"members": members, "chunk_index": 0, "chunk_count": 1, "nonce": data["nonce"]}
            await self.dispatch("GUILD_MEMBERS_CHUNK", chunk | {"guild_id": str(data["guild_id"])})
        elif op in (IDENTIFY, RESUME) and data["token"] != shapes.BOT_TOKEN:
            await connection.socket.close(code=4004)
        elif op == IDENTIFY:
            await self._identify(connection)
        elif op == RESUME and data["session_id"] != self._session:
            await connection.send({"op": INVALID_SESSION, "d": False})
        elif op == RESUME:
            self.resumed += 1
            for missed in [sent for sent in self._sent if sent["s"] > data["seq"]]:
                await connection.send(missed)
            self._connection = connection
            await self.dispatch("RESUMED", {})
            self.connected.set()

    async def _identify(self, connection: _Connection) -> None:
        self.identified += 1
        self._connection, self._session, self._sequence = connection, secrets.token_hex(8), 0
        self._sent.clear()
        guilds = self._guilds()
        ready = {
            "v": 10,
            "user": shapes.user(shapes.BOT_ID),
            "application": shapes.application(),
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        await self.dispatch("READY", ready)
        if not self.withholds_servers:
            await self.send_servers()
        self.connected.set()

    async def send_servers(self) -> None:
        for guild in self._guilds():
            await self.dispatch("GUILD_CREATE", guild)
