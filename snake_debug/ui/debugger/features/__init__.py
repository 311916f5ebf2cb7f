"""What the keys do, one concern a file. No feature imports another, or the screen."""
