"""Friends who are never online together finish their games, and are told of each turn once."""

import pytest

from tests.soak.friends import play_apart


@pytest.mark.parametrize(("looks", "forced"), [(1, True), (2, False), (6, True)])
async def test_every_game_ends_on_points_and_every_turn_and_result_is_told_once(
    tmp_path, monkeypatch, looks, forced
):
    counts = await play_apart(tmp_path, monkeypatch, looks=looks, forced=forced, pairs=2, games=1)
    assert counts["points"] == counts["games"] == counts["results told"] == 2
    assert (counts["untold"], counts["turns told"]) == (0, counts["turns owed"])
    assert 0 <= counts["hand-overs"] - counts["by the rules alone"] <= 8 * forced  # until each has chosen it
