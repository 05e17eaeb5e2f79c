"""The work behind `images.decode`. A browser has decoders of its own, and needs none of this."""
