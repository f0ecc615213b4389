"""A message with files, in the shape that discord.py's HTTP layer takes."""

import json
import os
from collections.abc import Sequence
from io import BytesIO
from typing import Any, cast

import aiohttp
import discord
from discord.http import MultipartParameters

from bot.delivery.payload import Json

Files = Sequence[tuple[str, bytes]]

_BOUNDARY = os.urandom(16).hex()
_BINARY = "application/octet-stream"
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def parameters_of(body: Json, files: Files = ()) -> MultipartParameters:
    if not files:
        return MultipartParameters(body, None, None)
    form: list[Json] = [{"name": "payload_json", "value": _to_json(body), "content_type": "application/json"}]
    form += (
        {"name": f"files[{index}]", "value": data, "filename": name, "content_type": _BINARY}
        for index, (name, data) in enumerate(files)
    )
    return MultipartParameters(None, form, [discord.File(BytesIO(data), name) for name, data in files])


def session_for(session: aiohttp.ClientSession, parameters: MultipartParameters) -> aiohttp.ClientSession:
    form = parameters.multipart
    return cast(aiohttp.ClientSession, _InOnePiece(session, form)) if form else session


class _InOnePiece:
    """Stands in for the session, to send a form with one write. aiohttp makes several for each field."""

    def __init__(self, session: aiohttp.ClientSession, form: list[Json]) -> None:
        self._session, self._form = session, form

    def request(self, method: str, url: str, *, headers: dict[str, str], **options: Any) -> Any:
        pieces = []
        for field in self._form:
            value, file = field["value"], f'; filename="{field["filename"]}"' if "filename" in field else ""
            head = (
                f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{field["name"]}"{file}\r\n'
                f"Content-Type: {field['content_type']}\r\n\r\n"
            )
            pieces += [head.encode(), value.encode() if isinstance(value, str) else value, b"\r\n"]
        options["data"] = b"".join((*pieces, f"--{_BOUNDARY}--\r\n".encode()))
        headers = headers | {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
        return self._session.request(method, url, headers=headers, **options)
