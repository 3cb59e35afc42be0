"""What may be typed after `hotseat`."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from ipaddress import IPv4Address
from pathlib import Path
from typing import NoReturn

from assets.phrases import LANGUAGES, Phrase
from game import __version__
from game.catalogue import GAMES
from game.core.errors import BadSetup
from game.core.rules import plain, whole_number
from game.records.errors import excerpt
from scenes.cli.console import said, say, warn

_SIDES = range(160, 8193)  # Of a picture, in pixels.


class Done(Exception):
    """The parser has said all there is to say."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status


class _Parser(ArgumentParser):
    """Prints through the console module, and never ends the process itself."""

    def __init__(self, command: str = "") -> None:
        super().__init__(
            prog=f"hotseat {command}".strip(),
            description=_text(f"{command}.about" if command else "about"),
            add_help=False,
        )
        self.add_argument("-h", "--help", action="help", help=_text("help"))
        self.set_defaults(command=command)

    def print_help(self, file: object = None) -> None:
        say(self.format_help().rstrip())

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        raise Done(status)

    def error(self, message: str) -> NoReturn:
        warn(f"{self.format_usage()}{self.prog}: {message}")
        raise Done(2)


def parse(words: list[str]) -> Namespace:
    """Raises Done. Subparsers will not do, since the first word may be a file instead of a command."""
    commands = {
        "check": _check,
        "describe": _describe,
        "review": _review,
        "shot": _shot,
        "arena": _arena,
        "puzzle": _puzzle,
    }
    if words[0] in commands:
        return commands[words[0]](_Parser(words[0]), words[1:])
    parser = _Parser()
    parser.formatter_class = RawDescriptionHelpFormatter
    launching = "[-h] [--version] [FILE] [--phones [--bind ADDRESS] [--port N] [--name HOST]]"
    parser.usage = f"hotseat {launching}\n       hotseat {{{','.join(commands)}}} ..."
    lines = [f"  {command:<10}{_text(f'{command}.about')}" for command in commands]
    parser.epilog = "\n".join([_text("commands"), *lines, "", _text("home")])
    parser.add_argument("--version", action="store_true", help=_text("version"))
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=_text("file"))
    parser.add_argument("--phones", action="store_true", help=_text("phones.on"))
    parser.add_argument("--bind", type=_address, metavar="ADDRESS", help=_text("phones.bind"))
    parser.add_argument("--port", type=_port, metavar="N", help=_text("phones.port"))
    parser.add_argument("--name", type=_host_name, metavar="HOST", help=_text("phones.name"))
    args, rest = parser.parse_known_args(words)
    if rest and args.file and not args.file.suffix:
        parser.error(_text("no_command", word=excerpt(str(args.file)), commands=tuple(commands)))
    if parser.parse_args(words).version:
        say(f"hotseat {__version__}")
        raise Done(0)
    if not args.phones and (args.bind, args.port, args.name) != (None, None, None):
        parser.error(_text("phones.not_on"))
    return args


def _check(parser: _Parser, words: list[str]) -> Namespace:
    parser.add_argument("--json", action="store_true", help=_text("check.json"))
    parser.add_argument("files", nargs="+", metavar="FILE", help=_text("record"))
    return parser.parse_args(words) if "--" in words else parser.parse_intermixed_args(words)


def _describe(parser: _Parser, words: list[str]) -> Namespace:
    parser.add_argument("file", metavar="FILE", help=_text("record"))
    parser.add_argument("--seat", type=_number(1), metavar="N", help=_text("describe.seat"))
    parser.add_argument("--lang", type=plain, choices=LANGUAGES, default=LANGUAGES[0], help=_text("describe.lang"))
    parser.add_argument("--json", action="store_true", help=_text("describe.json"))
    return parser.parse_args(words)


def _review(parser: _Parser, words: list[str]) -> Namespace:
    parser.add_argument("file", metavar="FILE", help=_text("record"))
    parser.add_argument("--json", action="store_true", help=_text("review.json"))
    parser.add_argument("--lang", type=plain, choices=LANGUAGES, default=LANGUAGES[0], help=_text("describe.lang"))
    return parser.parse_args(words)


def _shot(parser: _Parser, words: list[str]) -> Namespace:
    parser.add_argument("file", metavar="FILE", help=_text("record"))
    parser.add_argument("out", type=_png, metavar="OUT.png", help=_text("shot.out"))
    parser.add_argument("--seat", type=_number(1), metavar="N", help=_text("shot.seat"))
    parser.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help=_text("shot.size"))
    parser.add_argument("--lang", type=plain, choices=LANGUAGES, default=LANGUAGES[0], help=_text("shot.lang"))
    return parser.parse_args(words)


def _arena(parser: _Parser, words: list[str]) -> Namespace:
    add = parser.add_argument
    add("game", type=plain, choices=tuple(GAMES), help=_text("arena.game"))
    add("--bots", type=_pair, required=True, metavar="A,B", help=_text("arena.bots"))
    add("--games", type=_number(1), required=True, metavar="N", help=_text("arena.games"))
    add("--players", type=_number(1), metavar="N", help=_text("arena.players"))
    add("--seed", type=int, default=0, metavar="S", help=_text("arena.seed"))
    add("--option", type=_option, action="append", default=[], metavar="NAME=VALUE", help=_text("arena.option"))
    add("--save", type=Path, metavar="DIR", help=_text("arena.save"))
    add("--json", action="store_true", help=_text("arena.json"))
    args = parser.parse_args(words)
    game = GAMES[args.game]
    for bot in args.bots:
        if bot not in game.bots:
            parser.error(_text("arena.no_bot", bot=excerpt(bot), bots=tuple(game.bots)))
    args.players = args.players or game.rules.seat_counts[0]
    try:
        args.options = game.rules.read_options(dict(args.option), args.players)
    except BadSetup as error:
        parser.error(said(error.cause))
    return args


def _puzzle(parser: _Parser, words: list[str]) -> Namespace:
    parser.add_argument("--seed", type=_number(0), metavar="N", help=_text("puzzle.seed"))
    parser.add_argument("--level", type=_level, metavar="1-5", help=_text("puzzle.level"))
    parser.add_argument("--lang", type=plain, choices=LANGUAGES, default=LANGUAGES[0], help=_text("describe.lang"))
    parser.add_argument("--json", action="store_true", help=_text("puzzle.json"))
    return parser.parse_args(words)


def _text(key: str, **values: object) -> str:
    return said(Phrase(f"cli.{key}", **values))


def _number(least: int) -> Callable[[str], int]:
    def number(typed: str) -> int:
        value = whole_number(typed)
        if value is None or value < least:
            raise ArgumentTypeError(_text("bad_number", value=excerpt(typed), least=least))
        return value

    return number


def _level(typed: str) -> int:
    from game.mayday.puzzles.generator import LEVELS

    level = whole_number(typed)
    if level is None or level not in LEVELS:
        raise ArgumentTypeError(_text("puzzle.bad_level", value=excerpt(typed), least=min(LEVELS), most=max(LEVELS)))
    return level


def _address(typed: str) -> str:
    try:
        return str(IPv4Address("127.0.0.1" if plain(typed) == "localhost" else plain(typed)))
    except ValueError:
        raise ArgumentTypeError(_text("phones.bad_address", value=excerpt(typed))) from None


def _port(typed: str) -> int:
    port = whole_number(typed)
    if port is None or port not in range(2**16):
        raise ArgumentTypeError(_text("phones.bad_port", value=excerpt(typed)))
    return port


def _host_name(typed: str) -> str:
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,62}", plain(typed)):
        raise ArgumentTypeError(_text("phones.bad_name", value=excerpt(typed)))
    return plain(typed)


def _size(typed: str) -> tuple[int, int]:
    sides = [whole_number(side) or 0 for side in re.split("[x×]", plain(typed))]
    if len(sides) != 2 or not all(side in _SIDES for side in sides):
        raise ArgumentTypeError(_text("shot.bad_size", value=excerpt(typed), least=_SIDES[0], most=_SIDES[-1]))
    return sides[0], sides[1]


def _png(typed: str) -> Path:
    # Also keeps a record from being drawn over when the two files are swapped.
    if not typed.lower().endswith(".png"):
        raise ArgumentTypeError(_text("shot.bad_out", value=excerpt(typed)))
    return Path(typed)


def _pair(typed: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in plain(typed).split(","))
    if len(names) != 2:
        raise ArgumentTypeError(_text("arena.bad_bots", value=excerpt(typed)))
    return names


def _option(typed: str) -> tuple[str, str | list[str]]:
    name, equals, value = excerpt(plain(typed)).partition("=")
    if not equals:
        raise ArgumentTypeError(_text("arena.bad_option", value=excerpt(typed)))
    return name.strip(), value.strip("[] ").split(",") if "," in value else value
