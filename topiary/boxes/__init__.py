"""Taught boxes: kept, taught and passed on. The command line's word for one is `set`.

`facts` is what is kept of a box, `box` what follows from that, and `store` what front ends use.
A photo becomes a `lesson` in `teaching`; `filing` finds the lesson's box, `joining` its species
there, and `thinning` keeps the box small. `reading` hands boxes to the reader.
"""
