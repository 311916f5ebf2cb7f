"""The panes and moves for a traced program, whichever problem it solves."""
