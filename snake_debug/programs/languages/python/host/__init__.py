"""Runs on the user's interpreter (3.9 or later), so it needs only the standard library."""
