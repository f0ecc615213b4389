"""Typed signals. A listener that raises is logged, and harms neither the others nor whoever published."""

import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, ParamSpec

P = ParamSpec("P")

log = logging.getLogger(__name__)


class Signal(Generic[P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def connect(self, listener: Callable[P, object]) -> None:
        self._listeners.append(listener)

    def publish(self, *args: P.args, **kwargs: P.kwargs) -> None:
        run_each(partial(listener, *args, **kwargs) for listener in self._listeners)


def run_each(steps: Iterable[Callable[[], object]]) -> None:
    for step in steps:
        try:
            step()
        except Exception:
            log.exception("a listener failed")
