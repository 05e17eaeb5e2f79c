"""A seeded generator of invented editions and of rendered photos of them."""
