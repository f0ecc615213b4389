"""Pictures, emojis and text, and what stands in when a picture cannot be sent."""

import json
import re

import pytest

from tests.positions import layout


@pytest.fixture(autouse=True)
def _bea_deals(server):
    server.stack(layout("KS QS 7S 9H 8D", "KH 8H JS 8S 9C", "7H"))


def emojis(seen):
    return re.findall(r"<:card1_(\w+?)_\w+:\d+>", seen.text)


async def test_emojis_show_the_whole_position_upload_nothing_and_outlive_a_restart(server):
    bea = server.bea
    await bea.choose(await bea.slash("preferences"), "prefer:cards", "emojis")
    await server.restart()
    table = await server.start()
    await server.ada.play("stand")
    await server.ada.play("7S")

    assert emojis(bea.panel()) == ["7S", "7H", "KH", "8H", "JS", "8S", "9C"]  # led, turned up, and held
    assert bea.panel().text.count("<:back1:") == 4
    await server.play_out()
    await bea.click(table, "Replay")
    assert not any(seen.files for seen in bea.sees() if seen.private)
    (export,) = (await bea.click(await bea.slash("privacy"), "Export")).files.values()
    assert json.loads(export)["members"][0]["emoji_cards"] == 1


async def test_where_uploads_fail_emojis_stand_in_and_without_those_text_does(server):
    server.env.inject_error("POST", "/webhooks/*", status=403, code=400001, times=1)
    table = await server.start()
    await server.ada.play("propose")
    assert (server.ada.panel().files, table.files) == ({}, {})
    assert emojis(server.ada.panel()) == ["7H", "9H", "KS", "QS", "7S", "8D"]

    transport = server.env.bot.services.delivery.transport
    transport.markup = transport.markup._replace(emojis={})
    await server.bea.play("refuse")

    assert "`9♥` `K♠` `Q♠` `7♠` `8♦`" in server.ada.panel().text.replace("\ufe0e", "")
    assert server.ada.panel().labels[:2] == ["9 hearts", "K spades"]


async def test_text_only_names_the_trumps_in_a_sentence(server):
    await server.ada.forge(await server.ada.slash("preferences"), "prefer:cards:text")
    await server.start()

    assert "Trumps are **hearts**: the turn-up is the seven of hearts." in server.ada.panel().text
    assert "bea dealt" in server.ada.panel().text


async def test_commands_are_clickable_also_after_a_start_that_registers_nothing(server):
    await server.restart()
    ids = {command.name: command.id for command in await server.env.bot.tree.fetch_commands()}
    guide = await server.ada.slash("help")

    assert f"</hand:{ids['hand']}>" in guide.markup
    assert "`/admin" in (await server.moderator().admin("Games")).markup, "most members cannot use it"


async def test_a_name_is_never_taken_for_an_emoji_or_a_command(server):
    table = await server.start(server.join("<:back1:x>"), server.join("`/learn`"))
    assert not re.search(r"<:\w|</\w", table.markup)


async def test_a_name_that_cannot_be_drawn_is_given_by_number(server):
    table = await server.start(server.join("Zoé"), server.join("名前"))
    assert "Player 2 is 名前" in table.text
    assert "Player 1" not in table.text
