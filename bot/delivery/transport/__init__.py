"""Calls to Discord: from a screen to its components, and what each failure means."""
