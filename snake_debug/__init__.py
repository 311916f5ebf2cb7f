"""A time-travel debugger for the judge problem Snake."""

__version__ = "0.1.0"
