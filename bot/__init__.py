"""Écarté for Discord.

The public Python interface is `bot.client.create_bot`. Every other name in `bot` and `cogs` is
private to the project, whatever its spelling, and may change in any release.
"""

__version__ = "1.3.0"

__all__: list[str] = []
