"""Rendered pyramid scenes, and the training of the two networks that read them."""
