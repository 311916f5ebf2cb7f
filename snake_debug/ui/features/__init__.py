"""What the debugger's keys do, one concern a file."""
