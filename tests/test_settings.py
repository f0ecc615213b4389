"""`.env` as people save it, and what `ecarte` says when it is wrong."""

import base64
import codecs

import pytest

from bot.cli import main
from bot.settings import NoToken, SettingsError, load_settings

TOKEN = ".".join((base64.b64encode(b"123456789012345678").decode(), "GaBcDe", "made-up_" * 4))
CLEAN = f"# Écarté\nDISCORD_TOKEN={TOKEN}\nECARTE_DATABASE=données/jeu.db\n"


def read(folder, content, name=".env", **environment):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings(folder, environment)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        codecs.BOM_UTF8 + CLEAN.removeprefix("# Écarté\n").encode(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("=", " = ").replace("\n", "  \n  "),
        CLEAN.replace("=", "\u00a0=\u00a0"),
        CLEAN.replace("DISCORD", "export DISCORD"),
        CLEAN.replace("DISCORD_TOKEN", "discord_token").replace("ECARTE_DATABASE", "Ecarte_Database"),
        CLEAN.replace(TOKEN, f"Bot {TOKEN}"),
        CLEAN.replace(TOKEN, f'"Bot {TOKEN}"  # mine'),
        CLEAN.replace(TOKEN, f"'{TOKEN}'"),
        CLEAN.replace(TOKEN, f"“{TOKEN}”"),
        CLEAN + "DISCORD_TOKEN=\nOTHER_PROGRAM=1",
        CLEAN + 'OTHER_KEY="-----BEGIN\\nabc def\\n-----END"\n',
        CLEAN + "# €\n",
        CLEAN.encode("utf-16-be"),
        "# joined from two files\n\ufeff" + CLEAN.removeprefix("# Écarté\n"),
        CLEAN.encode("cp1252") + "# für\n".encode("cp850"),
    ],
    ids=range(21),
)
def test_a_file_is_read_however_it_was_saved(tmp_path, content):
    settings = read(tmp_path, content)
    assert (settings.token, settings.database) == (TOKEN, tmp_path / "données/jeu.db")
    assert TOKEN not in repr(settings)


@pytest.mark.parametrize("line", ["", "ECARTE_BACKUPS=", "ECARTE_BACKUPS=on", "ECARTE_BACKUPS=True"])
def test_backups_go_beside_the_database_unless_a_folder_is_named(tmp_path, line):
    assert read(tmp_path, CLEAN + line).backups == tmp_path / "données/backups"


@pytest.mark.parametrize("word", ["off", "OFF", '"Off"', "no", "false", "0", "None"])
def test_backups_can_be_turned_off(tmp_path, word):
    assert read(tmp_path, f"ECARTE_BACKUPS={word}").backups is None
    assert read(tmp_path, "ECARTE_BACKUPS=copies", ECARTE_BACKUPS=word).backups is None


@pytest.mark.parametrize("typed", [r"bots\new\table.db", r"'bots\new\table.db'", r'"bots\\new\\table.db"'])
def test_a_windows_path_keeps_its_backslashes(tmp_path, typed):
    assert read(tmp_path, f"ECARTE_DATABASE={typed}").database == tmp_path / r"bots\new\table.db"


@pytest.mark.parametrize("name", ["ECARTE_DATABASE", "ECARTE_BACKUPS"])
@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (r'"\\attic\share"', "Remove the quotes"),
        (r"'\\attic\share'", "Remove the quotes"),
        (r'"bots\new\table.db"', "Remove the quotes"),
        (r'"bots\n"', "Remove the quotes"),
        (r"\\attic\share", "Mount the share"),
        ("a\0b", "invisible character"),
        ("donn\ufffdes", "could not be read"),
        ("a" * 5000, "too long"),
        ("a/" * 2500, "too long"),
        ("é" * 130, "too long"),
    ],
    ids=range(10),
)
def test_a_path_that_cannot_be_what_was_meant_is_refused(tmp_path, name, typed, cause):
    with pytest.raises(SettingsError, match=f"^{name} .*{cause}"):
        read(tmp_path, f"{CLEAN}{name}={typed}")


@pytest.mark.parametrize("content", [CLEAN, "ECARTE_DATABASE=données/jeu.db"], ids=["comment", "setting"])
def test_a_file_of_two_encodings_is_refused(tmp_path, content):
    with pytest.raises(SettingsError, match="as UTF-8"):
        read(tmp_path, codecs.BOM_UTF8 + content.encode("cp1252"))


def test_the_environment_wins_and_the_database_has_a_default(tmp_path):
    settings = read(tmp_path, "DISCORD_TOKEN=old", DISCORD_TOKEN=TOKEN)
    assert (settings.token, settings.database) == (TOKEN, tmp_path / "ecarte.db")


@pytest.mark.parametrize(
    ("content", "cause", "no_token"),
    [
        ("", "is not set", True),
        ("DISCORD_TOKEN=", "is not set", True),
        ("DISCORD_TOKEN=your-token-here", "placeholder", True),
        ("DISCORD_TOKEN=<paste it>", "placeholder", True),
        ("DISCORD_TOKEN=123456789012345678", "application id", False),
        ("DISCORD_TOKEN=" + "ab12" * 16, "public key", False),
        ("DISCORD_TOKEN=" + "Zq_9" * 8, "client secret", False),
        (f"DISCORD_TOKEN={TOKEN[:40]}", "three parts", False),
        (f'\n\nDISCORD_TOKEN="{TOKEN}', "Line 3 of .env", False),
        (TOKEN, "Line 1 of .env", False),
        (CLEAN + 'OTHER_KEY="two\nlines"', "Line 4 of .env", False),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 1 of .env", False),
        (CLEAN + "ECARTE_LOG_LEVEL=loud", "must be one of", False),
        (CLEAN + "ECARTE_DATABSE=x.db", "ECARTE_DATABSE in .env is not a setting", False),
    ],
    ids=range(14),
)
def test_a_mistake_gets_one_line_that_never_holds_the_token(tmp_path, content, cause, no_token):
    with pytest.raises(SettingsError, match=cause) as raised:
        _ = read(tmp_path, content).token
    assert isinstance(raised.value, NoToken) == no_token
    assert "\n" not in str(raised.value)
    assert TOKEN[:24] not in str(raised.value)


def test_a_file_saved_as_env_txt_is_pointed_out(tmp_path):
    with pytest.raises(SettingsError, match=r"Rename it to \.env"):
        _ = read(tmp_path, CLEAN, ".env.txt").token


@pytest.fixture
def started(tmp_path, monkeypatch):
    """What `ecarte` would start, in an empty folder."""
    found = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setattr("bot.demo.server.run_demo", lambda *_, **__: found.append("demo") or 0)
    monkeypatch.setattr("bot.service.serve", lambda _, token: found.append(token))
    return found


def test_with_no_token_the_program_says_how_to_get_one_and_starts_the_demo(started, capsys):
    assert (main([]), started) == (0, ["demo"])
    assert "Reset Token" in capsys.readouterr().out


def test_run_never_falls_back_to_the_demo_nor_does_a_wrong_token(started, tmp_path):
    assert main(["run"]) == 78
    read(tmp_path, "DISCORD_TOKEN=123")
    assert (main([]), started) == (78, [])


def test_with_a_token_the_program_starts_the_bot(started, tmp_path):
    read(tmp_path, CLEAN)
    assert (main([]), started) == (0, [TOKEN])


@pytest.mark.parametrize("stray", ["\n", "\r\n", " \t", "\u00a0"])
def test_stray_white_space_in_the_environment_is_ignored(tmp_path, stray):
    given = {
        "DISCORD_TOKEN": TOKEN,
        "ECARTE_BACKUPS": "copies",
        "ECARTE_LOG_LEVEL": "debug",
        "ECARTE_DATABASE": "",
    }
    settings = read(tmp_path, CLEAN, **{name: stray + value + stray for name, value in given.items()})
    assert (settings.token, settings.backups, settings.log_level) == (TOKEN, tmp_path / "copies", "DEBUG")
    assert settings.database == tmp_path / "données/jeu.db"


def test_a_huge_file_is_refused_unread(tmp_path):
    with pytest.raises(SettingsError, match="over 20 kB"):
        read(tmp_path, "\n" * 100_000)
