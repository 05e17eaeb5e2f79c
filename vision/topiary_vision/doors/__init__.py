"""What differs between a laptop and a browser. The phone app replaces these modules."""
