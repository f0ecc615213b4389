import pytest

from tools.coach import calibration, league, page
from tools.coach.calibration import Forecast


def test_spearman_is_one_for_any_rising_series_and_shares_tied_ranks():
    assert league.spearman([1, 2, 3, 4], [1, 5, 6, 90]) == pytest.approx(1)
    assert league.spearman([1, 2, 3, 4], [4, 3, 2, 1]) == pytest.approx(-1)
    assert league.spearman([1, 2, 3, 4], [1, 2, 2, 3]) == pytest.approx(0.9487, abs=1e-4)


def test_the_calibration_fails_a_forecast_that_is_four_points_out():
    forecasts = [
        Forecast(game, rng, outcome) for game in range(9) for rng, outcome in ((0.25, 0.26), (0.75, 0.71))
    ]
    assert [figure.met for figure in calibration._by_tenth("", forecasts)] == [True, False]


def test_the_page_calls_a_hopeless_stand_wrong_and_a_sound_one_right():
    *_, hopeless, sound = page.standing(("7S 8S 7D 9C 8C/H/7D", "7H JC QC KC 7S/H/KC"), 1)
    assert "**wrong: propose**" in hopeless
    assert "| 68.0% |" in sound
    assert "| right |" in sound
