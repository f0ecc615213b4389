"""The daily deals, the puzzle, reviews, progress, odds and the tutorial."""
