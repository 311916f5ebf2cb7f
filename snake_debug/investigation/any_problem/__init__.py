"""Checks and follows a program for some other problem, about which nothing is known."""
