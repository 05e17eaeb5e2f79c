"""A running score from a camera."""
