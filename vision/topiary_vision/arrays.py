"""The kinds of array that pass between the stages."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
"""(height, width, 3), RGB."""
Floats = NDArray[np.float32]
Points = NDArray[np.float32]
"""(..., 2), as x and y."""
