"""A server's data goes only on sure evidence that the bot was removed."""

from bot.model.terms import DAY


def results(server):
    return len(server.sql("SELECT * FROM results"))


async def remove_only_the_bot(server):
    """Its commands stay, so interactions still arrive."""
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    server.env.inject_error("GET", f"/guilds/{server.guild.id}", status=404, code=10004, times=None)
    await server.env.settle()


async def test_a_server_with_the_commands_alone_is_told_so_and_using_them_keeps_its_data(server):
    await server.win(server.ada, server.bea)
    await remove_only_the_bot(server)
    await server.env.advance_time(29 * DAY)

    answer = await server.ada.slash("challenge", opponent=server.bea)

    assert "without the bot" in answer.text
    assert "oauth2/authorize" in answer.text
    await server.env.advance_time(40 * DAY)
    assert results(server) == 2
    assert "Export" in (await server.ada.slash("privacy")).labels


async def test_unused_it_is_erased(server):
    await server.win(server.ada, server.bea)
    await remove_only_the_bot(server)
    await server.env.advance_time(30 * DAY + 1)
    assert results(server) == 0


async def test_another_bots_token_on_the_same_database_erases_nothing(server):
    await server.win(server.ada, server.bea)
    await server.env.bot.close()
    server.sql("UPDATE memberships SET application_id = 1")
    del server.env.backend.guilds[server.guild.id]
    await server.restart()
    await server.env.advance_time(31 * DAY)
    assert results(server) == 2


async def test_a_server_missing_from_the_gateways_list_is_kept_unless_discord_confirms_it(server):
    await server.win(server.ada, server.bea)
    await server.env.bot.close()
    del server.env.backend.guilds[server.guild.id]
    server.env.inject_error("GET", "/guilds/*", status=503, times=None)
    await server.restart()
    assert server.sql("SELECT removed_at FROM servers") == [(None,)]


async def test_a_countdown_that_ends_while_the_bot_is_a_member_erases_nothing(server):
    await server.win(server.ada, server.bea)
    server.sql("UPDATE servers SET removed_at = 0")
    server.env.backend.remove_guild(server.env.create_guild("other").id)
    await server.env.advance_time(1)
    removed_at = server.sql("SELECT removed_at FROM servers WHERE guild_id = ?", server.guild.id)
    assert (results(server), removed_at) == (2, [(None,)])
