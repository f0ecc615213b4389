"""Without Read Message History, a post that may have arrived is repeated once at most."""

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.client import create_bot
from bot.model.terms import HOUR, MINUTE

POSTS = "/channels/*/messages"


async def wait_through_restarts(server):
    for _ in range(2):
        await server.env.advance_time(5 * MINUTE)
        await server.restart(after=2 * MINUTE)
    await server.env.advance_time(5 * MINUTE)


@pytest.fixture
def lose_posts(server, monkeypatch):
    """While the returned list is not empty, each post arrives and the bot is told that it failed."""

    losing, dispatch = [True], router.dispatch

    def lossy(backend, method, path, **request):
        answer = dispatch(backend, method, path, **request)
        if losing and method == "POST" and path.endswith("/messages"):
            raise BackendError(503, 0, "Service Unavailable")
        return answer

    def begin():
        monkeypatch.setattr(router, "dispatch", lossy)
        return losing

    return begin


async def owe_result(server):
    """Bea's panel does not outlive the restart, so she is told of the result in the channel."""
    await server.start(pace="friendly")
    await server.restart(after=20 * MINUTE)
    question = await server.ada.slash("resign")
    return lambda: server.ada.click(question, "Yes, resign")


@pytest.mark.parametrize(("denied", "posts"), [((), 1), (("read_message_history",), 2)])
async def test_a_result_whose_replies_are_all_lost(server, lose_posts, denied, posts):
    await server.deny(*denied)
    resign = await owe_result(server)
    losing = lose_posts()
    await resign()
    await wait_through_restarts(server)
    losing.clear()
    await server.env.advance_time(HOUR)
    assert len(server.posted("is over")) == posts


@pytest.mark.parametrize("kind", ["table", "poster", "clubhouse"])
async def test_a_deleted_message_comes_back_twice_at_most_and_is_found_once_history_is_allowed(
    server, lose_posts, kind
):
    moderator = server.moderator()
    await server.deny("read_message_history")
    if kind == "table":
        first = await server.ada.slash("challenge", opponent=server.bea, pace="friendly")
    elif kind == "poster":
        first = await server.ada.slash("event", kind="knockout", at="Saturday 20:00")
    else:
        first = await moderator.slash("clubhouse")
    await server.env.bot.close()
    server.env.backend.delete_message(server.channel.id, first.id)
    server.sql("UPDATE games SET drawn = 0")
    server.sql("UPDATE events SET drawn = -1")
    losing = lose_posts()

    await server.env.restart_bot(create_bot(server.database))
    await wait_through_restarts(server)

    assert len(server.public()) == 2
    assert "Read Message History" in (await moderator.slash("admin")).text
    losing.clear()
    await server.deny()
    assert len(server.public()) == 2
    assert "Read Message History" not in (await moderator.slash("admin")).text


@pytest.mark.parametrize(
    "failure", [{"method": "POST", "path": POSTS, "status": 403, "code": 50013}, {"path": "/channels/*"}]
)
async def test_refusals_and_an_outage_do_not_use_up_the_repeat(server, failure):
    await server.deny("read_message_history")
    resign = await owe_result(server)
    with server.failing(**failure):
        await resign()
        await wait_through_restarts(server)
        assert server.posted("is over") == []
    await server.env.advance_time(HOUR)
    assert len(server.posted("is over")) == 1


async def test_a_database_that_cannot_be_written_causes_no_repeats(server):
    await server.deny("read_message_history")
    await server.start(pace="friendly")
    with server.locked_database():
        await server.env.advance_time(20 * MINUTE)
    await server.env.advance_time(HOUR)
    assert len(server.posted("your turn")) == 1
