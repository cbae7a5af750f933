import tomllib

import pytest
from packaging.requirements import Requirement

import check_wheels
from bootstrap import ROOT


def test_a_source_archive_that_is_newer_than_the_wheel_is_a_fault(monkeypatch):
    def resolve(system, python, *options):
        return {"plain==1", "native==4" if "--only-binary=:all:" in options else "native==5"}

    monkeypatch.setattr(check_wheels, "resolve", resolve)
    found = check_wheels.fault(check_wheels.SYSTEMS[0], "3.11")
    assert found == "pip would compile native==5. Wheels exist for native==4."


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "wanted"),
    [
        ("darwin", "arm64", "Darwin Kernel Version 22.6.0: root:xnu-8796", False),
        ("darwin", "arm64", "Darwin Kernel Version 23.1.0: root:xnu-10002", True),
        ("darwin", "x86_64", "Darwin Kernel Version 24.1.0: root:xnu-11215", False),
        ("linux", "aarch64", "#1 SMP Debian 6.1.76-1", True),
        ("win32", "AMD64", "10.0.22631", True),
    ],
)
def test_the_gpu_provider_is_asked_for_where_it_has_a_wheel(system, machine, kernel, wanted):
    """The resolver cannot check this, since it knows no other system's kernel."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = [Requirement(line) for line in project["dependencies"] if "webgpu" in line]
    facts = {"sys_platform": system, "platform_machine": machine, "platform_version": kernel}
    assert any(line.marker.evaluate(facts) for line in lines) == wanted
