"""One zip of a data folder's games, photos, players and boxes, and merging one back in."""
