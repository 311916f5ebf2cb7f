"""The debugger: features change one shared state, and panes draw its View."""
