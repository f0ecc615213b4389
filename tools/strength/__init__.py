"""Measures the master: against other players, against best responses, and in time and memory."""

import bot.strategy  # noqa: F401  (before numpy loads, to keep it to one thread)
