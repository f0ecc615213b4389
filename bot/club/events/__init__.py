"""Rubbers, pools and knockouts."""
