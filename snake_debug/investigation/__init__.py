"""Finds out what is wrong with a program, or with each program of a folder."""
