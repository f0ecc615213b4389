"""Friends who are never online together finish their games, and are told of each turn and each point."""

import pytest

from tests.soak.friends import play_apart, points_told


@pytest.mark.parametrize(("orders", "most_hand_overs"), [(False, 26), (True, 13)])
async def test_every_game_ends_on_points_and_every_turn_and_point_is_told(
    tmp_path, monkeypatch, weeks_pass, orders, most_hand_overs
):
    counts, _ = await play_apart(tmp_path, monkeypatch, orders=orders, pairs=3)
    assert counts["points"] == counts["games"] == 3
    assert counts["points scored in absence"] > 5
    assert (counts["untold"], counts["points unexplained"], counts["second sounds"]) == (0, 0, 0)
    assert counts["turns told"] <= counts["visits"]
    assert counts["hand-overs"] <= 3 * most_hand_overs


def test_the_check_reads_each_way_of_scoring():
    text = "👑 ann turns up `K♥`: **+1**. ⭐ You **+2** for the vole. 👑 ann declares the king: **+1**."
    assert (points_told(text, "ann", viewer=False), points_told(text, "bob", viewer=True)) == (2, 2)
