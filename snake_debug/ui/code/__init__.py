"""The base screen, the panes and the moves for a traced program, whichever problem it solves."""
