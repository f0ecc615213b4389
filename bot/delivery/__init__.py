"""Gets screens to Discord, and keeps them current, through discord.py's public interface."""
