"""The one judge: builds a program, runs it, confirms what it sees, and fills a report."""
