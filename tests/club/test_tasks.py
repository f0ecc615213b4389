import pytest

from bot.model.errors import StoreUnavailable
from bot.model.terms import DAY, MINUTE


@pytest.mark.parametrize(("error", "seconds", "tries"), [(KeyError, DAY, 33), (StoreUnavailable, MINUTE, 11)])
async def test_a_job_that_keeps_failing_backs_off_unless_it_waits_for_the_database(
    local, caplog, error, seconds, tries
):
    async def job():
        raise error

    local.club.tasks.keep_trying(job, "a job")
    await local.wait(seconds)
    assert len(caplog.records) == tries
    caplog.clear()
