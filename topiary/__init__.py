"""Score the board game Topiary from a photo of the table or a game file."""

__version__ = "0.1.0"
