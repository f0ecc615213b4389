"""The bot's end of the worker process, which is started when first needed."""

import asyncio
import os
import signal
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress

COMMAND: tuple[str, ...] = (sys.executable, "-P", "-m", "bot.club.coach.reviewer")
TIMEOUT = 120.0  # seconds for one answer, before the process is taken to hang
MAX_ANSWER = 2**22  # bytes

_KILL: int = getattr(signal, "SIGKILL", signal.SIGTERM)  # Windows has only the second
_LOW_PRIORITY: int = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)  # on Windows


class WorkerFailed(Exception):
    """The process could not start, died or hung. The next question starts another."""


class Worker:
    """Takes one question at a time."""

    def __init__(self) -> None:
        self.process: Process | None = None

    async def ask(self, question: str) -> str:
        try:
            if self.process is None or self.process.returncode is not None:  # it may have died while idle
                self.process = await _start()
            assert self.process.stdin is not None
            assert self.process.stdout is not None
            async with asyncio.timeout(TIMEOUT):
                self.process.stdin.write(f"{question}\n".encode())
                return (await self.process.stdout.readuntil()).decode().strip()
        except (OSError, EOFError, asyncio.LimitOverrunError) as error:  # a timeout is an OSError
            await self.stop()
            raise WorkerFailed(repr(error)) from None

    async def stop(self) -> None:
        process, self.process = self.process, None
        if process:
            # `Process.kill` would collect a child that has just ended, and asyncio would then complain of it.
            with suppress(OSError):
                if process.returncode is None:
                    os.kill(process.pid, _KILL)
            await process.communicate(b"")  # closes the pipes


async def _start() -> Process:
    environment = {key: value for key, value in os.environ.items() if key.upper() != "DISCORD_TOKEN"}
    return await asyncio.create_subprocess_exec(
        *COMMAND,
        stdin=PIPE,
        stdout=PIPE,
        limit=MAX_ANSWER,
        env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=_LOW_PRIORITY,
        process_group=0,  # Ctrl-C must not reach it while it loads, before it can ignore that
    )
