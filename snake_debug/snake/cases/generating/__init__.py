"""Makes legal inputs, and makes them smaller."""
