"""Gathers the licence texts of a build, and finds the shipped files that none of them covers."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib.metadata import Distribution
from pathlib import Path, PurePath

_OUR_FOLDERS = ("assets", "game", "scenes")
# Not ours, or not wholly, even among those.
_BORROWED = (".ttf", ".otf", ".ttc", ".woff", ".woff2", ".zip", ".min.js", ".min.css", ".ogg")
_CODE = ("PYMODULE", "PYSOURCE", "EXTENSION")  # PyInstaller's words for Python code, plain or compiled.
_LICENCE_FILE = r"(?i)\.dist-info/(licenses/|(licen[cs]e|copying|notice)[^/]*$)"


def gather(root: Path, packages: Iterable[Distribution], folder: Path) -> None:
    """Fill the folder. The texts that no installed package carries are kept in packaging/licences."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(root / "packaging/licences", folder)
    shutil.copy(root / "LICENSE", folder / "hotseat.txt")
    for text in (*root.glob("assets/fonts/*.txt"), *root.glob("assets/music/*.txt")):
        shutil.copy(text, folder)
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    shutil.copy(next(text for home in homes for text in sorted(home.glob("LICENSE*"))), folder / "python.txt")
    with (folder / "README.txt").open("a", encoding="utf-8") as readme:
        for package in packages:
            files = [file for file in package.files or () if re.search(_LICENCE_FILE, file.as_posix())]
            if files:
                name = f"{package.name.lower()}.txt"
                (folder / name).write_bytes(b"\n\n".join(file.read_binary() for file in files))
                readme.write(f"{package.name:<28}  {name}\n")


def unlicensed(
    shipped: Iterable[tuple[str, str | None, str]], root: Path, packages: Iterable[Distribution], folder: Path
) -> list[str]:
    """List the entries of a PyInstaller table that have no row, or no text, in the folder's README.txt.

    A package's row covers its code and metadata. Its data and bundled libraries may be anybody's.
    """
    rows = re.findall(r"(?m)^(\S.*?)  +(\S+\.txt) *(.*)", (folder / "README.txt").read_text("utf-8"))
    rows = [(software, files) for software, text, files in rows if (folder / text).exists()]
    patterns = [pattern for _, files in rows for pattern in files.split()]
    listed = (package for package in packages if package.name in dict(rows))
    package_files = {Path(file.locate()).resolve() for package in listed for file in package.files or ()}

    def covered(name: str, source: Path, kind: str) -> bool:
        if any(source.is_relative_to(root.resolve() / ours) for ours in _OUR_FOLDERS):
            return not name.endswith(_BORROWED) or _named(name, patterns)
        if kind in _CODE or ".dist-info" in name:
            return source in package_files or _in_python(source)
        return _named(name, patterns)

    # A link or a namespace package has no contents.
    files = ((name, source, kind) for name, source, kind in shipped if kind != "SYMLINK" and source != "-")
    return sorted({name for name, source, kind in files if not covered(name, Path(source or "").resolve(), kind)})


def _named(name: str, patterns: Iterable[str]) -> bool:
    path = PurePath(name.lower())
    library = re.sub(r"^lib|[-.].*", "", path.name) if re.search(r"\.(so|dll|dylib)\b", path.name) else ""
    return any(fnmatchcase(each, pattern) for pattern in patterns for each in (path.as_posix(), library))


def _in_python(source: Path) -> bool:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix, "DLLs"))
    return "site-packages" not in source.parts and any(source.is_relative_to(home.resolve()) for home in homes)
