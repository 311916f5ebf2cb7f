"""What the user reads outside the app: text, JSON, pages and pictures."""
