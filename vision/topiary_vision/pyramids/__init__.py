"""Looney pyramids in a photo: find each group, read it, then fit the rules and the known sizes."""
