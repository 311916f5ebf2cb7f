"""The debugger's own dialogs, imported when they first open."""
