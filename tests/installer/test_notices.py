import json

import pytest

from notices import fetching, gathering, inner_code, packages

pytestmark = pytest.mark.usefixtures("no_fetching")

RUST = b"panicked at /rustc/" + b"0" * 40


@pytest.fixture
def no_fetching(monkeypatch, tmp_path):
    (record := tmp_path / "copyright").write_text("Debian's record")
    monkeypatch.setattr(fetching, "debian_copyright", lambda package: record)
    monkeypatch.setattr(gathering, "_DEBIAN_TEXTS", {})


@pytest.fixture
def gather(tmp_path):
    """Installs one wheel with the given files, freezes them all, and gives the notices' folder."""

    def run(files, strays=()):
        site, metadata = tmp_path / "site", "ferry-1.0.dist-info"
        files = {name.replace("INFO", metadata): content for name, content in files.items()}
        files[f"{metadata}/METADATA"] = b"Name: ferry\nVersion: 1.0\n"
        files[f"{metadata}/RECORD"] = "".join(f"{name},,\n" for name in files).encode()
        for name, content in files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(content)
        sources = {(site / name).resolve() for name in [*files, *strays] if metadata not in name}
        gathering.gather(sources, packages.wheels(site), tmp_path / "out")
        return tmp_path / "out"

    return run


def inventory(licence):
    crate = {"name": "tide", "version": "2", "purl": "pkg:cargo/tide@2", "author": "A. Pilot"}
    return json.dumps({"components": [crate | {"licenses": [{"expression": licence}]}]}).encode()


LICENSED = {"ferry.py": b"", "INFO/licenses/LICENSE": b"Ferry's terms, and those of libhull."}


def test_a_wheel_ships_its_notices_and_those_of_its_crates(gather):
    inner = {"ferry.libs/libhull-0a1b2c3d.so.1": b"", "ferry/native.so": RUST}
    folder = gather(LICENSED | inner | {"INFO/sboms/all.json": inventory("Zlib OR MIT")})
    assert "Ferry's terms" in (folder / "ferry/licenses-LICENSE").read_text()
    assert "Copyright A. Pilot" in (folder / "ferry/crates.txt").read_text()
    assert "ferry 1.0" in (folder / "README.txt").read_text()


@pytest.mark.parametrize(
    ("files", "named"),
    [
        ({"ferry.py": b""}, "  ferry"),
        (LICENSED | {"ferry.libs/libmast-0a1b2c3d.so.1": b""}, "libmast"),
        (LICENSED | {"ferry.libs/mast.dll": b""}, "mast.dll"),
        (LICENSED | {"ferry/native.so": RUST}, "Rust crates in ferry"),
        (LICENSED | {"a.pyd": RUST, "INFO/sboms/a.json": inventory("MIT AND GPL-3.0")}, "tide 2"),
        (LICENSED | {"ferry/tides/model.json": b"{}"}, "the model tides"),
    ],
)
def test_what_has_no_notice_stops_the_build(gather, files, named):
    with pytest.raises(SystemExit, match=named):
        gather(files)


def test_a_file_from_no_package_stops_the_build(gather):
    with pytest.raises(SystemExit, match=r"stray\.so"):
        gather(LICENSED, ["stray.so"])


def test_every_shipped_model_has_its_origin():
    models = (gathering.ROOT / "resources/ringkas_resources/models").glob("*/model.json")
    assert {file.parent.name for file in models} <= set(gathering.SUPPLEMENTS["models"])


@pytest.mark.parametrize(
    ("expression", "met"),
    [("(MIT OR X) AND Y", False), ("(X OR MIT) AND MIT", True), ("MIT WITH Z", True), ("", False)],
)
def test_licence_expressions(expression, met):
    assert inner_code.is_met_by(expression, {"MIT"}) == met
