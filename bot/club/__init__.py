"""Challenges, moves, clocks, ratings and events. Knows no Discord. Private to the project."""
