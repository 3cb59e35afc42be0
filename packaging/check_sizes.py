"""Fails if a build in the given folder is missing or over its limit."""

import sys
from pathlib import Path

LIMITS = {"hotseat": 95, "hotseat-onefile": 50}  # Megabytes, of a million bytes.


def megabytes(path: Path) -> float:
    files = path.rglob("*") if path.is_dir() else [path]
    return sum(file.lstat().st_size for file in files if not file.is_dir()) / 1e6


def main(dist: Path) -> int:
    status = 0
    for name, limit in LIMITS.items():
        path = next(dist.glob(f"{name}.exe"), dist / name)
        size = megabytes(path)
        print(f"{path.name}: {size:.1f} MB, of at most {limit}")
        status |= size > limit
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
