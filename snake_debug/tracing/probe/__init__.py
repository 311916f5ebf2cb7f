"""The Python probe. It runs on the user's interpreter (3.9 or later), so: standard library only."""
