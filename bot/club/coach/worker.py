"""The bot's end of the worker process, which is started when first needed."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress

COMMAND: tuple[str, ...] = (sys.executable, "-P", "-m", "bot.club.coach.reviewer")
ONE_WAIT = 2.5  # seconds
MAX_WAITS = 48  # for one answer, before the process is taken to hang

_LOW_PRIORITY: int = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)  # on Windows


class WorkerFailed(Exception):
    """The process could not start, died or hung. The next question starts another."""


class Worker:
    """Takes one question at a time. Only threads wait for it, never the event loop."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[str] | None = None
        self._thread = ThreadPoolExecutor(1, "worker")
        self._answer: Future[str] = Future()
        self._waits = 0
        self._closed = False

    def ask(self, question: str) -> None:
        self._answer, self._waits = self._thread.submit(self._exchange, question), 0

    async def answer(self) -> str | None:
        """Wait a little for the answer. None means that it is still to come."""
        if (await asyncio.to_thread(wait, [self._answer], ONE_WAIT)).done:
            return self._answer.result()
        self._waits += 1
        if self._waits < MAX_WAITS:
            return None
        await self.stop()
        raise WorkerFailed("it gave no answer in time")

    async def stop(self) -> None:
        if process := self.process:
            process.kill()
        await asyncio.to_thread(wait, [self._thread.submit(self._kill_process)])

    async def close(self) -> None:
        self._closed = True
        await self.stop()
        self._thread.shutdown(wait=False)

    def _exchange(self, question: str) -> str:
        if self.process and self.process.poll() is not None:  # it died while idle
            self._kill_process()
        try:
            process = self.process = self.process or _start()
            assert process.stdin is not None
            assert process.stdout is not None
            if not self._closed:
                print(question, file=process.stdin, flush=True)
                if (answer := process.stdout.readline()).endswith("\n"):
                    return answer.strip()
        except OSError as error:
            self._kill_process()
            raise WorkerFailed(str(error)) from None
        self._kill_process()
        raise WorkerFailed(f"it ended with status {process.returncode}")

    def _kill_process(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:  # closes the pipes, and waits
                process.kill()


def _start() -> subprocess.Popen[str]:
    environment = {key: value for key, value in os.environ.items() if key.upper() != "DISCORD_TOKEN"}
    return subprocess.Popen(
        COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="ascii",
        env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=_LOW_PRIORITY,
    )
