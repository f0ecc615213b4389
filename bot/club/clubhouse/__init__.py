"""The clubhouse: finding an opponent, and the club's weekly and seasonal rhythm."""
