"""The files that Ringkas ships: models, word lists, icons, translations and a sample."""

from pathlib import Path

FOLDER = Path(__file__).parent
