"""What each photo shows of a table, what it hides, and several of them taken together."""
