"""Runs programs under limits. It knows no language and no problem."""
