"""Keeps tables and panels up to date: tokens, merged edits, failures. Private to the project."""
