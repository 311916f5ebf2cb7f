"""Recognises a traced program's snake, and finds where it leaves the rules."""
