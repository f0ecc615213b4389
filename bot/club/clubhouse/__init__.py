"""The clubhouse: finding an opponent, and the club's calendar of weeks and seasons."""
