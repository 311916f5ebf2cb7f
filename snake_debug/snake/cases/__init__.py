"""Judge inputs: read from people's text and files, saved, and generated."""
