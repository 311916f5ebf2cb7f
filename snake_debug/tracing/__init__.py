"""Records a user's program, recognises its snake, and finds where it leaves the rules."""
