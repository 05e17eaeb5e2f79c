"""The club's book: every game that was kept, and what they add up to."""
