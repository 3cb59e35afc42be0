"""From a record's bytes to a match."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.errors import BadSetup, IllegalMove
from game.core.match import Match
from game.core.records.document import Node, parse, read_file
from game.core.records.errors import Fault, excerpt
from game.core.records.fields import Fields
from game.core.records.players import read_players
from game.core.records.talk import read_talk
from game.core.records.writer import FORMAT
from game.core.rules import AnyRules, plain
from game.core.setup import Setup, Voting

_KEYS = ("format", "game", "players", "options", "moves", "abandoned", "voting", "bot_seed", "started", "talk")
_YEARS = range(1971, 3000)  # Those that every platform can turn into local time.


class Record(NamedTuple):
    match: Match
    warnings: tuple[Phrase, ...]


def load_record(path: Path, games: Mapping[str, Game]) -> Record:
    """Raises RecordError."""
    try:
        data = read_file(path)
    except Fault as fault:
        raise fault.within(str(path)) from fault
    return read_record(data, str(path), games)


def read_record(data: bytes, name: str, games: Mapping[str, Game]) -> Record:
    """Raises RecordError. `name` is what messages call the file."""
    warnings: list[Fault] = []
    try:
        match = _match(Fields(parse(data), None, warnings), games)
    except Fault as fault:
        raise fault.within(name) from fault
    return Record(match, tuple(warning.within(name).cause for warning in warnings))


def _match(record: Fields, games: Mapping[str, Game]) -> Match:
    record.check_format(FORMAT)  # First, since a newer format may differ in anything else.
    rules = games[record.choice("game", games)].rules
    record.expect(*_KEYS, *rules.chance_keys)
    match = _begun(record, rules)
    moves = record.items("moves")
    talk = read_talk(record, len(match.seats), len(moves))
    for made in range(len(moves) + 1):
        if made:
            match = _played(match, moves[made - 1])
        for aside in talk.get(made, ()):
            match = match.note(aside)
    return match.abandon() if record.flag("abandoned") else match


def _begun(record: Fields, rules: AnyRules) -> Match:
    options = record.section("options").entries
    setup = Setup(
        read_players(record, rules.seat_counts),
        {name: node.bare() for name, node in options.items()},
        {key: record.node(key).bare() for key in rules.chance_keys},
        record.choice("voting", Voting, default=Voting.HANDS),
        record.number("bot_seed", 0, 2**64 - 1, default=0),
        _started(record),
    )
    try:
        return Match.begin(rules, setup)
    except BadSetup as error:
        if error.key in options:
            raise Fault(options[error.key].line, error.cause) from error
        line = record.entries[error.key].line if error.key in record else None
        raise Fault(line, error.cause, discreet=Phrase("record.impossible", key=error.key)) from error


def _started(record: Fields) -> str:
    typed = plain(record.text("started", "")).upper()
    if not typed:
        return ""
    try:
        moment = datetime.fromisoformat(typed)
    except ValueError as error:
        raise Fault(record.node("started").line, Phrase("record.bad_time", value=excerpt(typed))) from error
    if moment.year not in _YEARS:
        return ""  # A computer whose clock is unset must still be able to resume its games.
    return (moment if moment.tzinfo else moment.astimezone()).isoformat()


def _played(match: Match, node: Node) -> Match:
    number = len(match.moves) + 1
    if not isinstance(node.value, str):
        raise Fault(node.line, Phrase("record.move_not_text"), move=number)
    typed = excerpt(node.value)
    try:
        return match.play(match.rules.parse(typed))
    except IllegalMove as error:
        cause = Phrase("record.illegal", move=typed, cause=error.cause) if typed else error.cause
        raise Fault(node.line, cause, move=number, discreet=Phrase("record.illegal_unsaid")) from error
