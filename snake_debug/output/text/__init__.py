"""Lays out an investigation's snapshot, the same for the commands and the app."""
