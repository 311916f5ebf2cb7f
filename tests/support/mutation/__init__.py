"""Scores the check's cases by the faults that they expose."""
