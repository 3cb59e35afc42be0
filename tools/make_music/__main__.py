"""Render the scores to assets/music: `python -m tools.make_music [NAME ...]`."""

import argparse
import json
from pathlib import Path

from .arranging import pieces
from .digest import DIGESTS, FOLDER, digest
from .rendering import render

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help="only the files whose names start so")
parser.add_argument("--soundfont", type=Path, default=Path("/usr/share/sounds/sf2/FluidR3_GM.sf2"))
arguments = parser.parse_args()
chosen = [piece for piece in pieces() if piece.name.startswith(tuple(arguments.names) or "")]
if not chosen:
    parser.error(f"no score makes a file whose name starts with {' or '.join(arguments.names)}")
if not arguments.soundfont.is_file():
    parser.error(f"there is no soundfont at {arguments.soundfont}")
for piece in chosen:
    render(piece, arguments.soundfont, FOLDER / f"{piece.name}.ogg")
    digests = json.loads(DIGESTS.read_text("utf-8")) | {piece.name: digest(piece)}
    DIGESTS.write_text(json.dumps(digests, indent=1, sort_keys=True) + "\n", "utf-8")
    print(piece.name, flush=True)
