"""Each module here takes the place of its namesake in `topiary_vision.doors`."""
