import asyncio

import pytest
import yarl

from bot.cli import main
from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.shapes import BOT_TOKEN


@pytest.fixture
async def fake(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", BOT_TOKEN)
    for name in ("ECARTE_DATABASE", "ECARTE_BACKUPS", "ECARTE_LOG_LEVEL"):
        monkeypatch.delenv(name, raising=False)
    async with FakeDiscord() as fake:
        monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{fake.port}/api/v10")
        monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", yarl.URL(fake.gateway.url))
        yield fake


@pytest.fixture
def doctor(fake, capsys):
    async def doctor(*options):
        status = await asyncio.to_thread(main, ["doctor", *options])
        said = capsys.readouterr().out
        assert "loopback-only" not in said
        assert ("PROBLEM" in said) == bool(status)
        return status, said

    return doctor
