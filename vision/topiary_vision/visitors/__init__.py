"""The figures round the garden: where each stands, how it faces, and whose it is."""
