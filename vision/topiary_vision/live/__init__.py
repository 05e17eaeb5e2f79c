"""One table followed through a stream of frames."""
