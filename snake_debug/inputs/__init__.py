"""Text, files and folders become cases here, and cases go back to files."""
