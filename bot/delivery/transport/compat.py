"""The one use of a private part of discord.py. If a later version lacks that part, it does nothing."""

import asyncio

import discord


def release_global_rate_limit(client: discord.Client) -> None:
    """Let calls through again, after one was cancelled while it waited out a global 429.

    discord.py holds every call until that one resumes, which a cancelled call never does.
    """
    gate = getattr(client.http, "_global_over", None)
    if isinstance(gate, asyncio.Event):
        gate.set()
