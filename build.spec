"""`pyinstaller build.spec` makes dist/hotseat/, and `pyinstaller build.spec -- --onefile` makes one file."""

import os
import re
import runpy
import shutil
import sys
import sysconfig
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

# Reached only by optional imports in the libraries. numpy and PIL would be bundled whenever they are installed.
UNUSED_MODULES = [
    *("numpy", "PIL", "OpenGL", "setuptools", "pkg_resources", "tkinter", "unittest", "pydoc", "doctest", "pdb"),
    *("asyncio", "multiprocessing", "sqlite3", "ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd"),
    *("_decimal", "_uuid", "xml", "pyexpat", "readline", "curses"),
    *(f"pygame.{name}" for name in ("freetype", "_freetype", "ftfont", "surfarray", "sndarray", "gfxdraw", "_debug")),
]
# Every Linux has these. An older copy of ours would be loaded in their place and break its graphics and sound drivers.
SYSTEM_LIBRARIES = () if WINDOWS or MACOS else ("libstdc++.so", "libgcc_s.so", "libz.so")
MICROSOFT_RUNTIME = ("api-ms-win", "ucrtbase", "vcruntime", "msvcp")


def icon() -> Path:
    """PyInstaller turns it into an .ico or an .icns, with Pillow."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import pygame

    path = WORK / "hotseat.png"
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/art/app/app-icon.svg", (1024, 1024)), path)
    return path


def licences() -> Path:
    """The texts that no installed package carries are kept in packaging/licences."""
    folder = WORK / "licences"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "packaging/licences", folder)
    shutil.copy(ROOT / "LICENSE", folder / "hotseat.txt")
    for text in (ROOT / "assets/fonts").glob("*.txt"):
        shutil.copy(text, folder)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    shutil.copy(next(text for home in homes for text in sorted(home.glob("LICENSE*"))), folder / "python.txt")
    for name in ("pyinstaller", "pyyaml", "budoux", "platformdirs", "filelock", "cachetools"):
        text = next(file for file in distribution(name).files if file.name.startswith(("LICENSE", "COPYING")))
        shutil.copy(text.locate(), folder / f"{name}.txt")
    return folder


def unlicensed(binaries: list[tuple[str, str, str]], folder: Path) -> list[str]:
    """The bundled libraries that have no row, or no text, in the folder's README.txt."""
    rows = re.findall(r"  (\S+\.txt) +(.+)", (folder / "README.txt").read_text("utf-8"))
    covered = {name for text, names in rows if (folder / text).exists() for name in names.split()}
    libraries = {Path(name).name.lower() for name, _, kind in binaries if kind == "BINARY"}
    return sorted(
        library
        for library in libraries
        if re.sub(r"^lib|(?<=python)\d*|[-.].*", "", library) not in covered
        and not library.startswith(MICROSOFT_RUNTIME)
    )


def assets() -> list[tuple[str, str]]:
    files = (path for path in sorted((ROOT / "assets").rglob("*")) if path.is_file())
    return [(str(path), str(path.parent.relative_to(ROOT))) for path in files if path.suffix not in (".py", ".pyc")]


parser = ArgumentParser(prog="pyinstaller build.spec --")
parser.add_argument("--onefile", action="store_true", help="make one file, dist/hotseat-onefile")
parser.add_argument("--strict", action="store_true", help="fail if a bundled library has no licence text")
switches = parser.parse_args()
picture, texts = icon(), licences()
packed_texts = [(f"licences/{text.name}", str(text), "DATA") for text in sorted(texts.iterdir())]

analysis = Analysis(
    [str(ROOT / "scenes/__main__.py")],
    pathex=[str(ROOT)],
    datas=assets() + collect_data_files("budoux", includes=["*.json", "models/ja*.json"]),
    excludes=UNUSED_MODULES,
)
binaries = [entry for entry in analysis.binaries if not Path(entry[0]).name.startswith(SYSTEM_LIBRARIES)]
if missing := unlicensed(binaries, texts):
    print(f"WARNING: packaging/licences has no text for {', '.join(missing)}", file=sys.stderr)
    if switches.strict:
        sys.exit(1)
archive = PYZ(analysis.pure)


def executable(name: str, *contents: object, console: bool = False) -> EXE:
    return EXE(
        archive,
        analysis.scripts,
        [("X utf8", None, "OPTION")],  # Paths and names in any script, whatever the locale.
        *contents,
        name=name,
        exclude_binaries=not contents,
        console=console or not (WINDOWS or MACOS),
        icon=str(picture) if WINDOWS else None,
        upx=False,
    )


if switches.onefile:
    executable("hotseat-onefile", binaries, analysis.datas, packed_texts)
    shutil.copytree(texts, DIST / "licences", dirs_exist_ok=True)
else:
    programs = [executable("hotseat"), *([executable("hotseat-cli", console=True)] if WINDOWS else [])]
    collected = COLLECT(*programs, binaries, analysis.datas, name="hotseat", upx=False)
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
