"""A server that began before there was a friendly pace is offered it, once."""

import pytest

QUESTION = "Make that the usual pace?"


@pytest.fixture(autouse=True)
async def _upgraded(server):
    server.sql("UPDATE servers SET offer_friendly = 1")


def offers(member):
    return [each for each in member.sees() if QUESTION in each.text]


@pytest.mark.parametrize(("answer", "pace"), [("Use friendly pace", "friendly"), ("Never mind", "normal")])
async def test_the_first_moderator_to_use_a_command_is_asked_in_private_and_nobody_again(
    server, answer, pace
):
    moderator = server.moderator()
    await server.ada.slash("rules")
    await moderator.slash("rules")
    (offer,) = offers(moderator)
    assert (offer.private, offers(server.ada)) == (True, [])
    await server.restart()
    await moderator.click(offer, answer)
    await moderator.slash("rules")
    assert offers(moderator) == []
    assert server.sql("SELECT pace FROM servers") == [(pace,)]


async def test_an_offer_that_could_not_be_sent_comes_with_the_next_command(server):
    moderator = server.moderator()
    with server.failing("POST", "/webhooks/*", status=403, code=50001):
        await moderator.slash("rules")
    assert offers(moderator) == []
    await moderator.slash("rules")
    assert len(offers(moderator)) == 1
