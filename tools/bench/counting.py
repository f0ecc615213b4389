"""The bot on loopback, with counters that only its own process can keep. SIGUSR2 has it print them."""

import gc
import json
import os
import signal
import sys
import time
from typing import NamedTuple

import aiosqlite

from tests.support.loopback import child

MARK = "COUNTS "


class Counts(NamedTuple):
    commits: int
    collecting: float  # seconds of processor time in the garbage collector
    longest_pause: float  # seconds for one collection, since the counts were last printed


def main() -> int:
    commits, collecting, longest_pause, began = 0, 0.0, 0.0, 0.0
    commit = aiosqlite.Connection.commit

    async def counted_commit(self: aiosqlite.Connection) -> None:
        nonlocal commits
        commits += 1
        await commit(self)

    def time_collection(phase: str, _details: object) -> None:
        nonlocal began, collecting, longest_pause
        if phase == "start":
            began = time.thread_time()
        else:
            pause = time.thread_time() - began
            collecting, longest_pause = collecting + pause, max(longest_pause, pause)

    def report(*_: object) -> None:
        nonlocal longest_pause
        os.write(1, f"{MARK}{json.dumps(Counts(commits, collecting, longest_pause))}\n".encode())
        longest_pause = 0

    aiosqlite.Connection.commit = counted_commit  # type: ignore[method-assign]
    gc.callbacks.append(time_collection)
    signal.signal(signal.SIGUSR2, report)
    return child.run()


if __name__ == "__main__":
    sys.exit(main())
