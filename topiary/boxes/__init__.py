"""Taught boxes: kept, taught and passed on."""
