"""Source text and its edits, in terms that fit every language."""
