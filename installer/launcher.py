"""The entry point of both frozen programs. The program's own name says which one it is."""

import os
import sys
from pathlib import Path

from ringkas.child_processes import CHILD_FLAG, serve

if __name__ == "__main__":
    if sys.argv[1:] == [CHILD_FLAG]:
        serve()
    # The bundled libraries are found already, and would break the programs that Ringkas opens.
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if Path(sys.argv[0]).stem.lower() == "ringkas-cli":
        from ringkas.cli import main as command_line

        sys.exit(command_line())
    from ringkas_desktop.app import main as window

    sys.exit(window())
