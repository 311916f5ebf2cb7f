"""Modal screens, imported when they first open."""
