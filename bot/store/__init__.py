"""SQLite through aiosqlite: the migrations and all SQL. Knows no Discord. Private to the project."""
