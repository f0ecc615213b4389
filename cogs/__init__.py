"""The features. Each module here is loaded as a discord.py extension, unless its name starts with `_`."""
