"""Hints, odds, puzzles, reviews, progress and daily deals: who may have them, and when they are made."""
