"""Finds the small edit that makes a wrong program pass."""
