"""A few days of `tests.soak.chatter`."""

import pytest

from tests.soak.chatter import chat_and_play

pytestmark = pytest.mark.usefixtures("weeks_pass")


async def test_among_chatter_each_deal_and_result_is_in_sight_and_a_game_leaves_only_its_table(
    tmp_path, monkeypatch
):
    counts, _ = await chat_and_play(tmp_path, monkeypatch, days=8)
    assert counts["results"] >= 1
    assert counts["tables posted again"] >= 10
    assert (counts["out of sight"], counts["left behind"]) == (0, 0)


async def test_a_channel_with_no_chatter_sees_no_new_table(tmp_path, monkeypatch):
    counts, _ = await chat_and_play(tmp_path, monkeypatch, days=3, chat_a_day=0)
    assert counts["deals"] >= 3
    assert (counts["tables posted again"], counts["left behind"]) == (0, 0)
