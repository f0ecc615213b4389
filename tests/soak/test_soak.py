"""A short random run, and proof that it sees each kind of unfairness."""

from functools import partial

import pytest

from bot.club import telling
from bot.model.happenings import Obstacle
from bot.model.terms import DAY, HOUR
from tests.soak.referee import Referee, Unfair
from tests.soak.run import soak


async def test_a_random_evening_is_fair_and_most_games_are_played_to_the_end(tmp_path, monkeypatch):
    used, endings = await soak(tmp_path, monkeypatch, seed=1, steps=200)
    assert endings["points"] > endings.total() / 2
    assert len(used) > 50
    assert min(endings["claim"], used["early discard"]) > 0
    assert {"event-drop-sure", "event-rest", "event-skip", "league", "drill", "disqualify-sure"} <= set(+used)


async def only_the_present_id(sql, guild_id, user_id):
    return [user_id]


async def always_an_outage(*_):
    return Obstacle(outage=True)


@pytest.mark.parametrize(
    ("target", "fault", "step", "caught_as"),
    [
        ("bot.club.presence.Presence.failed", lambda *_: None, "locked_database", "could not move"),
        (
            "bot.delivery.access.availability.Availability.obstacle",
            always_an_outage,
            "stray_error",
            "escaped the clock",
        ),
        (
            "bot.store.erasures.ids_of",
            only_the_present_id,
            "erase_and_play_again",
            "backed twice|passed its limit",
        ),
        (
            "bot.model.transitions.lateness.after_outage",
            lambda match, *_: match,
            "friends",
            "has not had three days|could not move",
        ),
    ],
    ids=[
        "no time is given back",
        "an idler is excused",
        "erasure resets limits",
        "an outage counts toward a claim",
    ],
)
async def test_a_planted_fault_is_caught(tmp_path_factory, monkeypatch, target, fault, step, caught_as):
    """By one of the steps that every random evening takes. Without the fault, that step passes."""
    run = partial(soak, monkeypatch=monkeypatch, seed=1, steps=2, only=[step])
    await run(tmp_path_factory.mktemp("sound"))
    monkeypatch.setattr(target, fault)
    with pytest.raises(Unfair, match=caught_as):
        await run(tmp_path_factory.mktemp("faulty"))


async def test_a_loss_after_a_ping_that_was_only_tried_is_caught(server, monkeypatch, weeks_pass):
    async def note_and_send_nothing(_pings, _entry, _messages, match, seats, _draw):
        await telling.note_told(server.club, match, seats)

    referee = Referee(server, 10)
    await server.start(pace="friendly")
    monkeypatch.setattr("bot.delivery.pings.Pings.send", note_and_send_nothing)
    await server.env.advance_time(HOUR)
    referee.look()
    match = await server.club.load(1)
    claimant = (server.ada, server.bea)[match.turn]
    await claimant.play("propose", await claimant.slash("hand"))
    referee.look()
    await server.env.advance_time(3 * DAY + 1)
    await claimant.click(await claimant.slash("hand"), "Claim the win")
    with pytest.raises(Unfair, match="no warning was delivered"):
        referee.look()
