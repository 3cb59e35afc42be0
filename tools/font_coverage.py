"""Write beside each font the characters that it has, since pygame cannot tell a missing glyph."""

from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FONTS = Path(__file__).parent.parent / "assets" / "fonts"


def characters(font: Path) -> str:
    return "".join(chr(code) for code in sorted(TTFont(font).getBestCmap()) if code >= ord(" "))


if __name__ == "__main__":
    for path in FONTS.glob("*.[ot]tf"):
        path.with_suffix(".chars").write_bytes(characters(path).encode())
