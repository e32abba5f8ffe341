"""The rules, pure: no I/O, no wall clock, no randomness of their own."""
