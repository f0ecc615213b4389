"""Measures the coach, and writes the page on the jeux de règle."""
