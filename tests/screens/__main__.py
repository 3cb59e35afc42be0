"""Rewrites the screens' transcripts, or saves their pictures."""

import os
from argparse import ArgumentParser
from fnmatch import fnmatchcase
from pathlib import Path

from assets.phrases import LANGUAGES
from tests.screens.catalogue import SCREENS
from tests.screens.transcript import path_of, transcript_of
from tests.screens.visit import visiting


def write_transcripts(screens):
    for kind in dict.fromkeys(screen.kind for screen in screens):
        path = path_of(kind)
        path.parent.mkdir(exist_ok=True)
        path.write_text(transcript_of(kind), encoding="utf-8", newline="\n")


def save_pictures(screens, folder, languages, large_text, width):
    folder.mkdir(parents=True, exist_ok=True)
    for language in languages:
        for screen in screens:
            name = ".".join([*screen.name.split("/"), language, *["large"] * large_text, "png"])
            with visiting(screen, (width, width * 9 // 16), language, large_text) as visitor:
                visitor.save(folder / name)
            print(folder / name)


def main():
    parser = ArgumentParser(prog="python -m tests.screens", description=__doc__)
    parser.add_argument("command", choices=["list", "transcripts", "pictures"])
    parser.add_argument("patterns", nargs="*", default=["*"], help="names of screens, such as 'mayday/table*'")
    parser.add_argument("--out", type=Path, default=Path("build/screens"), help="the folder for pictures")
    parser.add_argument("--lang", nargs="+", choices=LANGUAGES, default=["en"])
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--width", type=int, default=1280)
    arguments = parser.parse_args()
    screens = [screen for screen in SCREENS if any(fnmatchcase(screen.name, each) for each in arguments.patterns)]
    if not screens:
        parser.error("no screen has such a name; `list` shows them all")
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    if arguments.command == "list":
        print("\n".join(screen.name for screen in screens))
    elif arguments.command == "transcripts":
        write_transcripts(screens)
    else:
        save_pictures(screens, arguments.out, arguments.lang, arguments.large_text, arguments.width)


if __name__ == "__main__":
    main()
