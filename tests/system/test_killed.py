import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from trial_files import write_pdfs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sets up a Linux user's folders")


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize("workers_too", [False, True])
def test_killing_the_app_during_an_export_loses_nothing(tmp_path, new_user, workers_too):
    write_pdfs(tmp_path)
    earlier = tmp_path / "out" / "text.pdf.docx"
    earlier.parent.mkdir()
    earlier.write_bytes(b"the earlier file")
    script = Path(__file__).with_name("app_session.py")
    command = [sys.executable, script, earlier.parent, tmp_path / "text.pdf"]
    environment = new_user | {"SLOW_DISK": "1"}

    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as app:
        try:
            assert b"writing\n" in iter(app.stderr.readline, b"")
            workers = psutil.Process(app.pid).children(recursive=True)
            for worker in workers if workers_too else ():
                with suppress(psutil.NoSuchProcess):
                    worker.kill()
        finally:
            app.kill()
        app.communicate(timeout=30)  # the pipe closes when the last process that shares it ends

    psutil.wait_procs(list(filter(is_running, workers)), timeout=2)
    assert workers and not any(map(is_running, workers))
    assert earlier.read_bytes() == b"the earlier file"
    if not workers_too:
        assert list(earlier.parent.iterdir()) == [earlier]
    assert not list(Path(new_user["TMPDIR"]).iterdir())
