"""Finds the programs in a Markdown post or a Jupyter notebook."""
