"""The small language that picks out seconds of a game, for breakpoints and filters."""
