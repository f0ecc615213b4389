from discord.webhook.async_ import AsyncWebhookAdapter


async def test_two_rematch_clicks_at_once_leave_the_old_table_as_it_was(server, monkeypatch):
    table = await server.win(server.ada, server.bea)
    result, answer = table.text, AsyncWebhookAdapter.create_interaction_response

    async def slow_answer(*arguments, **options):
        for _ in range(30):
            await server.club.database.read.value("SELECT 1")
        return await answer(*arguments, **options)

    monkeypatch.setattr(AsyncWebhookAdapter, "create_interaction_response", slow_answer)
    for player in (server.ada, server.bea):
        player.start_click(table, "rematch:1")
    await server.env.settle()
    await server.env.advance_time(1)

    assert await server.play_out(game=2, most=2) == 2
    assert table.text == result
    (new_table,) = (seen for seen in server.public() if "Game 2" in seen.text and seen.has("watch"))
    assert server.sql("SELECT table_id FROM games ORDER BY id") == [(table.id,), (new_table.id,)]
