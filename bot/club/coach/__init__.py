"""Hints, odds, puzzles and reviews: who may have them, and when they are worked out."""
