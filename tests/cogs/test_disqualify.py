"""Disqualify, and who takes a season's title."""

import pytest


@pytest.fixture
async def mod(server):
    """Ada has beaten Bea twice and Cy once, and Bea has beaten Cy."""
    for winner, loser in ("ab", "ab", "ac", "bc"):
        members = {"a": server.ada, "b": server.bea, "c": server.cy}
        await server.win(members[winner], members[loser])
    return server.moderator()


async def preview(mod, name):
    chooser = await mod.admin("Disqualify")
    (value,) = (each["value"] for each in chooser.controls[0]["options"] if each["label"].startswith(name))
    return await mod.choose(chooser, "disqualify:1", value)


async def test_it_shows_what_would_change_and_then_voids_all_with_one_announcement(server, mod):
    before, posted = server.dump(), len(server.public())
    question = await preview(mod, "ada")
    for words in ("3 games in season 1, and won 3", "ada −9 · bea +6 · cy +3", "pass from ada to bea"):
        assert words in question.text
    assert server.dump() == before

    with server.failing("POST", "/channels/*"):
        await mod.click(question, "Yes, void them all")
    await server.restart(after=60)
    await server.env.advance_time(600)

    assert [each.text for each in server.public()[posted:] if "<@" not in each.text] == [
        "mod disqualified ada, voiding 3 games of season 1."
    ]
    assert len(server.posted("voided this game")) == 3
    board = (await server.cy.slash("leaderboard")).text
    assert ("ada" in board, "bea · **1515?** · 1 won of 1" in board) == (False, True)


async def test_a_game_that_ends_after_the_preview_is_shown_before_anything_is_voided(server, mod):
    question = await preview(mod, "ada")
    await server.win(server.ada, server.cy)
    await mod.click(question, "Yes, void them all")
    assert ("4 games" in question.text, server.sql("SELECT 1 FROM games WHERE status = 'void'")) == (True, [])


@pytest.mark.parametrize("gone", ["left", "erased", "erased and back"])
async def test_it_reaches_a_member_who_has_left_or_erased_their_data(server, mod, gone):
    if gone == "left":
        server.env.backend.remove_member(server.guild.id, server.ada.id)
    else:
        await server.ada.press("erase-sure")
    if gone == "erased and back":
        await server.win(server.ada, server.cy)
    name = "Anonymous" if gone == "erased" else "ada"

    (suggested,) = await mod.suggestions("admin", "disqualify", name)
    await mod.click(await mod.slash("admin", disqualify=suggested), "Yes, void them all")

    assert server.sql("SELECT id FROM games WHERE status = 'finished'") == [(4,)]


async def test_it_is_in_the_members_export_and_erasure_takes_their_name_from_it(server, mod):
    await mod.click(await preview(mod, "ada"), "Yes, void them all")
    assert "disqualifications" in (await server.ada.press("export")).files["ecarte-data.json"].decode()
    await server.ada.press("erase-sure")
    assert server.sql("SELECT user_id FROM disqualifications") == [(-1,)]


async def test_it_names_no_game_that_the_moderator_cannot_see(server, mod):
    await server.win(server.ada, server.bea, channel=server.hidden_channel(server.ada, server.bea))
    question = await preview(mod, "ada")
    assert ["Game 3" in question.text, "Game 5" in question.text] == [True, False]


async def test_unfinished_games_are_voided_too_and_their_channel_is_told(server, mod):
    await server.start(server.ada, server.cy, pace="friendly")
    question = await preview(mod, "ada")
    assert "Unfinished games, which end too: 1" in question.text
    assert "4 games voided" in (await mod.click(question, "Yes, void them all")).text
    assert (server.status(5), len(server.posted("mod voided game 5"))) == ("void", 1)


async def test_it_is_announced_elsewhere_if_every_game_was_in_a_deleted_channel(server):
    old, moderator = server.guild.create_text_channel("old"), server.moderator()
    await server.win(server.ada, server.bea, channel=old)
    server.env.backend.delete_channel(old.id)
    await server.env.settle()
    await moderator.click(await moderator.slash("admin", disqualify="ada"), "Yes, void them all")
    assert len(server.posted("mod disqualified ada")) == 1


async def test_a_barred_member_takes_no_title(server, mod):
    await mod.press(f"admin-restrict:playing:1:{server.ada.id}")
    await mod.press("season-sure:1")
    assert server.sql("SELECT user_id FROM titles") == [(server.bea.id,)]
