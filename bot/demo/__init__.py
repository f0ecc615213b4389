"""The real bot on a simulated server, in the browser. Private to the project."""
