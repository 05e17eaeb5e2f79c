"""The three tiles that a player holds."""
