"""Finds the snake, the clock, the direction and the apples among a program's variables."""
