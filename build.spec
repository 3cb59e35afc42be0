"""`pyinstaller build.spec` makes dist/hotseat/, and `pyinstaller build.spec -- --onefile` makes one file."""

import os
import runpy
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

ROOT, WORK, DIST = Path(CONF["specpath"]), Path(CONF["workpath"]), Path(CONF["distpath"])
WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"

sys.path.insert(0, str(ROOT / "packaging"))
import dependencies  # noqa: E402
import licensing  # noqa: E402

PACKAGES = dependencies.needed(ROOT / "pyproject.toml")
# Reached only by optional imports in the libraries.
UNUSED_MODULES = [
    *dependencies.other_modules([*PACKAGES, distribution("pyinstaller")]),
    *("tkinter", "unittest", "pydoc", "doctest", "pdb", "sqlite3", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd"),
    *("_decimal", "_uuid", "xmlrpc", "readline", "curses"),
    *(f"pygame.{name}" for name in ("freetype", "_freetype", "ftfont", "surfarray", "sndarray", "gfxdraw", "_debug")),
]
UNUSED_DATA = ("freesansbold.ttf", "py.typed")  # The first is pygame's default font, which is under the GPL.
# Every Linux has these. An older copy of ours would be loaded in their place and break its graphics and sound drivers.
SYSTEM_LIBRARIES = () if WINDOWS or MACOS else ("libstdc++.so", "libgcc_s.so", "libz.so")


def icon() -> Path:
    """Draw the icon, which PyInstaller turns into an .ico or an .icns with Pillow."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    path = WORK / "hotseat.png"
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/art/app/app-icon.svg", (1024, 1024)), path)
    return path


def stripped(name: str, source: str, kind: str) -> tuple[str, str, str]:
    """Drop the debugging symbols that make up most of Python's own binaries on Linux."""
    # `strip` can corrupt what auditwheel has patched, which is pygame and every wheel's bundled libraries.
    if WINDOWS or MACOS or not (kind == "EXTENSION" or name.startswith("libpython")) or name.startswith("pygame"):
        return name, source, kind
    copy = WORK / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--preserve-dates", "-o", copy, source], check=True)
    return name, str(copy), kind


def speech_binaries() -> list[tuple[str, str]]:
    """List Prism's binaries, where it is a dependency. It finds them at run time, so no analysis can."""
    files = (file for package in PACKAGES if package.name == "prismatoid" for file in package.files)
    return [
        (str(file.locate()), str(file.parent)) for file in files if file.suffix in (".pyd", ".dll", ".so", ".dylib")
    ]


def assets() -> list[tuple[str, str]]:
    files = (path for path in sorted((ROOT / "assets").rglob("*")) if path.is_file())
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in files if path.suffix not in (".py", ".pyc")]


parser = ArgumentParser(prog="pyinstaller build.spec --")
parser.add_argument("--onefile", action="store_true", help="make one file, dist/hotseat-onefile")
parser.add_argument("--both", action="store_true", help="make the folder and the one file, from one analysis")
parser.add_argument("--strict", action="store_true", help="fail if a shipped file has no licence text")
switches = parser.parse_args()
picture, texts = icon(), WORK / "licences"
licensed = [distribution("pyinstaller"), *PACKAGES]
licensing.gather(ROOT, licensed, texts)
packed_texts = [(f"licences/{text.name}", str(text), "DATA") for text in sorted(texts.iterdir())]

analysis = Analysis(
    [str(ROOT / "scenes/__main__.py")],
    pathex=[str(ROOT)],
    datas=assets() + collect_data_files("budoux", includes=["*.json", "models/ja*.json"]),
    binaries=speech_binaries(),
    hiddenimports=["_cffi_backend"],  # PyNaCl and Prism import it from C.
    excludes=UNUSED_MODULES,
)
binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(SYSTEM_LIBRARIES)]
datas = [entry for entry in analysis.datas if Path(entry[0]).name not in UNUSED_DATA]
if missing := licensing.unlicensed([*binaries, *datas, *analysis.scripts, *analysis.pure], ROOT, licensed, texts):
    print(f"WARNING: packaging/licences has no text for {', '.join(missing)}", file=sys.stderr)
    if switches.strict:
        sys.exit(1)
binaries = [stripped(*entry) for entry in binaries]


def executable(name: str, *contents: object, console: bool = False) -> EXE:
    return EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        [("X utf8", None, "OPTION")],  # Paths and names in any script, whatever the locale.
        *contents,
        name=name,
        exclude_binaries=not contents,
        console=console or not (WINDOWS or MACOS),
        # A Windows program prints only if it is a console's. One that was not started from a console hides its own.
        hide_console="hide-early" if WINDOWS and contents else None,
        icon=str(picture) if WINDOWS else None,
        upx=False,
    )


if switches.onefile or switches.both:
    executable("hotseat-onefile", binaries, datas, packed_texts, console=True)
    shutil.copytree(texts, DIST / "licences", dirs_exist_ok=True)
if switches.both or not switches.onefile:
    programs = [executable("hotseat"), *([executable("hotseat-cli", console=True)] if WINDOWS else [])]
    collected = COLLECT(*programs, binaries, datas, name="hotseat", upx=False)
    # Beside the program, where a player will find them; COLLECT would put them in _internal.
    shutil.copytree(texts, DIST / "hotseat/licences")
    shutil.copy(picture, DIST / "hotseat")
    if MACOS:
        BUNDLE(
            collected,
            packed_texts,
            name="Hot Seat.app",
            icon=str(picture),
            bundle_identifier="hotseat",
            version=runpy.run_path(str(ROOT / "game/__init__.py"))["__version__"],
            info_plist={"NSHighResolutionCapable": True, "CFBundleLocalizations": ["en", "ja"]},
        )
