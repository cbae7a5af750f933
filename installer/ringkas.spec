# PyInstaller's recipe for one folder with two programs: the window and the command line.
import re
import sys
from pathlib import Path

from PyInstaller.utils import hooks

WINDOWS = sys.platform == "win32"
# Whether each has a console. On Linux one program serves under both names.
PROGRAMS = {"ringkas": False, "ringkas-cli": True} if WINDOWS else {"ringkas": False}

LOADED_BY_NAME = ["chardet", "ringkas", "ringkas_desktop", "ringkas_resources"]
WITH_DATA = [*LOADED_BY_NAME, "stopwordsiso"]
# None of rapidocr's code is run. Its models are found through its __init__.py.
RECOGNITION = ["__init__.py", "default_models.yaml", "models/*_det_*.onnx", "models/*_rec_*.onnx"]
LEFT_OUT = """
    ringkas.cli.evaluate ringkas.cli.train ringkas.evaluation ringkas.training nltk torch rapidocr
    setuptools pkg_resources tkinter readline curses PIL.AvifImagePlugin PIL._avif PIL.ImageQt PIL.ImageTk
    PySide6.QtNetwork PySide6.QtOpenGL PySide6.QtQml PySide6.QtTest
""".split()
UNUSED_FILES = re.compile(
    r"opengl32sw|capi/(lib)?onnxruntime\.(so|dll)"
    r"|Qt6(Network|Qml|Quick|OpenGL|EglFS|EglFs|VirtualKeyboard|Pdf)"
    r"|plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations)/"
    r"|plugins/wayland-graphics-integration|platformthemes/libqgtk3"
    r"|platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhrdisplay|vnc)"
    r"|imageformats/(lib)?q(?!svg|ico)|PySide6/(Qt/)?translations/(?!qtbase_)"
    r"|(^|/)(ucrtbase|api-ms-win-.*)\.dll"  # part of Windows 10
)
# From Linux itself, only what Python needs and what desktops often lack. Graphics drivers fail
# beside an older copy of the rest.
SYSTEM_LIBRARIES = re.compile(
    r"lib(python|bz2|crypto|expat|ffi|lzma|sqlite3|ssl|uuid"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)


def wanted(entry):
    name, source, kind = entry
    if UNUSED_FILES.search(Path(name).as_posix()) or UNUSED_FILES.search(Path(source).as_posix()):
        return False
    from_linux = not WINDOWS and kind == "BINARY" and "site-packages" not in source
    return not from_linux or SYSTEM_LIBRARIES.match(name)


modules = [
    module
    for package in LOADED_BY_NAME
    for module in hooks.collect_submodules(package, filter=lambda name: name not in LEFT_OUT)
]
data = [file for package in WITH_DATA for file in hooks.collect_data_files(package)]
data += hooks.collect_data_files("rapidocr", include_py_files=True, includes=RECOGNITION)
analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    binaries=hooks.collect_dynamic_libs("onnxruntime_ep_webgpu"),
    datas=data + hooks.copy_metadata("stopwordsiso"),
    hiddenimports=modules,
    excludes=LEFT_OUT,
    # python-docx finds its templates through folders that exist only beside its source files.
    module_collection_mode={"docx": "pyz+py"},
)
archive = PYZ(analysis.pure)
programs = [
    EXE(
        archive,
        analysis.scripts,
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=str(Path(DISTPATH, "ringkas.ico")) if WINDOWS else None,
        upx=False,
    )
    for name, console in PROGRAMS.items()
]
files = [entry for entry in analysis.binaries + analysis.datas if wanted(entry)]
COLLECT(*programs, files, name="Ringkas", upx=False)

# For notices/, which must account for each. A namespace package has no file.
everything = [*files, *analysis.pure, *analysis.scripts]
sources = {Path(source).as_posix() for _, source, kind in everything if kind != "SYMLINK"} - {"-"}
Path(DISTPATH, "sources.txt").write_text("\n".join(sorted(sources)), "utf-8")
