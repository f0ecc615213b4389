"""Slash commands and click routing, one thin cog to a topic. Private to the project."""
