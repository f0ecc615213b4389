"""A game as its players and its spectators see it."""
