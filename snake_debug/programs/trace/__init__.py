"""A recorded run: its format, values and steps. It knows no language and no problem."""
