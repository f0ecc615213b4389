"""A fake Discord on loopback, the unmodified bot as a child process, and members who play on it."""
