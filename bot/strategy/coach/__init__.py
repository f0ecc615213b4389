"""What the coach works out: odds, hints, reviews, puzzles and lessons. Pure."""
