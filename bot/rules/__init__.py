"""The rules of Écarté: immutable, with no I/O, clock, Discord or SQL. Private to the project."""
