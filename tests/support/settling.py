"""A cheaper way for SimCord to wait until the bot has finished. It leans on SimCord's private parts.

SimCord follows every callback on the loop, and polls. Here the database has no thread, so a bot that has
nothing ready to run and no task left has finished. Only in any other case is SimCord asked.
"""

import asyncio

from simcord._settlement import _run_due_virtual_callbacks

PATIENCE = 900  # seconds of real time, which only a hang uses up
MOST_TURNS = 10_000  # of the loop, before SimCord is asked whether the bot spins


def settle_quickly(env):
    settle_slowly, loop = env._settle_internal, asyncio.get_running_loop()

    async def run_dry():
        for _ in range(MOST_TURNS):
            if not loop._ready:
                _run_due_virtual_callbacks(env._settlement_state(), float("inf"))
            if not loop._ready:
                return True
            await asyncio.sleep(0)
        return False

    async def settle(**options):
        loop.call_soon = env._runtime.call_soon if env._runtime else loop.call_soon  # the loop's own
        if not await run_dry() or env._work.tasks or env._work.executors:
            await settle_slowly(**options | {"timeout": None})  # a start would be given five seconds
            await run_dry()
        env._work.callbacks = [each for each in env._work.callbacks if not each.handle.cancelled()]

    env._settle_internal = settle
    # The bot makes no polls or scheduled events, for which each step of the clock would read every message.
    env._next_resource_deadline = env._process_resource_deadlines = lambda: None
