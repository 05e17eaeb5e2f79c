"""Pixels to a reading. Knows nothing of disks or cameras. Private: use `import topiary`."""
