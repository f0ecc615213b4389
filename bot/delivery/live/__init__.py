"""Messages that keep themselves current, and those that are posted once."""
