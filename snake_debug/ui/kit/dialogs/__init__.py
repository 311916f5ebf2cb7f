"""The kinds of dialog, imported when one first opens."""
