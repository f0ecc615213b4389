"""The values that the whole bot shares: matches, events, players and terms. No I/O."""
