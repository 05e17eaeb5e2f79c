"""Treehouse and IceTowers as both front ends need them: photos and typed pieces to a report."""
