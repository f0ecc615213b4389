"""Once the system's clock has been set back, nothing stays scheduled for the time that it wrongly gave."""

import math
from dataclasses import replace
from datetime import timedelta

from bot.club.club import Change
from bot.club.clubhouse import calendar
from bot.club.events import publishing, schedule
from bot.model.event import Stage
from bot.model.terms import DAY, MINUTE, WEEK
from bot.store import events, wrong_clock


async def pull_back(change: Change, ahead: float) -> None:
    """`ahead` is by how many seconds, at least, the clock was ahead."""
    sql, now = change.sql, change.now
    await wrong_clock.pull_back(sql, now)
    await calendar.forget_the_future(change)
    for event_id, _ in await events.upcoming(sql, -1):
        if (event := await events.load(sql, event_id)) is None or event.deadline is None:
            continue
        if event.stage is Stage.RUNNING or event.starts_at is None:  # its times were counted from a click
            ends_at = event.ends_at and max(event.ends_at - ahead, now + MINUTE)
            await events.set_times(
                sql, replace(event, deadline=max(event.deadline - ahead, now + MINUTE), ends_at=ends_at)
            )
            await publishing.publish(change, event)
        elif event.weekly and ahead > DAY:
            earlier = replace(event, weekly=event.weekly - timedelta(weeks=math.ceil(ahead / WEEK) + 2))
            await schedule.move(change, await schedule.a_week_on(change, earlier))
