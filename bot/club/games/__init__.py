"""A game in play: its moves, its clock, and what each viewer may know of it."""
