"""A file to upright pixels."""
