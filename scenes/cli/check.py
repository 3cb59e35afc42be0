"""`hotseat check`: replay records and say where each stands."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from assets.phrases import Phrase
from game.catalogue import GAMES
from game.core.match import Match
from game.core.model import TABLE, Mode, Move
from game.records import RecordError, read_record
from game.records.errors import printable
from game.records.reader import read_bytes
from game.records.sealed import is_sealed
from scenes.cli.console import say, warn


class Loaded(NamedTuple):
    """Of a `sealed` match, a command tells only what the table knows."""

    match: Match
    sealed: bool


def check(files: Iterable[str], as_json: bool) -> int:
    status = 0
    for file in files:
        try:
            match, sealed = load(file)
        except RecordError as error:
            status = 1
            if as_json:
                say(json.dumps({"file": file, "error": str(error)}))
            else:
                warn(error.cause)
        else:
            say(json.dumps({"file": file, **_facts(match, sealed)}) if as_json else _summary(file, match))
            if sealed:
                warn(sealed_notice(file))
    return status


def load(file: str) -> Loaded:
    """Prints the record's warnings. Raises RecordError."""
    name = str(Path(file))
    data = read_bytes(Path(file), name)
    match, warnings = read_record(data, name, GAMES)
    for warning in warnings:
        warn(Phrase("cli.warning", warning=warning))
    return Loaded(match, not match.closed and is_sealed(data))


def sealed_notice(file: str) -> Phrase:
    return Phrase("cli.sealed", file=printable(file))


def warn_about(file: Path) -> None:
    """Print the warnings of a record that the app is about to open. A fault is the app's to tell, in its window."""
    with suppress(RecordError, OSError):
        if file.is_file():  # A pipe can be read only once.
            load(str(file))


def _facts(match: Match, sealed: bool) -> dict[str, object]:
    winner, reason = match.outcome or (None, None)
    return {
        "game": match.rules.id,
        "players": [player.name for player in match.setup.players],
        "moves": len(match.moves),
        "to_move": match.decision.seat if match.decision else None,
        "legal": sorted(set(map(str, _legal_in_the_open(match) if sealed else match.legal))),
        "winner": winner,
        "reason": reason,
        "abandoned": match.abandoned,
        **({"sealed": True} if sealed else {}),
    }


def _legal_in_the_open(match: Match) -> tuple[Move, ...]:
    if not match.decision or match.decision.mode is Mode.PRIVATE:
        return ()
    view = match.view(TABLE)
    return match.rules.legal(view.table, view.known)


def _summary(file: str, match: Match) -> Phrase:
    """Public facts only."""
    names = tuple(player.name for player in match.setup.players)
    if match.outcome:
        state = Phrase("cli.check.won", winner=match.outcome.winner, reason=match.outcome.reason)
    elif match.decision and not match.abandoned:
        seat = match.decision.seat
        state = Phrase("cli.check.to_move", name=names[seat - 1], seat=seat, kind=match.decision.kind)
    else:
        state = Phrase("cli.check.abandoned")
    moves = Phrase("cli.check.moves", count=len(match.moves))
    return Phrase("cli.check.line", file=printable(file), game=match.rules.id, players=names, moves=moves, state=state)
