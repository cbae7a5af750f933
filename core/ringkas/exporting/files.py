"""Write a file whole or not at all, and say plainly why not."""

import errno
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ringkas.errors import ExportFailed
from ringkas.messages import Message


def refuse_to_replace(target: Path, sources: Iterable[Path]) -> None:
    """Compares the files themselves, so that a link or another spelling does not get past."""
    for source in sources:
        with suppress(OSError, ValueError):
            if target.samefile(source):
                raise ExportFailed(
                    Message(
                        "{name} is the original document, which Ringkas never changes. "
                        "Choose another name.",
                        name=target.name,
                    )
                )


def write_whole(target: Path, content: bytes) -> None:
    """Write beside the target, then move into place."""
    try:
        real = Path(os.path.realpath(target))
        mode = _mode_of_earlier_file(real)
        draft = _draft_in(real.parent)
        try:
            with draft.open("xb") as file:
                if mode is not None:
                    with suppress(OSError):  # memory sticks have no permissions
                        draft.chmod(mode)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            _move_into_place(draft, real)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        raise ExportFailed(_explain(error, target.name)) from error


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ExportFailed(_explain(error, folder.name)) from error


def takes_files(folder: Path) -> bool:
    """Found by trying, since on Windows `os.access` calls every folder writable."""
    trial = _draft_in(folder)
    try:
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError:
        return False
    return True


def _draft_in(folder: Path) -> Path:
    return folder / f".ringkas-{os.urandom(4).hex()}.tmp"


def _mode_of_earlier_file(path: Path) -> int | None:
    if not path.exists():
        return None
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise ExportFailed(
            Message("{name} is a folder, not a file. Choose another name.", name=path.name)
        )
    if not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise ExportFailed(Message("{name} is read-only. Choose another name.", name=path.name))
    return stat.S_IMODE(mode)


def _move_into_place(draft: Path, target: Path) -> None:
    try:
        draft.replace(target)
    except PermissionError as error:  # the folder took the draft, so the file itself is held
        raise ExportFailed(
            Message(
                "{name} is open in another program. Close it there, or choose another name.",
                name=target.name,
            )
        ) from error


def _explain(error: OSError, name: str) -> Message:
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return Message(
                "{name} was not saved because the disk is full. "
                "Free some space, or save it somewhere else.",
                name=name,
            )
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return Message(
                "{name} was not saved because its folder is read-only. Choose another folder.",
                name=name,
            )
        case errno.ENOENT | errno.ENOTDIR:
            return Message(
                "{name} was not saved because its folder does not exist. Choose another folder.",
                name=name,
            )
    return Message(
        "{name} was not saved ({reason}). Choose another name or folder.",
        name=name,
        reason=error.strerror or type(error).__name__,
    )
