"""Posters, brackets, arenas and what is said around them."""
