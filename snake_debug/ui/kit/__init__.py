"""What any screen uses: rows of text, the board, keys, dialogs and background jobs."""
