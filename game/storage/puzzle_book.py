"""Which puzzles are done, which no record can tell.

The file is a line of JSON for each result, with its own format version, and only ever gains lines. So damage costs
only the lines that it touches, a line that cannot be read is kept as it is, and no clock is involved.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.disk import atomic_write, exclusive

FORMAT = 1
EVERYONE = ""  # The player of a puzzle that is solved by whoever is at the computer.


class Result(NamedTuple):
    player: str
    puzzle: str
    solved: bool  # If not, its answer was shown.


class PuzzleBook:
    def __init__(self, home: Path) -> None:
        self._path = home / "puzzles.jsonl"
        self._unsaved: list[Result] = []
        self._results: set[Result] = set()
        with suppress(OSError):
            self._results = _results(self._lines())

    def solved(self, puzzle: str, player: str = EVERYONE) -> bool:
        return Result(player, puzzle, solved=True) in self._results

    def done(self, puzzle: str) -> bool:
        """Tell whether it was solved, or its answer shown."""
        return self.solved(puzzle) or Result(EVERYONE, puzzle, solved=False) in self._results

    def add(self, result: Result) -> None:
        """Note a result. Raises OSError, and then it still counts here and is saved with the next."""
        self._results.add(result)
        self._unsaved.append(result)
        with exclusive(self._path.parent):
            lines = self._lines()  # Again, since another copy of the app may have added some.
            saved = _results(lines)
            lines += [_line(each) for each in dict.fromkeys(self._unsaved) if each not in saved]
            atomic_write(self._path, b"".join(line + b"\n" for line in lines))
        self._results |= saved
        self._unsaved.clear()

    def _lines(self) -> list[bytes]:
        try:
            return self._path.read_bytes().splitlines()
        except FileNotFoundError:
            return []


def _line(result: Result) -> bytes:
    return json.dumps({"format": FORMAT, **result._asdict()}).encode()


def _results(lines: list[bytes]) -> set[Result]:
    results = set()
    for line in lines:
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"format": version, "player": str(player), "puzzle": str(puzzle), "solved": bool(solved)}:
                    if version == FORMAT:
                        results.add(Result(player, puzzle, solved))
    return results
