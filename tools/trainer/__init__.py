"""Trains the master by self-play. docs/computer.md gives the method."""

import bot.strategy  # noqa: F401  (before numpy loads, to keep it to one thread)
