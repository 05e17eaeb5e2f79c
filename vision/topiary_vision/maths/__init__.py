"""Geometry and odds, which every stage uses."""
