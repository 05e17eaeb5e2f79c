"""The end of a game: the count, each player's review, and what might have been."""
