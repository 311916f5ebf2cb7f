"""The small language of watches and conditions, and its values over a recorded run."""
