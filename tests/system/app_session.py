"""The real window and its workers, in a process of their own, used as a reader would use them.

Usage: app_session.py OUT_FOLDER FILE...    shortens each file, copies it, and saves it every way
"""

import os
import sys
import time
from pathlib import Path


def slow_disk(descriptor):
    print("writing", file=sys.stderr, flush=True)
    for _ in range(6000):
        time.sleep(0.01)


class SlowTheDisk:
    def run(self, bench):
        os.fsync = slow_disk


def main(out, paths):
    from ringkas.exporting import FORMATS
    from ringkas_desktop.launch import application, open_window
    from ringkas_desktop.self_test import wait_for

    app, window = application(), open_window()
    workspace, session = window.workspace, window.workspace.session
    if os.getenv("SLOW_DISK"):
        import app_session  # by a name under which the worker finds it

        workspace.engine.submit(app_session.SlowTheDisk())
    try:
        for path in paths:
            workspace.open_paths([path])
            wait_for(window, "opening", lambda: session.document and not workspace.opening.job)
            session.change(rewrite=True)
            wait_for(window, "shortening", lambda: session.settled)
            window.grab()
            app.clipboard().clear()
            window.saver.copy()
            wait_for(window, "copying", app.clipboard().text)
            for suffix in FORMATS:
                if suffix != ".pdf" or session.document.page_count:
                    window.saver.save_to(session.summary, out / (path.name + suffix))
                    wait_for(window, "saving", lambda: not window.saver.busy)
    finally:
        app.clipboard().clear()
        window.close()
        workspace.shut_down()


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
