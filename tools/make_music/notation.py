"""Reads the scores' notation: pitches, chords, and bars that are divided evenly among their signs."""

import re
from typing import NamedTuple

BAR = 4  # Beats.
_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
# Semitones above the root: the third, the fifth, the seventh or sixth, and any colour.
_QUALITIES = {
    "maj7": (4, 7, 11),
    "6": (4, 7, 9),
    "7": (4, 7, 10),
    "7b9": (4, 7, 10, 13),
    "m7": (3, 7, 10),
    "m6": (3, 7, 9),
    "m7b5": (3, 6, 10),
    "dim7": (3, 6, 9),
}


class Step(NamedTuple):
    """A sign, and the beats for which it is held."""

    start: float
    end: float
    sign: str


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    def voiced(self, lowest: int) -> list[int]:
        """Lay the chord within one octave, so that each voice moves little. The root is left to the bass."""
        return sorted(above(lowest, self.root + interval) for interval in self.intervals)

    def degree(self, sign: str, lowest: int) -> int:
        third, fifth, *_ = self.intervals
        return above(lowest, self.root) + {"1": 0, "3": third, "5": fifth, "8": 12}[sign]


def above(lowest: int, note: int) -> int:
    """Move a note by octaves into the octave that starts at `lowest`."""
    return lowest + (note - lowest) % 12


def pitch(name: str) -> int:
    """Give the MIDI number of a note such as `bb4`. Middle C is `c4`."""
    if not (found := re.fullmatch(r"([a-g])([#b]?)(\d)", name)):
        raise ValueError(f"{name!r} is no note")
    letter, accidental, octave = found.groups()
    return 12 * (int(octave) + 1) + _LETTERS[letter] + _ACCIDENTALS[accidental]


def chord(name: str) -> Chord:
    found = re.fullmatch(r"([A-G][#b]?)(.*)", name)
    if not found or found[2] not in _QUALITIES:
        raise ValueError(f"{name!r} is no chord: after its root comes one of {', '.join(_QUALITIES)}")
    return Chord(pitch(f"{found[1].lower()}0") % 12, _QUALITIES[found[2]])


def bars(line: str) -> list[str]:
    return line.split("|")


def steps(measures: list[str]) -> list[Step]:
    """Time the signs of these bars. `-` holds the sign before it, and `.` is a rest."""
    found: list[Step] = []
    for number, bar in enumerate(measures):
        signs = bar.split()
        if len(signs) not in (1, 2, 4, 8):
            raise ValueError(f"the bar {bar.strip()!r} has {len(signs)} signs, and not 1, 2, 4 or 8")
        length = BAR / len(signs)
        for index, sign in enumerate(signs):
            start = number * BAR + index * length
            if sign == "-":
                found[-1] = found[-1]._replace(end=start + length)
            else:
                found.append(Step(start, start + length, sign))
    return [step for step in found if step.sign != "."]
