"""From what a program prints to the slips that print the same."""
