"""`ecarte doctor --channel`, against the fake on loopback with each thing broken in turn."""

import asyncio
import re

import discord
import pytest

from bot.cli import main
from tests.support.loopback import shapes
from tests.support.loopback.fake import Fault
from tests.support.loopback.limits import Refused
from tests.support.loopback.process import give_emojis

STEPS = [
    "Plain message",
    "Repeated post",
    "History",
    "Table",
    "Picture replaced",
    "Picture kept",
    "Silent message",
    "Table brought down",
    "Upload times",
    "Card emojis",
    "Thread",
    "Gateway",
]
FORBIDDEN, INVALID = Refused(403, 50013, "Missing Permissions"), Refused(400, 50035, "Invalid Form Body")
EDIT = "PATCH /channels/*/messages/*"


@pytest.fixture
def trial(doctor, fake):
    give_emojis(fake)
    fake.limited = False
    fake.permissions |= discord.Permissions(manage_threads=True).value

    async def trial(channel=fake.channels[0].id):
        _, said = await doctor("--channel", str(channel))
        return said, re.findall(r"^PROBLEM (.*?):", said, re.MULTILINE)

    return trial


async def test_all_is_tried_and_nothing_is_left(trial, fake):
    seen, fake.limited = [], True
    fake.messages.watchers.append(lambda message: seen.append((bool(message.content), message.pictures)))
    said, problems = await trial()
    assert problems == []
    assert [step for step in STEPS if f"ok      {step}: " not in said] == []
    plain, table, replaced, kept, *_ = seen
    assert (plain, table[0], replaced == kept, table[1] == replaced[1]) == ((True, []), False, True, False)
    assert (fake.messages.all, fake.threads, fake.messages.pushed) == ({}, {}, {})
    assert fake.gateway.identified == 1
    assert len(re.findall(r"\d+ kB in \d+\.\d\d s", said)) == 4


async def test_slow_uploads_are_noted(trial, monkeypatch):
    monkeypatch.setattr("bot.doctor.trial.SLOW", 0)
    said, problems = await trial()
    assert (problems, "note    Upload times: " in said) == ([], True)


@pytest.mark.parametrize(
    ("broken", "replacement", "step"),
    [
        ("shapes.SILENT", 0, "Silent message"),
        ("messages.Messages.delete", lambda *_: None, "Table brought down"),
    ],
)
async def test_what_discord_takes_and_does_not_do_is_noticed(trial, monkeypatch, broken, replacement, step):
    monkeypatch.setattr(f"tests.support.loopback.{broken}", replacement)
    assert (await trial())[1] == [step]


async def test_a_repeat_that_discord_posts_is_noticed_and_removed(trial, fake):
    def forget_nonce(call):
        if call.route == "POST /channels/*/messages":
            call.upload.json.pop("enforce_nonce", None)

    fake.fault = forget_nonce
    assert ((await trial())[1], fake.messages.all) == (["Repeated post"], {})


@pytest.mark.parametrize(
    ("withheld", "step"), [({"content": ""}, "History"), ({"components": []}, "Table brought down")]
)
async def test_what_the_history_withholds_of_the_bots_own_posts_is_noticed(
    trial, fake, monkeypatch, withheld, step
):
    history = fake.messages.history
    monkeypatch.setattr(
        fake.messages, "history", lambda *asked: [each | withheld for each in history(*asked)]
    )
    assert (await trial())[1] == [step]


def nth_edit(number):
    return lambda call, fake: call.route == EDIT and fake.calls[EDIT] == number


@pytest.mark.parametrize(
    ("broken", "refusal", "step", "cure"),
    [
        (
            lambda call, _: call.route == "POST /channels/*/messages",
            FORBIDDEN,
            "Plain message",
            "Send Messages",
        ),
        (lambda call, _: call.upload.files, FORBIDDEN, "Table", "Give the bot Attach Files"),
        (nth_edit(1), INVALID, "Table", "Invalid Form Body"),
        (nth_edit(2), INVALID, "Picture replaced", "Invalid Form Body"),
        (nth_edit(3), INVALID, "Picture kept", "Invalid Form Body"),
        (
            lambda call, _: re.search("<:card.*'emoji'", str(call.upload.json)),
            INVALID,
            "Card emojis",
            "Invalid",
        ),
        (lambda call, _: "emojis" in call.route, Refused(503, 0, "Unavailable"), "Card emojis", "try again"),
        (lambda call, _: "threads" in call.route, FORBIDDEN, "Thread", "Create Public Threads"),
        (
            lambda call, fake: fake.threads and call.route.startswith("POST"),
            FORBIDDEN,
            "Thread",
            "in Threads",
        ),
    ],
)
async def test_what_discord_refuses_is_named_alone_and_nothing_is_left(
    trial, fake, broken, refusal, step, cure
):
    fake.fault = lambda call: Fault(refusal=refusal) if broken(call, fake) else None
    said, problems = await trial()
    assert problems == [step]
    assert re.search(f"PROBLEM {step}: .*{cure}", said)
    assert (fake.messages.all, fake.threads) == ({}, {})


@pytest.mark.parametrize(("edit", "step"), [(1, "Table"), (2, "Picture replaced"), (3, "Picture kept")])
async def test_a_picture_that_discord_drops_without_a_word_is_noticed(trial, fake, monkeypatch, edit, step):
    monkeypatch.setattr(
        shapes,
        "_as_served",
        lambda part, served=shapes._as_served: (
            {"type": 14} if "items" in part and fake.calls[EDIT] == edit else served(part)
        ),
    )
    assert (await trial())[1] == [step]


async def test_a_history_that_discord_gives_empty_is_named(trial, monkeypatch):
    async def nothing(*_arguments, **_options):
        return []

    monkeypatch.setattr("discord.http.HTTPClient.logs_from", nothing)
    said, problems = await trial()
    assert (problems, "Give it Read Message History" in said) == (["History"], True)


async def test_emojis_that_are_not_all_uploaded_are_counted(trial, fake):
    del fake.emojis[:3]
    said, problems = await trial()
    assert (problems, f"3 of {len(fake.emojis) + 3} are not uploaded" in said) == (["Card emojis"], True)


async def test_a_gateway_that_ignores_the_test_request_is_named(trial, fake, monkeypatch):
    monkeypatch.setattr("tests.support.loopback.gateway.REQUEST_MEMBERS", None)
    monkeypatch.setattr("bot.delivery.access.gateway_probe.PROBE_TIMEOUT", 0.01)
    said, problems = await trial()
    assert (problems, "nobody could ever lose on time" in said) == (["Gateway"], True)


async def test_a_gateway_that_cannot_be_reached_is_named(trial, fake, monkeypatch):
    monkeypatch.setattr("bot.doctor.trial.GATEWAY_TIMEOUT", 0.05)
    fake.gateway.reachable.clear()
    assert (await trial())[1] == ["Gateway"]
    assert fake.messages.all == {}


async def test_a_server_that_arrives_after_the_login_is_waited_for(trial, fake, monkeypatch):
    fake.gateway.withholds_servers = True
    loop, wait_until_ready = asyncio.get_running_loop(), discord.Client.wait_until_ready
    late = []

    async def ready_without_it(client):
        await wait_until_ready(client)
        late.append(asyncio.run_coroutine_threadsafe(fake.gateway.send_servers(), loop))

    monkeypatch.setattr(discord.Client, "wait_until_ready", ready_without_it)
    said, problems = await trial()
    assert (problems, len(late), "ok      Gateway" in said) == ([], 1, True)


async def test_a_server_that_stays_unavailable_is_named(trial, fake, monkeypatch):
    monkeypatch.setattr("bot.doctor.trial.SERVER_TIMEOUT", 0.01)
    fake.gateway.withholds_servers = True
    said, problems = await trial()
    assert (problems, "this server is unavailable" in said) == (["Gateway"], True)


async def test_a_channel_that_is_hidden_or_unknown_is_named(trial, fake):
    said, problems = await trial(fake.channels[0].id + 1)
    assert (problems, "Check the id" in said) == (["Channel"], True)
    fake.hidden.add(fake.channels[0].id)
    said, problems = await trial()
    assert (problems, "Give the bot View Channel" in said) == (["Channel"], True)
    assert fake.gateway.identified == 0


async def test_with_the_invite_links_permissions_the_thread_is_emptied_and_closed(trial, fake):
    fake.permissions = shapes.EVERYONE_MAY
    said, problems = await trial()
    (thread,) = fake.threads.values()
    assert (problems, fake.messages.all, thread["thread_metadata"]["archived"]) == ([], {}, True)
    assert "Only a moderator can delete it" in said


async def test_what_it_cannot_delete_is_named(trial, fake):
    fake.fault = lambda call: (
        Fault(refusal=FORBIDDEN) if call.route == "DELETE /channels/*/messages/*" else None
    )
    assert "could not delete its message (" in (await trial())[0]


@pytest.mark.parametrize("form", ["<#{1}>", "https://discord.com/channels/{0}/{1}", " {1} "])
async def test_a_channel_is_named_as_discord_copies_it(trial, fake, form):
    fake.hidden.add(fake.channels[0].id)  # found, and no more is tried
    assert "Missing Access" in (await trial(form.format(*fake.channels[0])))[0]


@pytest.mark.parametrize("options", [["--channel", "#cards"], ["--offline", "--channel", "8" * 18]])
def test_a_name_or_a_contradiction_contacts_nobody(fake, options):
    with pytest.raises(SystemExit, match="2"):
        main(["doctor", *options])
    assert not fake.calls
