"""Print a text, and spoil it as a scanner or a phone would: pages.py TEXT FONT KIND SEED OUT."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

DOTS = 300  # to an inch
A4, MARGIN = (2480, 3508), 250
POINTS, LEADING = 11, 1.3
SMOOTHLY = Image.Resampling.BICUBIC


def printed(text: str, font: str) -> Image.Image:
    page, size = Image.new("L", A4, 255), POINTS * DOTS / 72
    pen, y = ImageDraw.Draw(page), MARGIN
    for place, paragraph in enumerate(text.splitlines()):
        face, lines = ImageFont.truetype(font, size if place else 1.4 * size), [""]
        for word in paragraph.split():
            if face.getlength(lines[-1] + word) > A4[0] - 2 * MARGIN:
                lines.append("")
            lines[-1] += word + " "
        for line in lines:
            pen.text((MARGIN, y), line, 0, face)
            y += LEADING * face.size
        y += size / 2
    if y > A4[1]:
        sys.exit(f"The text does not fit on a page in {font}")
    return page


def scanned(page: Image.Image, chance: np.random.Generator) -> Image.Image:
    page = page.rotate(chance.uniform(-0.8, 0.8), SMOOTHLY, fillcolor=255)
    return _grainy(np.asarray(page.filter(ImageFilter.GaussianBlur(0.7))) * 0.88 + 20, 3, chance)


def photographed(page: Image.Image, chance: np.random.Generator, harm: float) -> Image.Image:
    """Askew on a table, in perspective, a little curled and partly in shadow."""
    width, height = size = round(2400 / harm**0.5), round(3200 / harm**0.5)
    page = _curled(page, 14 * harm).reduce(round(harm))
    corners = np.array([(0.1, 0.07), (0.9, 0.07), (0.93, 0.94), (0.07, 0.94)])
    corners = (corners + chance.uniform(-0.025, 0.025, (4, 2)) * harm) * size
    equations, wanted = [], [0, 0, page.width, 0, *page.size, 0, page.height]
    for (x, y), u, v in zip(corners, wanted[::2], wanted[1::2], strict=True):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    view = np.linalg.solve(equations, wanted).tolist()
    photo = page.transform(size, Image.Transform.PERSPECTIVE, view, SMOOTHLY, fillcolor=70)
    across, down = np.linspace(0, 1, width), np.linspace(0, 1, height)[:, None]
    shadow = 1 / (1 + np.exp(25 * (chance.uniform(0.8, 1.2) - across - down)))
    light = (0.9 - 0.15 * down) * (1 - 0.22 * harm * shadow)
    tones = np.asarray(photo.filter(ImageFilter.GaussianBlur(0.9 + 0.2 * harm))) * 0.85 + 35
    return _grainy(tones * light, 3.5 * harm, chance)


def _curled(page: Image.Image, depth: float) -> Image.Image:
    edges = np.linspace(0, page.width, 21).astype(int).tolist()
    drops = (depth * np.sin(np.linspace(0, 1.3 * np.pi, len(edges)))).tolist()
    mesh = [
        ((a, 0, b, page.height), (a, up, a, up + page.height, b, to + page.height, b, to))
        for a, b, up, to in zip(edges, edges[1:], drops, drops[1:], strict=False)
    ]
    return page.transform(page.size, Image.Transform.MESH, mesh, SMOOTHLY, fillcolor=255)


def _grainy(tones: np.ndarray, spread: float, chance: np.random.Generator) -> Image.Image:
    noisy = tones + spread * chance.standard_normal(tones.shape, np.float32)
    return Image.fromarray(noisy.clip(0, 255).astype(np.uint8))


def main(text: str, font: str, kind: str, seed: str, out: str) -> None:
    """Writes OUT.jpg, and for a scan OUT.pdf with the same picture."""
    page, chance = printed(Path(text).read_text("utf-8"), font), np.random.default_rng(int(seed))
    if kind == "scan":
        scan = scanned(page, chance)
        scan.save(f"{out}.jpg", quality=80, dpi=(DOTS, DOTS))
        scan.save(f"{out}.pdf", quality=80, resolution=DOTS)
    else:
        harm, quality = {"photo": (1, 80), "poor photo": (2, 55)}[kind]
        photographed(page, chance, harm).save(f"{out}.jpg", quality=quality)


if __name__ == "__main__":
    main(*sys.argv[1:])
