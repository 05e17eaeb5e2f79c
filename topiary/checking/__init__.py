"""Accuracy on photos whose corrected games are known."""
