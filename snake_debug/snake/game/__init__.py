"""The rules, the one engine and its recordings. Standard library only."""
