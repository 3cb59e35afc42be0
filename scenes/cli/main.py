"""The `hotseat` command. It imports pygame only when it must draw."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import Namespace

    from game.core.match import Match

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """The exit status: 0, 1 for a bad file or a failure, 2 for a wrong command line."""
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        if words == ["--play-sounds"]:  # The app starts itself so. It is no command for people.
            from scenes.ui.sound.process import play_sounds

            return play_sounds()
        # A plain launch is the common case, and need not wait for the parser.
        return _run(words) if words else _launch(None)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run(words: list[str]) -> int:
    from game.core.errors import GameError
    from scenes.cli import arena, check, console
    from scenes.cli.arguments import Done, parse

    try:
        args = parse(words)
        match args.command:
            case "check":
                return check.check(args.files, args.json)
            case "arena":
                return arena.arena(args)
            case "describe":
                from scenes.cli.describe import describe

                return describe(_position(args), args.seat, args.lang, args.json)
            case "review":
                from scenes.cli.review import print_review

                match, sealed = check.load(args.file)
                if sealed:
                    raise GameError(check.sealed_notice(args.file))
                return print_review(match, args.lang, args.json)
            case "puzzle":
                from scenes.cli.puzzle import print_puzzle

                return print_puzzle(args.seed, args.level, args.lang, args.json)
            case "shot":
                return _shot(args)
        if args.file:
            check.warn_about(args.file)
        return _launch_with_phones(args) if args.phones else _launch(args.file)
    except Done as done:
        return done.status
    except GameError as error:
        console.warn(error.cause)
        return 1


def _launch(file: Path | None) -> int:
    from scenes.cli.launch import launch

    return launch(file)


def _launch_with_phones(args: "Namespace") -> int:
    from functools import partial

    from scenes.cli import phones
    from scenes.cli.launch import launch

    listener = phones.listen(args.bind, args.port)
    return launch(args.file, partial(phones.serve, listener, args.name, bool(args.bind or args.name)))


def _position(args: "Namespace") -> "Match":
    """Load the record, and check that it has the seat asked for, and may show it."""
    from assets.phrases import Phrase
    from game.core.errors import GameError
    from scenes.cli.check import load, sealed_notice
    from scenes.cli.console import warn

    match, sealed = load(args.file)
    if sealed and args.seat is not None:
        raise GameError(sealed_notice(args.file))
    if sealed:
        warn(sealed_notice(args.file))
    if args.seat is not None and args.seat not in match.seats:
        raise GameError(Phrase("cli.shot.no_seat", seat=args.seat, seats=len(match.seats)))
    return match


def _shot(args: "Namespace") -> int:
    from assets.phrases import Phrase
    from game.core.errors import GameError
    from game.records.errors import disk_problem, printable

    match = _position(args)
    from scenes.cli.shot import shot

    try:
        args.out.parent.mkdir(parents=True, exist_ok=True)
        shot(match, args.out, args.seat, args.size, args.lang)
    except OSError as error:
        raise GameError(Phrase("cli.not_written", file=printable(str(args.out)), cause=disk_problem(error))) from error
    return 0
