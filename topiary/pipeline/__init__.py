"""One input, a photo or a game file, to its report."""
