"""A study group's programs: finds them in a folder, and checks one after another."""
