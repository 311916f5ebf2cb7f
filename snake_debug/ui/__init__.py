"""The Textual app: panes draw a View, features change it, and screens route the keys."""
