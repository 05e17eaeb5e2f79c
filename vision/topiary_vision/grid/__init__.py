"""Where the tiles lie: each one found, and the grid that they make."""
