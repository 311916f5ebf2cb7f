"""Builds, runs, records and judges a program, in any language and for any problem."""
