"""The wait before a login, on a clock of the test's own."""

import pytest

from bot import logins
from bot.logins import FREE_FAILURES, LONGEST_WAIT, UNCOUNTED_WAIT, Logins, count_file


class Host:
    def __init__(self, database):
        self.database, self.now = database, 1_800_000_000.0

    async def sleep(self, seconds):
        self.now += seconds

    async def start(self, token="first"):
        """The seconds that a start waits. It then fails, two seconds later."""
        began, self.logins = self.now, Logins(self.database, token)
        await self.logins.wait_and_count()
        waited = self.now - began
        self.now += 2
        return waited

    async def fail_often(self):
        for _ in range(12):
            await self.start()


@pytest.fixture
def host(tmp_path, monkeypatch):
    host = Host(tmp_path / "ecarte.db")
    monkeypatch.setattr(logins, "time", lambda: host.now)
    monkeypatch.setattr(logins, "sleep", host.sleep)
    return host


async def test_a_day_of_failures_makes_about_a_hundred_logins(host):
    end, waits = host.now + 86_400, []
    while host.now < end:
        waits.append(await host.start())
    assert waits[:11] == [0, 0, 0, 0, 0, 28, 58, 118, 238, 478, 898]
    assert (len(waits), max(waits)) == (105, 898)


async def test_stops_by_the_host_never_add_up_to_a_wait(host):
    for _ in range(2 * FREE_FAILURES):
        assert await host.start() == 0
        host.logins.excuse()


async def test_a_restart_by_the_host_skips_one_wait(host):
    await host.fail_often()
    Logins(host.database, "first").excuse()
    assert [await host.start(), await host.start()] == [0, 28]


async def test_another_token_another_release_and_an_hour_of_running_each_start_a_new_count(host, monkeypatch):
    await host.fail_often()
    assert await host.start("second") == 0
    await host.fail_often()
    monkeypatch.setattr(logins, "__version__", "99")
    assert await host.start() == 0
    await host.fail_often()
    host.now += 3600
    assert [await host.start(), await host.start()] == [0, 0]


async def test_a_clock_put_back_or_a_spoiled_count_makes_no_long_wait(host):
    await host.fail_often()
    host.now -= 3000
    assert await host.start() == LONGEST_WAIT
    count_file(host.database).write_bytes(b"\xff\0")
    assert await host.start() == 0


async def test_a_count_that_cannot_be_written_still_keeps_under_the_limit(host):
    count_file(host.database).mkdir()
    assert await host.start() == UNCOUNTED_WAIT
