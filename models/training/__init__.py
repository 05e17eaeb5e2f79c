"""Scene generator and training. Not installed with the product."""
