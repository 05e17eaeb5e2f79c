"""A game turn by turn: working the record out, mending it, and looking back on it."""
