"""From what the networks saw to one game, and what to ask about it. No pixels."""
