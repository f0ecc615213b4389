"""What the coach works out: odds, hints, reviews, progress, puzzles, daily deals and lessons. Pure."""
