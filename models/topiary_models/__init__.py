"""The networks that ship with Topiary, as ONNX files, and a card for each."""

GARDEN_NETWORKS = (
    "tile_finder",
    "tile_reader",
    "numeral_reader",
    "likeness",
    "visitor_finder",
    "facing_reader",
)
"""Those that every photo of a table runs, in the order that it first needs them."""
