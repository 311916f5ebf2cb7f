"""Finds the first wrong second, its line and its cause."""
