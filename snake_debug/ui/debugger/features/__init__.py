"""What the keys do, one concern a file. No feature knows another, or the screen."""
