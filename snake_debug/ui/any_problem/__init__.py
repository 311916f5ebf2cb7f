"""The debugger for another problem: ticks, code, variables and a grid of the program's own."""
