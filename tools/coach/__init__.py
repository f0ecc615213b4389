"""Measures the coach, and writes the page on the jeux de règle."""

import bot.strategy  # noqa: F401  before numpy, whose threads it limits
