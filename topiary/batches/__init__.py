"""Many inputs at once, and the files that their results go to."""
