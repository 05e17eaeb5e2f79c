"""Taught boxes: kept, taught and passed on. The command line calls a box a set.

`taught` is what a box is, `sets` the store that front ends use, and `tables` its tables. A photo
becomes a lesson in `teaching` or `lessons`; `filing` finds the lesson's box, `joining` its species
there, and `thinning` keeps the box small. `reading` hands boxes to the reader.
"""
