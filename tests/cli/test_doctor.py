"""`ecarte doctor`. Its Discord is always the fake on loopback."""

import shutil
import sqlite3
from contextlib import closing

import discord
import pytest

from bot.store import schema
from tests.positions import DATA
from tests.support.loopback.fake import Fault
from tests.support.loopback.limits import Refused
from tests.support.loopback.shapes import BOT_ID, BOT_TOKEN

COMMANDS_ONLY = {"scopes": ["applications.commands"], "permissions": "0"}


async def test_offline_it_contacts_nobody_and_creates_nothing(doctor, fake, tmp_path, monkeypatch):
    monkeypatch.setenv("ECARTE_DATABASE", "not/yet/there.db")
    status, said = await doctor("--offline")
    assert status == 0
    assert "will be created" in said
    assert f"client_id={BOT_ID}" in said
    assert not fake.calls
    assert not list(tmp_path.iterdir())


async def test_it_names_the_backup_that_a_missing_database_will_come_back_from(doctor, tmp_path):
    (tmp_path / "backups").mkdir()
    backup = shutil.copy(DATA / "schema-12.sqlite", tmp_path / "backups/ecarte-daily-2027-01-08.db")
    status, said = await doctor("--offline")
    assert (status, f"the next start will restore {backup}" in said) == (0, True)


async def test_it_passes_a_sound_database_and_does_not_upgrade_an_old_one(doctor, tmp_path, monkeypatch):
    with monkeypatch.context() as older:
        older.setattr(schema, "migrations", lambda scripts=schema.migrations(): scripts[:1])  # noqa: B008
        schema.prepare(tmp_path / "ecarte.db")
    status, said = await doctor("--offline")
    assert (status, "is sound; the next start will copy it" in said) == (0, True)
    assert schema.inspect(tmp_path / "ecarte.db") == 1


@pytest.mark.parametrize(
    ("name", "value", "cure"),
    [
        ("DISCORD_TOKEN", "", "Reset Token"),
        ("DISCORD_TOKEN", "123456789012345678", "looks like the application id"),
        ("ECARTE_LOG_LEVEL", "loud", "must be one of"),
        ("ECARTE_DATABASE", ".", "is a folder"),
        ("ECARTE_DATABASE", "letter.txt", "no database at all"),
        ("ECARTE_DATABASE", "letter.txt/ecarte.db", "Cannot open"),
        ("ECARTE_BACKUPS", "letter.txt", "Set ECARTE_BACKUPS to another folder"),
    ],
)
async def test_each_mistake_is_named_with_its_cure(doctor, tmp_path, monkeypatch, name, value, cure):
    (tmp_path / "letter.txt").write_text("Dear Ada, " * 50)
    monkeypatch.setenv(name, value)
    status, said = await doctor("--offline")
    assert status == 1
    assert cure in said


async def test_it_finds_an_index_that_disagrees_with_its_table(doctor, tmp_path):
    schema.prepare(tmp_path / "ecarte.db")
    with closing(sqlite3.connect(tmp_path / "ecarte.db")) as connection:
        connection.executescript(
            """CREATE TABLE t (a, b); CREATE INDEX i ON t (a); INSERT INTO t VALUES (1, 2);
               PRAGMA writable_schema = ON;
               UPDATE sqlite_master SET sql = 'CREATE INDEX i ON t (b)' WHERE name = 'i';"""
        )
    assert "is corrupt" in (await doctor("--offline"))[1]


async def test_online_it_checks_the_token_and_permissions_without_using_up_a_login(doctor, fake):
    status, said = await doctor()
    assert status == 0
    assert "accepts the token" in said
    assert "complete in 1 of the 1 servers" in said
    assert fake.gateway.identified == 0
    assert all(route.startswith("GET") for route in fake.calls)


async def test_it_names_the_permissions_that_a_server_has_not_granted(doctor, fake):
    fake.permissions &= ~discord.Permissions(attach_files=True, send_messages=True).value
    assert "lack Send Messages, Attach Files. Open the invite link again" in (await doctor())[1]
    fake.permissions = discord.Permissions(administrator=True).value
    assert "lack" not in (await doctor())[1]
    fake.channels = []
    assert "in no server yet" in (await doctor())[1]


@pytest.mark.parametrize(
    ("setting", "cure"),
    [
        ({"interactions_endpoint_url": "https://example.invalid"}, "empty the Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "turn off Requires OAuth2 Code Grant"),
        ({"integration_types_config": {"1": {}}}, "tick Guild Install"),
        ({"integration_types_config": {"0": {"oauth2_install_params": COMMANDS_ONLY}}}, "add the scope bot"),
        ({"install_params": COMMANDS_ONLY}, "add the scope bot"),
    ],
)
async def test_it_finds_portal_settings_that_would_silence_the_bot(doctor, fake, setting, cure):
    fake.application |= setting
    status, said = await doctor()
    assert status == 1
    assert cure in said


async def test_install_settings_with_the_bot_pass(doctor, fake):
    both = {"scopes": ["applications.commands", "bot"], "permissions": "0"}
    fake.application |= {"integration_types_config": {"0": {"oauth2_install_params": both}}}
    assert (await doctor())[0] == 0


async def test_a_rejected_token_is_told_from_an_outage(doctor, fake, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", BOT_TOKEN + "x")
    assert "Discord rejected DISCORD_TOKEN" in (await doctor())[1]
    fake.fault = lambda call: Fault(refusal=Refused(503, 0, "Service Unavailable"))
    assert "cannot be reached" in (await doctor())[1]


@pytest.mark.parametrize("name", ["ECARTE_DATABASE", "ECARTE_BACKUPS", "ECARTE_LOG_LEVEL", "DISCORD_TOKEN"])
async def test_a_comment_that_docker_left_in_a_value_is_named(doctor, monkeypatch, name):
    monkeypatch.setenv(name, "ecarte.db # games")
    status, said = await doctor("--offline")
    assert (status, f"{name} has a comment in its value" in said) == (1, True)


async def test_only_the_token_itself_is_said_to_be_overridden(doctor, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "your-token-here # from the portal")
    _, said = await doctor("--offline")
    (line,) = (each for each in said.splitlines() if "wins over .env" in each)
    assert "Token:" in line


async def test_a_hash_within_a_path_is_no_comment(doctor, monkeypatch):
    monkeypatch.setenv("ECARTE_DATABASE", "club#2.db")
    assert (await doctor("--offline"))[0] == 0


async def test_it_notes_that_anyone_can_invite_a_public_bot(doctor, fake):
    assert "turn off Public Bot" in (await doctor())[1]
    fake.application["bot_public"] = False
    assert "Public Bot" not in (await doctor())[1]
