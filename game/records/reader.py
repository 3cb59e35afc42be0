"""From a record's bytes to a match."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.errors import BadSetup, IllegalMove
from game.core.match import Match
from game.core.rules import AnyRules, plain
from game.core.setup import FirstTry, NightRound, Setup, Voting
from game.records.asides import Placed, read_asides
from game.records.document import Node, decode, parse, read_file
from game.records.errors import Fault, RecordError, excerpt, in_turn
from game.records.fields import Fields
from game.records.players import read_players
from game.records.sealed import SEALED_KEYS, contents, has_seal
from game.records.unknown_keys import NOWHERE, Leftovers, UnknownKey, likely_key
from game.records.writer import FORMAT, write_record

_SET_UP_KEYS = ("format", "game", "players", "options", "voting", "bot_seed", "started", "practice", "first_try")
_KEYS = (*_SET_UP_KEYS, "night_round", "moves", "abandoned", "talk", "asides")
_MOST_MOVES = 999  # More than any game has.
_MOST_ROUNDS = 9999
_LONGEST_TIMER = 3600  # Seconds.
_MOST_WARNINGS = 20
_MOST_DISCREET_WARNINGS = 3  # What fits in a dialog.
_YEARS = range(1971, 3000)  # Those that every platform can turn into local time.


class Record(NamedTuple):
    match: Match
    warnings: tuple[Phrase, ...]


class Reading(NamedTuple):
    """A record as the app needs it, to show to the whole table and to save again."""

    match: Match
    warnings: tuple[Phrase, ...]  # Discreet, with the likely slips first.
    leftovers: Leftovers


def load_record(path: Path, games: Mapping[str, Game]) -> Record:
    """Raises RecordError."""
    return read_record(read_bytes(path, str(path)), str(path), games)


def read_bytes(path: Path, name: str) -> bytes:
    """Raises RecordError. `name` is what messages call the file."""
    try:
        return read_file(path)
    except Fault as fault:
        raise fault.within(name) from fault


def read_record(data: bytes, name: str, games: Mapping[str, Game]) -> Record:
    """Raises RecordError. `name` is what messages call the file."""
    match, faults, _ = _read(data, name, games)
    shown = [fault.within(name).cause for fault in faults[:_MOST_WARNINGS]]
    return Record(match, (*shown, *_more(len(faults) - len(shown), name)))


def read_discreetly(data: bytes, name: str, games: Mapping[str, Game]) -> Reading:
    """Read a record, quoting no secret in any warning or error: the game may yet be mended. Raises RecordError."""
    try:
        match, faults, leftovers = _read(data, name, games)
    except RecordError as error:
        raise RecordError(error.discreet) from None
    faults.sort(key=lambda fault: not _is_slip(fault))
    shown = [fault.within(name).discreet for fault in faults[:_MOST_DISCREET_WARNINGS]]
    return Reading(match, (*shown, *_more(len(faults) - len(shown), name)), leftovers)


def _read(data: bytes, name: str, games: Mapping[str, Game]) -> tuple[Match, list[Fault], Leftovers]:
    warnings: list[Fault] = []
    try:
        record = Fields(parse(data), None, warnings)
        if has_seal(record):
            match, leftovers = _unsealed(record, games)
            return match, warnings, leftovers
        match = _match(record, games)
        leftovers = _leftovers(warnings)
        # A save of the app's own is the game that was played, whatever it has carried along.
        if (slip := next(_grave_slips(record, match), None)) and not _as_saved(data, match, leftovers):
            raise slip
    except Fault as fault:
        # A misspelt `options` shows only later, as an illegal move.
        slips = [warning for warning in warnings if _is_slip(warning) and fault.move][:1]
        errors = [each.within(name) for each in (fault, *slips)]
        raise RecordError(in_turn(each.cause for each in errors), in_turn(each.discreet for each in errors)) from fault
    return match, warnings, leftovers


def _unsealed(file: Fields, games: Mapping[str, Game]) -> tuple[Match, Leftovers]:
    """Read what a seal holds. None of it is quoted or warned of, since it is secret and nobody could mend it."""
    data = contents(file)
    inner: list[Fault] = []
    try:
        match = _match(Fields(parse(data), None, inner), games)
    except Fault as fault:
        raise Fault(None, Phrase("record.seal.unreadable", cause=fault.discreet or fault.cause)) from None
    for key, node in file.entries.items():
        if key in (*_KEYS, *match.rules.chance_keys) and key not in SEALED_KEYS:
            raise Fault(node.line, Phrase("record.seal.outside", key=key))
    file.expect(*SEALED_KEYS)
    return match, _leftovers(inner + file.warnings)


def _unknown_keys(warnings: list[Fault]) -> list[UnknownKey]:
    return [fault for fault in warnings if isinstance(fault, UnknownKey) and fault.place[:-1] != NOWHERE]


def _leftovers(warnings: list[Fault]) -> Leftovers:
    slips_first = sorted(_unknown_keys(warnings), key=lambda fault: not _is_slip(fault))
    return {fault.place: fault.node.as_typed() for fault in slips_first}


def _grave_slips(record: Fields, match: Match) -> Iterator[Fault]:
    """Find the unknown keys that stand for an absent one, misspelt or misplaced. Without them it is another game."""
    for unknown in _unknown_keys(record.warnings):
        key = unknown.key
        at_the_top = len(unknown.place) == 1
        if unknown.node.blank:
            continue
        if at_the_top and key in match.setup.options and key not in record.section("options"):
            yield Fault(unknown.line, Phrase("record.loose_option", key=key))
        elif not at_the_top and key in _KEYS and key not in record:
            yield Fault(unknown.line, Phrase("record.indented_key", key=key))
        elif unknown.instead:
            yield Fault(unknown.line, Phrase("record.missing_by_slip", key=unknown.likely, typed=key))


def _as_saved(data: bytes, match: Match, leftovers: Leftovers) -> bool:
    return decode(data) == write_record(match, leftovers).decode()


def _is_slip(fault: Fault) -> bool:
    return isinstance(fault, UnknownKey) and bool(fault.likely)


def _more(count: int, name: str) -> list[Phrase]:
    return [Fault(None, Phrase("record.more_warnings", count=count)).within(name).cause] if count else []


def _match(record: Fields, games: Mapping[str, Game]) -> Match:
    record.check_format(FORMAT)  # First, since a newer format may differ in anything else.
    game = games[record.choice("game", games)]
    rules = game.rules
    record.expect(*_KEYS, *rules.chance_keys)
    match = _begun(record, game)
    moves = record.items("moves")
    asides = read_asides(record, len(match.seats), len(moves))
    for made in range(len(moves) + 1):
        if made:
            match = _played(match, moves[made - 1])
        for placed in asides.get(made, ()):
            match = _noted(match, placed)
    return match.abandon() if record.flag("abandoned") else match


def _begun(record: Fields, game: Game) -> Match:
    rules = game.rules
    options = record.section("options").entries
    setup = Setup(
        read_players(record, rules.seat_counts, game.rivals),
        {name: node.bare() for name, node in options.items()},
        {key: record.node(key).bare() for key in rules.chance_keys},
        record.choice("voting", Voting, default=Voting.HANDS),
        record.number("bot_seed", 0, 2**64 - 1, default=0),
        _started(record),
        record.flag("practice"),
        _first_try(record),
        _night_round(record),
    )
    try:
        return Match.begin(rules, setup)
    except BadSetup as error:
        if error.key in options:
            raise option_fault(error, options[error.key].line, rules, len(setup.players)) from error
        line = record.entries[error.key].line if error.key in record else None
        raise Fault(line, error.cause, discreet=Phrase("record.impossible", key=error.key)) from error


def option_fault(error: BadSetup, line: int, rules: AnyRules, seats: int) -> Fault:
    """Place the rules' refusal of an option, with the likely option if its name is misspelt."""
    known = tuple(rules.default_options(seats))
    if error.key in known:
        return Fault(line, error.cause, discreet=Phrase("record.impossible", key=error.key))
    if likely := likely_key(error.key, known):
        return Fault(line, Phrase("record.option_slip", cause=error.cause, likely=likely))
    return Fault(line, error.cause, discreet=Phrase("record.discreet.unknown_option", known=known))


def _first_try(record: Fields) -> FirstTry | None:
    if "first_try" not in record:
        return None
    fields = record.section("first_try")
    fields.expect(*FirstTry._fields)
    return FirstTry(fields.number("number", 1, _MOST_MOVES), fields.text("played"))


def _night_round(record: Fields) -> NightRound | None:
    if "night_round" not in record:
        return None
    fields = record.section("night_round")
    fields.expect(*NightRound._fields)
    games = fields.number("games", 1, _MOST_ROUNDS)
    return NightRound(
        night=fields.text("night"),
        number=fields.number("number", 1, games),
        games=games,
        timer=fields.number("timer", 0, _LONGEST_TIMER, default=0),
    )


def _started(record: Fields) -> str:
    typed = plain(record.text("started", "")).upper()
    if not typed:
        return ""
    try:
        moment = datetime.fromisoformat(typed)
    except ValueError as error:
        cause = Phrase("record.bad_time", value=excerpt(typed))
        raise Fault.quoting(record.node("started").line, cause, "value") from error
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


def _noted(match: Match, placed: Placed) -> Match:
    try:
        return match.note(placed.aside)
    except IllegalMove as error:
        raise Fault(placed.line, Phrase("record.resigned_late")) from error
