"""Cogs written the usual discord.py way work when they are dropped into `cogs/`."""

import importlib
import re
from contextlib import asynccontextmanager

import pytest
from discord.ext import commands

import cogs
from bot.client import create_bot
from tests.support.server import running_server

PLAIN_COG = """
import discord
from discord import app_commands
from discord.ext import commands

from bot.interactions.views import ReportsErrors


class Remark(ReportsErrors, discord.ui.Modal, title="Remark"):
    text = discord.ui.TextInput(label="Text", custom_id="text")

    async def on_submit(self, interaction):
        raise RuntimeError("the modal broke")


class Tally(ReportsErrors, discord.ui.View):
    @discord.ui.button(label="0")
    async def count(self, interaction, button):
        button.label = str(int(button.label) + 1)
        await interaction.response.edit_message(view=self)

    @discord.ui.button(label="Break")
    async def broken(self, interaction, button):
        raise RuntimeError("the button broke")

    @discord.ui.button(label="Remark")
    async def remark(self, interaction, button):
        await interaction.response.send_modal(Remark())


class Plain(commands.Cog):
    def __init__(self, bot):
        self.bot = bot

    @app_commands.command()
    async def tally(self, interaction: discord.Interaction):
        await interaction.response.send_message("Count", view=Tally(timeout=60))

    @app_commands.command()
    async def fail(self, interaction: discord.Interaction, answered: bool = False):
        if answered:
            await interaction.response.send_message("So far so good")
        raise RuntimeError("the command broke")

    @commands.hybrid_command()
    async def hybrid(self, context):
        raise RuntimeError("the hybrid broke")

    @app_commands.command()
    @app_commands.checks.has_permissions(ban_members=True)
    async def guarded(self, interaction: discord.Interaction):
        await interaction.response.send_message("In")

    @app_commands.command()
    @app_commands.checks.cooldown(1, 600)
    async def seldom(self, interaction: discord.Interaction):
        await interaction.response.send_message("Once")

    @commands.command()
    async def typed(self, context):
        await context.send("Never")


async def setup(bot):
    await bot.add_cog(Plain(bot))
"""

OUR_COG = """
from __future__ import annotations

from discord import app_commands

from bot.interactions.base_cog import BaseCog
from bot.interactions.clicks import click
from bot.interactions.reply import Reply
from bot.interactions.slash import command
from bot.model.terms import Pace
from bot.screens.parts import screen


class Ours(BaseCog):
    @click({prefix!r})
    async def echo(self, reply: Reply, game{annotation}, pace: Pace) -> None:
        await reply.private(screen(repr((game, pace))))

    @command("spectate")
    async def spectate(self, reply: Reply, game: app_commands.Range[int, 1, 9] = 1) -> None:
        await reply.private(screen(repr(game)))


async def setup(bot):
    bot.tree.remove_command("spectate")
    await bot.add_cog(Ours(bot.services))
"""


def our_cog(annotation=": int", prefix="echo"):
    return OUR_COG.format(annotation=annotation, prefix=prefix)


@pytest.fixture
def drop_in(tmp_path, monkeypatch):
    """Puts a file in a folder that counts as part of `cogs/`."""
    folder = tmp_path / "more"
    folder.mkdir()
    folders = [*cogs.__path__, str(folder)]
    monkeypatch.setattr(cogs, "__path__", folders)
    monkeypatch.setattr(cogs.__spec__, "submodule_search_locations", folders)

    def drop(source, name="extra"):
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
        importlib.invalidate_caches()

    return drop


@pytest.fixture
def server_with(drop_in, tmp_path, monkeypatch):
    @asynccontextmanager
    async def start(source, name="extra"):
        drop_in(source, name)
        async with running_server(tmp_path, monkeypatch, extensions=True) as server:
            yield server

    return start


@pytest.fixture
async def plain(server_with):
    async with server_with(PLAIN_COG) as server:
        yield server
        server.errors_expected = len(server.env.errors)  # these cogs raise on purpose


def assert_reported(seen, caplog, cause):
    """The member has a reference, under which the log has the cause."""
    assert seen.private
    reference = re.search(r"reference `(\w+)`", seen.text)[1]
    (record,) = (record for record in caplog.records if record.levelname == "ERROR")
    assert reference in record.getMessage()
    assert str(record.exc_info[1]) == cause


async def test_a_view_gets_its_own_clicks_and_nothing_else_answers_them(plain, caplog):
    tally = await plain.ada.slash("tally")
    await plain.bea.click(tally, "0")
    await plain.env.advance_time(5)
    await plain.bea.click(tally, "1")
    assert tally.labels[0] == "2"
    assert [seen.id for seen in plain.bea.sees()] == [tally.id]
    assert not plain.env.errors


async def test_a_button_whose_view_has_timed_out_is_still_answered(plain):
    tally = await plain.ada.slash("tally")
    await plain.env.advance_time(61)
    result = await plain.bea.actor.click(tally.message, label="0")
    await plain.env.advance_time(2.6)
    assert result.acknowledged
    assert "may be out of date" in plain.bea.sees()[-1].text


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("fail", {}, "the command broke"),
        ("fail", {"answered": True}, "the command broke"),
        ("hybrid", {}, "the hybrid broke"),
    ],
)
async def test_an_error_in_a_command_takes_our_error_path(plain, caplog, name, options, cause):
    await plain.ada.slash(name, **options)
    assert_reported(plain.ada.sees()[-1], caplog, cause)


async def test_an_error_in_a_view_takes_our_error_path(plain, caplog):
    answer = await plain.ada.click(await plain.ada.slash("tally"), "Break")
    assert_reported(answer, caplog, "the button broke")


async def test_an_error_in_a_modal_takes_our_error_path(plain, caplog):
    shown = await plain.ada.actor.click((await plain.ada.slash("tally")).message, label="Remark")
    await plain.ada.actor.submit_modal(shown, {"text": "Hello"})
    assert_reported(plain.ada.sees()[-1], caplog, "the modal broke")


async def test_a_failed_check_or_a_cooldown_is_explained_and_is_no_error(plain, caplog):
    assert "cannot use that command" in (await plain.ada.slash("guarded")).text
    await plain.ada.slash("seldom")
    assert "Try again in 600 s" in (await plain.ada.slash("seldom")).text
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


async def test_a_plain_command_is_under_the_flood_limit(plain):
    answers = [await plain.ada.slash("tally") for _ in range(31)]
    assert ["a lot at once" in answer.text for answer in answers] == [False] * 30 + [True]


async def test_a_prefix_command_is_pointed_out_since_the_bot_reads_no_messages(plain, caplog):
    warnings = [record.getMessage() for record in caplog.get_records("setup") if record.name == "bot.client"]
    assert "The bot reads no messages, so make 'typed' a slash or hybrid command" in warnings


async def test_postponed_annotations_are_resolved_for_clicks_and_commands(server_with):
    async with server_with(our_cog()) as server:
        await server.ada.actor.slash(server.channel, "spectate", game=7)  # as a number, not as text
        anchor = server.ada.sees()[-1]
        assert anchor.text == "7"
        assert (await server.ada.forge(anchor, "echo:12:fast")).text == "(12, <Pace.FAST: 'fast'>)"
        for forged in ("echo:twelve:fast", "echo:12:slow"):
            assert "no longer works" in (await server.ada.forge(anchor, forged)).text


async def test_a_file_whose_name_starts_with_an_underscore_is_left_out(server_with):
    async with server_with("raise RuntimeError", name="_draft") as server:
        assert "cogs._draft" not in server.env.bot.extensions


async def test_every_extension_can_be_reloaded_in_the_middle_of_a_game(tmp_path, monkeypatch, caplog):
    async with running_server(tmp_path, monkeypatch, extensions=True) as server:
        await server.start()
        bot = server.env.bot
        assert "cogs.play" in bot.extensions
        for name in list(bot.extensions):
            await bot.reload_extension(name)
        assert await server.play_out() > 0
        assert server.status() == "finished"
    assert "ERROR" not in caplog.text


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (our_cog(annotation=""), "Ours.echo: annotate 'game' as int, str or a StrEnum"),
        (our_cog(annotation=": float"), "Ours.echo: annotate 'game' as int, str or a StrEnum"),
        (our_cog(annotation=": Missing"), "name 'Missing' is not defined"),
        (our_cog(prefix="play"), "Ours.echo and Play.play both take 'play'"),
        (PLAIN_COG.partition("async def setup")[0], "has no 'setup' function"),
    ],
    ids=["no type", "unreadable type", "unknown type", "taken prefix", "no setup"],
)
async def test_a_cog_that_cannot_work_stops_the_start_and_says_why(drop_in, tmp_path, source, complaint):
    drop_in(source)
    async with create_bot(tmp_path / "ecarte.db") as bot:
        with pytest.raises(commands.ExtensionError, match=complaint):
            await bot.setup_hook()
