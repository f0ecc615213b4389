"""What a host is told when the bot cannot start."""

from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.run import MISCONFIGURED
from tests.support.loopback.shapes import BOT_TOKEN


@pytest.mark.usefixtures("fake")
@pytest.mark.parametrize(
    ("variable", "in_file", "blamed"),
    [
        ("your-token-here", f"DISCORD_TOKEN={BOT_TOKEN}", True),
        ("", "DISCORD_TOKEN=your-token-here", False),
        (BOT_TOKEN, "ECARTE_LOG_LEVEL=loud", False),
    ],
    ids=["the variable", "the file", "another setting"],
)
async def test_a_bad_token_in_a_variable_is_said_to_win_over_the_file(
    monkeypatch, capsys, variable, in_file, blamed
):
    monkeypatch.setenv("DISCORD_TOKEN", variable)
    Path(".env").write_text(in_file)  # noqa: ASYNC240
    assert main(["run"]) == MISCONFIGURED
    assert ("wins over .env" in capsys.readouterr().err) == blamed
