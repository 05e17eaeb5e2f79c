"""The companion inside a browser: stand-ins for what differs there, and the way requests get in."""
