"""The colours that pieces are read as. A typed game may name any other."""

COLOURS = (
    "red", "yellow", "green", "blue", "white", "black", "purple",
    "orange", "pink", "cyan", "grey", "brown", "clear",
)  # fmt: skip
"""The networks give their odds in this order."""

PUBLISHED_COLOURS = COLOURS[:4]
"""Those of the visitors in the box."""
