"""Turns text into cases, or into an error that names the cause and the line."""
