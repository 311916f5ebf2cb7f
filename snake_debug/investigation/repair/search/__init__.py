"""Tries edits, the likeliest first, on a few quick tests."""
