"""Make a printed line look like one cut from a scan or a photo."""

import io
import random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from ringkas.reading.recognition.strips import inkiness
from ringkas.training.printed.typesetting import EM


def spoiled(ink: NDArray[np.uint8], chance: random.Random) -> NDArray[np.floating]:
    rows, columns = (np.flatnonzero(ink.any(axis=axis)) for axis in (1, 0))
    top, bottom = rows[0], rows[-1] + 1
    ink = ink[:, max(columns[0] - 2, 0) : columns[-1] + 3].copy()
    if chance.random() < 0.05:  # underlined
        ink[bottom - chance.randint(0, 4) :][:2, chance.randrange(ink.shape[1]) // 2 :] = 255
    if chance.random() < 0.2:  # the tails of the lines above and below
        pitch = bottom - top + chance.randint(-2, 3)
        for down in (pitch, -pitch):
            other = np.roll(ink[top:bottom], chance.randrange(ink.shape[1]), axis=1)
            other = np.pad(other, ((len(ink) + top + down, 3 * len(ink)), (0, 0)))
            ink = np.maximum(ink, other[len(ink) : 2 * len(ink)])
    slant, slope = chance.gauss(0, 0.03), chance.gauss(0, 1.2) / ink.shape[1]
    tilt = 1, slant, -slant * EM, slope, 1, -slope * ink.shape[1] / 2
    picture = Image.fromarray(255 - ink)
    picture = picture.transform(
        picture.size, Image.Transform.AFFINE, tilt, Image.Resampling.BILINEAR, fillcolor=255
    )
    scale = min(chance.uniform(0.42, 1.2), 1)
    seen = inkiness(_captured(_reprinted(picture, chance), scale, chance))
    top, bottom = (
        round((edge + way * chance.triangular(-1, 6, 1)) * scale)
        for edge, way in ((top, -1), (bottom, 1))
    )
    return seen[max(top, 0) : max(bottom, top + 4)]


def _reprinted(picture: Image.Image, chance: random.Random) -> Image.Image:
    """Bolder or fainter, with ragged edges, as a copier or a black-and-white scanner leaves it."""
    if chance.random() < 0.6:
        return picture
    tones = _noisy(picture.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 0.9))), 18, chance)
    sharp = (tones - chance.uniform(120, 205)) * chance.uniform(2, 8) + 128
    return Image.fromarray(sharp.clip(0, 255).astype(np.uint8))


def _captured(picture: Image.Image, scale: float, chance: random.Random) -> NDArray[np.float32]:
    size = round(picture.width * scale * chance.uniform(0.85, 1.15)), round(picture.height * scale)
    picture = picture.filter(ImageFilter.GaussianBlur(chance.triangular(0, 1.9, 0.3)))
    picture = picture.resize(size, Image.Resampling.BILINEAR)
    black, white = chance.uniform(0, 70), chance.uniform(150, 250)
    picture = picture.point([round(black + (white - black) * tone / 255) for tone in range(256)])
    tones = _noisy(picture, chance.triangular(0, 13, 0), chance)
    file = io.BytesIO()
    picture = Image.fromarray(tones.clip(0, 255).astype(np.uint8))
    picture.save(file, "JPEG", quality=chance.randint(35, 95))
    return np.asarray(Image.open(file), np.float32)


def _noisy(picture: Image.Image, spread: float, chance: random.Random) -> NDArray[np.floating]:
    noise = np.random.default_rng(chance.getrandbits(32)).random(picture.size[::-1], np.float32)
    return np.asarray(picture, np.float32) + (noise - 0.5) * (spread * 12**0.5)
