from pathlib import Path

QUESTION = "what happens when something goes wrong in a loop"
RECOGNISED = ("scan", "jpg", "png", "tif", "heic", "photos")


def files_to_read(folder: Path, name: str) -> list[Path]:
    names = {"scan": ["scan.pdf"], "photos": ["text.jpg", "text.png"]}.get(name, [f"text.{name}"])
    return [folder / each for each in names]
