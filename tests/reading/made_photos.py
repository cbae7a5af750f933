"""Pictures of small letters, as a phone, a scanner or a screen would make them."""

import io
from math import cos, radians, sin
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image

from reading.made_files import pdf

# The trial files' `LINES`, stored sideways. No library that we may ship can write this format.
HEIC = Path(__file__).parents[2] / "installer" / "sideways.heic"


def sheet(operators, scale=2, height=800):
    """The top of a page that is 600 points wide."""
    with pypdfium2.PdfDocument(pdf(operators)) as source:
        return source[0].render(scale, crop=(0, 800 - height, 0, 0)).to_pil().convert("RGB")


def photographed(page, roll=0, pitch=0, yaw=0, size=(1200, 1600), fill=0.75, table=(96, 80, 64)):
    """The page on a table, through a camera that is turned by so many degrees.

    The table is a colour or a picture, and the page fills that share of the photo's width.
    """
    turn = np.eye(3)
    for angle, (one, other) in ((pitch, (1, 2)), (yaw, (0, 2)), (roll, (0, 1))):
        step, c, s = np.eye(3), cos(radians(angle)), sin(radians(angle))
        step[[one, one, other, other], [one, other, one, other]] = c, -s, s, c
        turn = step @ turn
    focal = 0.75 * max(size)
    turn[:, 2] = 0, 0, focal * page.width / (fill * size[0])
    camera = np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])
    centred = np.array([[1, 0, -page.width / 2], [0, 1, -page.height / 2], [0, 0, 1]])
    back = np.linalg.inv(camera @ turn @ centred)
    terms = (back / back[2, 2]).ravel()[:8].tolist()
    seen = page.convert("RGBA").transform(size, Image.PERSPECTIVE, terms, Image.BICUBIC)
    photo = table.resize(size) if isinstance(table, Image.Image) else Image.new("RGB", size, table)
    photo.paste(seen, mask=seen)
    light = np.linspace(0.95, 0.75, size[0], dtype=np.float32)[:, None]
    return Image.fromarray((np.asarray(photo) * light).astype(np.uint8))


def saved(picture, kind, *more, orientation=None, **options):
    if orientation:
        options["exif"] = exif = Image.Exif()
        exif[0x0112] = orientation
    if more:
        options |= {"save_all": True, "append_images": more}
    picture.save(out := io.BytesIO(), kind, **options)
    return out.getvalue()
