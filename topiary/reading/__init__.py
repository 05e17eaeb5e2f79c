"""Photos and game files to plays, and deciding again after an edit."""
