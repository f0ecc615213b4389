import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.model.terms import Player
from bot.screens.localizer import Localizer


def shown(name):
    return Localizer().name(Player(1, name))


@pytest.mark.parametrize(
    "name",
    [
        "**bold**",
        "`code`",
        "# big",
        "- item",
        "1. item",
        "> quote",
        "[a](http://b.c)",
        "https://a.bc",
        "a.gg/b",
        "||x||",
        "~~x~~",
        "_x_",
        "\\",
    ],
)
def test_markdown_and_links_stay_text(name):
    html = MarkdownIt("gfm-like").render(shown(name))
    assert re.fullmatch(r"<p>[^<]*</p>\n", html)
    assert html[3:-5].replace("\u200b", "").replace("&gt;", ">") == name


@pytest.mark.parametrize(
    "name", ["@everyone", "@here", "<@123>", "<@&1>", "<#1>", "<t:1:R>", "<:a:1>", ":smile:"]
)
def test_nothing_in_a_name_is_a_mention_or_an_emoji(name):
    assert not re.search(r"@(everyone|here)|(?<!\\)<|:\w+:", shown(name))


def test_right_to_left_text_is_isolated_and_overrides_are_dropped():
    assert shown("\u202eשלום") == "\u2068שלום\u2069"
    assert shown("\u202eada") == "ada"


def test_a_long_name_is_cut_and_an_invisible_one_replaced():
    assert shown("🃏" * 32) == "🃏" * 10 + "…"
    assert shown("\u200b \u2060") == "Player"


@given(st.text(max_size=32))
def test_any_name_is_one_short_line(name):
    text = shown(name)
    assert 1 == len(text.splitlines()) <= len(text) <= 64
    assert not any(unicodedata.category(character) == "Cc" for character in text)


async def test_a_hostile_name_notifies_nobody_and_spoils_no_table(server):
    hostile = server.join("mallory", global_name="@everyone **x** <@1>")
    table = await server.start(hostile, server.bea)
    assert table.text.startswith("### @\u200beveryone \\*\\*x\\*\\* \\<@\u200b1\\> ")
    bodies = [
        call.json.get("data", call.json)
        for call in server.env.http_requests
        if "/app" not in call.path and call.json
    ]
    assert {tuple(body["allowed_mentions"]["parse"]) for body in bodies} == {()}
