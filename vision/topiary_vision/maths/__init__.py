"""Geometry, odds, matching and resizing, which every stage uses."""
