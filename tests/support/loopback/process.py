"""The bot as a child process that knows only the fake Discord."""

import asyncio
import os
import signal
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

from bot.screens.art.emojis import every_emoji
from bot.store.database import Database
from bot.store.settings import note_greeted
from tests.support.loopback.child import DAYS_SKIPPED
from tests.support.loopback.fake import FakeDiscord
from tests.support.loopback.shapes import BOT_TOKEN

PROCESS_TIMEOUT = 300.0  # seconds; only a fault uses them up
_PROJECT = Path(__file__).parents[3]
_CHILD = "tests.support.loopback.child"


async def until(condition: Callable[[], object], what: str, max_wait: float = PROCESS_TIMEOUT) -> None:
    deadline = time.monotonic() + max_wait
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {max_wait:.0f} s for {what}")
        await asyncio.sleep(0.01)


def give_emojis(fake: FakeDiscord) -> None:
    """As on every start but the first."""
    for name in every_emoji():
        fake.add_emoji(name)


class Usage(NamedTuple):
    cpu: float  # seconds, of all threads, in the kernel too
    megabytes: float  # resident


class Bot:
    def __init__(self, fake: FakeDiscord, folder: Path, **settings: str) -> None:
        self.fake, self.folder = fake, folder
        self.database = folder / "ecarte.db"
        self.lines: list[str] = []
        """All that it has printed, over every start."""
        paths = filter(None, (str(_PROJECT), os.environ.get("PYTHONPATH")))
        self._settings = {"DISCORD_TOKEN": BOT_TOKEN, "PYTHONPATH": os.pathsep.join(paths)} | settings
        self._process: asyncio.subprocess.Process | None = None
        self._first_line = 0

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if error:
            error.add_note("The end of the bot's log:\n" + "".join(self.lines[-30:]))
        if self._process:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            await self.ended()

    @property
    def log(self) -> str:
        """What it has printed since it was last started."""
        return "".join(self.lines[self._first_line :])

    @property
    def pid(self) -> int:
        assert self._process is not None
        return self._process.pid

    async def launch(self, *arguments: str, module: str = _CHILD) -> None:
        """Start `ecarte` with these arguments, in a process group of its own as a shell would."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("ECARTE_")}
        self._first_line = len(self.lines)
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, str(self.fake.port), *arguments),
            cwd=self.folder,
            env=inherited | self._settings | {"DAYS_SKIPPED": str(self.fake.messages.days_skipped)},
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
        )
        self._reading = asyncio.create_task(self._read(self._process))

    async def _read(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout is not None
        async for line in process.stdout:
            self.lines.append(line.decode(errors="replace"))

    async def skip_greetings(self) -> None:
        """As on every start but the first."""
        database = Database(self.database)
        await database.open()
        async with database.transaction() as sql:
            await note_greeted(sql, {channel.guild_id for channel in self.fake.channels})
        await database.close()

    async def start(self, module: str = _CHILD) -> None:
        await self.launch("run", module=module)
        await self.wait_for(lambda: "Ready as" in self.log, "the bot to be ready")

    async def wait_for(self, condition: Callable[[], object], what: str) -> None:
        await until(lambda: condition() or self._reading.done(), what)
        if not condition():
            raise RuntimeError(f"the bot ended while we waited for {what}:\n{self.log}")

    async def ended(self) -> int:
        """Its exit status, once it and its own children have gone."""
        assert self._process is not None
        async with asyncio.timeout(PROCESS_TIMEOUT):
            await self._reading
            return await self._process.wait()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """SIGTERM goes to the bot alone; Ctrl-C and SIGKILL go to its children too."""
        (os.kill if how is signal.SIGTERM else os.killpg)(self.pid, how)
        status = await self.ended()
        await self.fake.gateway.drop(resumable=False)
        return status

    def skip_a_day(self) -> None:
        self.skip(86400)

    def skip(self, seconds: float) -> None:
        self.fake.messages.days_skipped += seconds / 86400
        self._note_days_skipped()
        os.kill(self.pid, signal.SIGUSR1)

    def _note_days_skipped(self) -> None:
        (draft := self.folder / f"{DAYS_SKIPPED}.new").write_text(str(self.fake.messages.days_skipped))
        draft.replace(self.folder / DAYS_SKIPPED)

    def is_idle(self, others: Iterable[int] = ()) -> bool:
        """Whether it waits, rather than works or queues for a processor. Only Linux can say that it works."""
        paths = (path for pid in (self.pid, *others) for path in Path(f"/proc/{pid}/task").glob("*/stat"))
        threads = map(_statistics, paths)
        try:
            return not any(fields[:1] in (["R"], ["D"]) for fields in threads)
        except OSError:  # it has ended
            return True

    def usage(self) -> Usage:
        return _usage(_statistics(Path(f"/proc/{self.pid}/stat")))

    def children(self) -> list[int]:
        return list(map(int, Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()))

    def usage_of_children(self) -> Usage:
        found = (_statistics(Path(f"/proc/{pid}/stat")) for pid in self.children())
        children = [_usage(fields) for fields in found if fields]
        return Usage(sum(child.cpu for child in children), sum(child.megabytes for child in children))


def _statistics(path: Path) -> list[str]:
    """The fields of Linux's proc_pid_stat(5), from the third on."""
    try:
        return path.read_text().rpartition(")")[2].split()
    except OSError:
        return []


def _usage(fields: list[str]) -> Usage:
    ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
    return Usage(ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
