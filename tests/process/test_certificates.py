"""A Python with no root certificates, and a Discord on loopback that speaks TLS."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.loopback.process import Bot

# The program as it starts for a host, with discord.py not yet imported, and a stand-in for certifi's file.
CHILD = """
import os, sys, certifi
import bot.cli.doctor, bot.cli.run

def on_loopback(run):
    def wrapped(arguments):
        from discord.http import Route
        from tests.support.loopback.child import point_at
        point_at(int(sys.argv[1]))
        Route.BASE = f"https://127.0.0.1:{os.environ['TLS_PORT']}/api/v10"
        return run(arguments)
    return wrapped

if "STAND_IN" in os.environ:
    certifi.where = lambda: os.environ["STAND_IN"]
for command in (bot.cli.doctor, bot.cli.run):
    command.run = on_loopback(command.run)
sys.exit(bot.cli.main(sys.argv[2:]))
"""


@pytest.fixture
def certificate(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl makes the certificate")
    (tmp_path / "tls_child.py").write_text(CHILD)
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out root.pem -subj /CN=loopback"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "root.pem"


@pytest.fixture
async def rootless(fake, certificate: Path):
    """The environment of such a Python, with the port on which TLS leads to the fake."""

    async def copy(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def forward(reader, writer):
        from_fake, to_fake = await asyncio.open_connection("127.0.0.1", fake.port)
        await asyncio.gather(copy(reader, to_fake), copy(from_fake, writer))

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    server = await asyncio.start_server(forward, "127.0.0.1", 0, ssl=context)
    nowhere = str(certificate.with_name("nowhere"))
    port = server.sockets[0].getsockname()[1]
    yield {"SSL_CERT_FILE": nowhere, "SSL_CERT_DIR": nowhere, "TLS_PORT": str(port)}
    server.close()


async def test_the_bot_and_the_doctor_connect_with_certifis_roots(fake, tmp_path, rootless, certificate):
    async with Bot(fake, tmp_path, **rootless, STAND_IN=str(certificate)) as bot:
        await bot.launch("doctor", module="tls_child")
        assert (await bot.ended(), "accepts the token" in bot.log) == (0, True)
        await bot.launch("run", module="tls_child")
        await bot.wait_for(lambda: "Ready as" in bot.log, "the bot to be ready")


async def test_a_certificate_that_certifi_does_not_vouch_for_is_still_refused(fake, tmp_path, rootless):
    async with Bot(fake, tmp_path, **rootless) as bot:
        await bot.launch("doctor", module="tls_child")
        assert (await bot.ended(), "cannot be reached" in bot.log) == (1, True)
    assert not fake.calls
