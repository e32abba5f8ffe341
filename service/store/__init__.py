"""Storage: the streams, and the rows that are written in the same transaction."""
