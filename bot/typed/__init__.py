"""Reads times, time zones and cards as people type them, in any of our languages."""
