"""Runs a user's program on generated cases, shrinks its failure and names its slip."""
