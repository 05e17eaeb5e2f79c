"""What has been taught about a box, and how a photo teaches it."""
