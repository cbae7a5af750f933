"""What the quick reader sees and says. Its training and its use must agree on these."""

import string

import numpy as np
from numpy.typing import NDArray
from PIL import Image

OTHER = "\ufffd"  # any sign that it does not know, such as an accented or a Chinese one
SIGNS = ["", " ", OTHER, *string.ascii_letters, *string.digits, *".,:;!?'\"()[]-/%&@$£‘’“”–—•"]
ROWS, COLUMNS_IN_STEP = 24, 4  # of pixels

_WIDENING = 1.1


def as_seen(ink: NDArray[np.floating]) -> NDArray[np.float32]:
    """A trimmed line at the reader's height."""
    width = max(round(_WIDENING * ROWS * ink.shape[1] / len(ink)), 1)
    picture = Image.fromarray(ink.astype(np.float32, copy=False))
    return np.asarray(picture.resize((width, ROWS), Image.Resampling.BILINEAR))
