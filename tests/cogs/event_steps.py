"""The steps that tests of events through the screens have in common."""

import re


def everyone(server, count):
    """Ada, Bea, Cy and as many more as it takes, by name."""
    more = {f"m{number}": server.join(f"m{number}") for number in range(4, count + 1)}
    return {"ada": server.ada, "bea": server.bea, "cy": server.cy} | more


async def sign_up(server, count, **options):
    members = everyone(server, count)
    poster = await server.ada.slash("event", **{"kind": "knockout"} | options)
    for member in list(members.values())[1:count]:
        await member.click(poster, "Join")
    return poster, members


async def knockout(server, count, **options):
    poster, members = await sign_up(server, count, **options)
    await server.ada.click(poster, "Start now")
    return poster, members


def call_of(server, member, channel=None):
    """The newest message that calls them to a game."""
    calls = (seen for seen in reversed(server.public(channel)) if f"<@{member.id}>" in seen.text)
    return next(seen for seen in calls if seen.has("ready"))


async def sit(server, *members):
    for member in members:
        await member.click(call_of(server, member), "Ready")


async def beats(server, winner, loser):
    await sit(server, winner, loser)
    await loser.resign()


def posters(server):
    return [seen for seen in server.public() if re.match("### (Knockout|Pool|Rubber)", seen.text)]


def playing(poster):
    return re.search(r"(\w+) (?:is playing|against) (\w+)", poster.text).groups()
