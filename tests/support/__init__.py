"""The simulated server, the strict Discord, and the fake Discord on loopback."""
