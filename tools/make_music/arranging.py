"""Turns a score into the notes of each part of each file."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from .notation import BAR, Step, above, bars, chord, pitch, steps

SCORES = Path(__file__).with_name("scores")
# General MIDI's numbers, from 0.
_INSTRUMENTS = {
    "piano": 0,
    "electric piano": 4,
    "vibraphone": 11,
    "bells": 14,
    "nylon guitar": 24,
    "jazz guitar": 26,
    "muted guitar": 28,
    "double bass": 32,
    "tremolo strings": 44,
    "pizzicato": 45,
    "timpani": 47,
    "strings": 49,
    "trumpet": 56,
    "trombone": 57,
    "muted trumpet": 59,
    "horn": 60,
    "brass": 61,
    "tenor sax": 66,
    "clarinet": 71,
    "flute": 73,
}
_BRUSH_KIT = 40
_DRUMS = {
    "kick": 36,
    "side stick": 37,
    "brush tap": 38,
    "low tom": 41,
    "pedal hi-hat": 44,
    "crash": 49,
    "ride": 51,
    "shaker": 69,
    "wood block": 76,
}
_USUAL_FORCE = 78
_SOFT = 0.7  # Of a drum's `o`, against its `x`.

Data = Mapping[str, Any]


class Note(NamedTuple):
    start: float  # In beats.
    end: float
    pitch: int
    force: float = 1


class Part(NamedTuple):
    program: int
    drum: bool
    force: int  # MIDI's velocity, which colours the tone.
    level: float  # Decibels against the other parts, while it sounds.
    notes: tuple[Note, ...]


class Piece(NamedTuple):
    """One file: a sting, or one intensity of a theme."""

    name: str
    tempo: int
    swing: float  # The share of a beat that its first eighth takes.
    parts: list[Part]
    intensity: int | None = None
    beats: int = 0  # Of a theme's loop.

    @property
    def seconds(self) -> float:
        return self.beats * 60 / self.tempo


def pieces() -> Iterator[Piece]:
    for path in sorted(SCORES.glob("*.yaml")):
        score = yaml.safe_load(path.read_text("utf-8"))
        yield from _stings(score) if path.stem == "stings" else _intensities(path.stem, score)


def _stings(scores: Data) -> Iterator[Piece]:
    for name, score in scores.items():
        parts = [_part(part, _written(part, steps(bars(part["notes"])))) for part in score["parts"]]
        yield Piece(name, score["tempo"], score.get("swing", 0.5), parts)


def _intensities(theme: str, score: Data) -> Iterator[Piece]:
    form = [(chorus, score["sections"][name]) for chorus, names in score["form"].items() for name in names]
    beats = BAR * sum(_length(section) for _, section in form)
    for intensity, band in enumerate(score["intensities"]):
        parts = [_part(part, _through(form, part)) for part in band]
        yield Piece(f"{theme}-{intensity}", score["tempo"], score.get("swing", 0.5), parts, intensity, beats)


def _part(part: Data, notes: Iterator[Note]) -> Part:
    drum = "drum" in part
    program = _BRUSH_KIT if drum else _INSTRUMENTS[part["instrument"]]
    return Part(program, drum, force=part.get("force", _USUAL_FORCE), level=part["level"], notes=tuple(notes))


def _length(section: Data) -> int:
    lengths = {name: len(bars(line)) for name, line in section.items()}
    if len(set(lengths.values())) > 1:
        raise ValueError(f"the lines of the section {section['chords']!r} differ in length: {lengths}")
    return lengths["chords"]


def _through(form: list[tuple[str, Data]], part: Data) -> Iterator[Note]:
    """Play a part through the whole form."""
    offset = 0
    for chorus, section in form:
        if chorus in part.get("in", [chorus]):
            for note in _in_section(section, part):
                yield note._replace(start=note.start + offset, end=note.end + offset)
        offset += BAR * _length(section)


def _in_section(section: Data, part: Data) -> Iterator[Note]:
    if "line" in part:
        return _written(part, steps(bars(section.get(part["line"], "."))))
    pattern = steps(list(islice(cycle(bars(part["pattern"])), _length(section))))
    if "drum" in part:
        return _written(part, pattern)
    changes = steps(bars(section[part.get("chords", "chords")]))
    return _accompaniment(pattern, changes, pitch(part["from"]))


def _written(part: Data, line: list[Step]) -> Iterator[Note]:
    for start, end, sign in line:
        if "drum" in part:
            yield Note(start, end, _DRUMS[part["drum"]], {"x": 1, "o": _SOFT}[sign])
        else:
            yield from (Note(start, end, pitch(name) + 12 * part.get("octave", 0)) for name in sign.split("+"))


def _accompaniment(pattern: list[Step], changes: list[Step], lowest: int) -> Iterator[Note]:
    """Fit a pattern to the chords. A sign that is held into a new chord is struck again."""
    for step in pattern:
        for change, following in zip(changes, [*changes[1:], changes[-1]], strict=True):
            start = max(step.start, change.start)
            end = min(step.end, change.end)
            if start >= end:
                continue
            harmony = chord(change.sign)
            if step.sign == "x":
                pitches = harmony.voiced(lowest)
            elif step.sign == ">" and following is not change:
                pitches = [above(lowest, chord(following.sign).root) - 1]
            elif step.sign == ">":  # The next section's chord is not known here.
                pitches = [harmony.degree("5", lowest)]
            else:
                pitches = [harmony.degree("1" if start == change.start else step.sign, lowest)]
            yield from (Note(start, end, each) for each in pitches)
