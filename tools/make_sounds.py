"""Synthesise the sound effects and the looping ambiences: `python tools/make_sounds.py [FOLDER]`."""

import argparse
import hashlib
import math
import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

RATE = 22050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
# Says which script made which files, so that the tests need not make them all again.
DIGEST = Path(__file__).with_suffix(".sha256")
LOOP_SECONDS = 13.5
LOOP_SAMPLES = round(LOOP_SECONDS * RATE)

Signal = list[float]
Curve = Callable[[float], float]  # of the share of the sound that has passed, 0 to 1
Partials = Sequence[tuple[float, float]]  # (multiple of the pitch, level)

WOOD: Partials = ((1, 1), (2.76, 0.3), (5.4, 0.08))
MARIMBA: Partials = ((1, 1), (2, 0.1), (4, 0.22))
BELL: Partials = ((1, 1), (2, 0.35), (3, 0.12), (4.2, 0.05))
DRUM: Partials = ((1, 1), (1.5, 0.6), (2, 0.4), (2.44, 0.2), (2.9, 0.12))
HORN: Partials = ((1, 1), (2, 0.6), (3, 0.38), (4, 0.2), (5, 0.1), (6, 0.05))
REED: Partials = ((1, 1), (2, 0.2), (3, 0.3), (5, 0.08))
# MIDI note numbers
C3 = 48
C4 = 60
C5 = 72


def hertz(note: int) -> float:
    return 440 * math.pow(2, (note - 69) / 12)


def shaped(signal: Signal, level: Curve) -> Signal:
    return [value * level(i / len(signal)) for i, value in enumerate(signal)]


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Ease both ends to zero, since a sudden edge is heard as a click."""

    def ease(samples: int, seconds: float) -> float:
        return math.sin(math.pi / 2 * min(1, samples / (seconds * RATE))) ** 2

    last = len(signal) - 1
    return [value * ease(i, attack) * ease(last - i, release) for i, value in enumerate(signal)]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up parts given as (start in seconds, level, signal)."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, level, signal in parts:
        for i, value in enumerate(signal, round(start * RATE)):
            total[i] += level * value
    return total


def tone(seconds: float, pitch: Curve, partials: Partials, decay: float = 0) -> Signal:
    """Sum sine partials. Higher ones die sooner, as they do in anything struck."""
    count = round(seconds * RATE)
    signal = []
    phase = 0.0
    for i in range(count):
        frequency = pitch(i / count)
        phase += math.tau * frequency / RATE
        signal.append(
            sum(
                level * math.sin(phase * ratio) * math.exp(-decay * math.sqrt(ratio) * i / count)
                for ratio, level in partials
                if frequency * ratio < 0.45 * RATE
            )
        )
    return signal


def strike(seconds: float, pitch: float, partials: Partials) -> Signal:
    return faded(tone(seconds, lambda _: pitch, partials, decay=5), 0.002, seconds / 4)


def horn(seconds: float, note: int, partials: Partials = HORN) -> Signal:
    def pitch(at: float) -> float:
        return hertz(note) * (1 + 0.004 * at * math.sin(math.tau * 5.5 * at * seconds))

    return faded(tone(seconds, pitch, partials, decay=0.8), 0.02, seconds * 0.45)


def noise(rng: Random, seconds: float, centre: Curve) -> Signal:
    """Pass white noise through a moving band-pass filter, then dull its hiss."""
    count = round(seconds * RATE)
    signal = []
    low = 0.0
    band = 0.0
    dull = 0.0
    for i in range(count):
        step = 2 * math.sin(math.pi * centre(i / count) / RATE)
        low += step * band
        band += step * (rng.uniform(-1, 1) - low - 0.8 * band)
        dull += 0.45 * (band - dull)
        signal.append(dull)
    peak = max(map(abs, signal))
    return [value / peak for value in signal]


def swish(rng: Random, seconds: float, start: float, end: float) -> Signal:
    air = noise(rng, seconds, lambda at: start + (end - start) * at)
    return faded(air, seconds * 0.4, seconds * 0.6)


def snap(rng: Random, seconds: float, centre: float) -> Signal:
    burst = shaped(noise(rng, seconds, lambda _: centre), lambda at: math.exp(-5 * at))
    return faded(burst, 0.001, seconds / 4)


def knock(rng: Random, seconds: float, pitch: float) -> Signal:
    return mix((0, 1, strike(seconds, pitch, WOOD)), (0, 0.5, snap(rng, 0.02, 1800)))


def arpeggio(notes: Sequence[int], gap: float, ring: float, partials: Partials) -> Signal:
    return mix(*((i * gap, 1, strike(ring, hertz(n), partials)) for i, n in enumerate(notes)))


def chord(seconds: float, notes: Sequence[int]) -> Signal:
    return mix(*((i * 0.006, 1 / len(notes), horn(seconds, n)) for i, n in enumerate(notes)))


def room(signal: Signal) -> Signal:
    """Add a few faint echoes, so that tunes do not sound dry."""
    return mix((0, 1, signal), (0.037, 0.18, signal), (0.071, 0.11, signal), (0.113, 0.06, signal))


def press(rng: Random) -> Signal:
    return knock(rng, 0.055, 620)


def refuse(_: Random) -> Signal:
    return mix((0, 1, horn(0.09, C4 - 2, REED)), (0.11, 1, horn(0.13, C4 - 5, REED)))


def deal(rng: Random) -> Signal:
    return mix((0, 0.7, swish(rng, 0.11, start=2600, end=1500)), (0.085, 1, snap(rng, 0.06, 700)))


def slide(rng: Random) -> Signal:
    return swish(rng, 0.24, start=900, end=1700)


def flip(rng: Random) -> Signal:
    return mix(
        (0, 0.5, swish(rng, 0.08, start=1100, end=2800)),
        (0.07, 1, snap(rng, 0.05, 1900)),
        (0.072, 0.35, strike(0.07, 260, WOOD)),
    )


def shuffle(rng: Random) -> Signal:
    riffle = [
        (0.44 * (i / 20) ** 0.8, rng.uniform(0.5, 1), snap(rng, 0.03, rng.uniform(1400, 2600))) for i in range(20)
    ]
    return mix(*riffle, (0.42, 0.4, swish(rng, 0.16, start=1800, end=900)), (0.59, 0.5, knock(rng, 0.08, 240)))


def chip(rng: Random) -> Signal:
    bounces = ((0, 1, 1850), (0.055, 0.5, 2100), (0.09, 0.2, 1980))
    return mix(*((start, level, knock(rng, 0.06, pitch)) for start, level, pitch in bounces))


def tile(rng: Random) -> Signal:
    return mix((0, 1, knock(rng, 0.12, 390)), (0.03, 0.25, knock(rng, 0.06, 540)))


def curtain(rng: Random) -> Signal:
    folds = shaped(swish(rng, 0.65, start=850, end=350), lambda at: 1 + 0.25 * math.sin(math.tau * 5 * at))
    return mix((0, 1, folds), (0.03, 0.15, swish(rng, 0.45, start=2400, end=1500)))


def tick(_: Random) -> Signal:
    return strike(0.09, hertz(C5 + 7), WOOD)


def vote(rng: Random) -> Signal:
    tokens = [
        (0.08 + 0.019 * i + rng.uniform(0, 0.01), 0.9**i, knock(rng, 0.1, rng.uniform(380, 820))) for i in range(7)
    ]
    return mix((0, 0.5, swish(rng, 0.11, start=900, end=2200)), (0.08, 0.8, strike(0.24, 165, DRUM)), *tokens)


def suspense(rng: Random) -> Signal:
    def beat() -> Signal:
        return mix((0, 0.6, strike(0.1, 196, DRUM)), (0, 1, snap(rng, 0.1, 1500)))

    return mix(*((i * 0.04, (0.2 + i / 25) * (1 - i % 2 * 0.2), beat()) for i in range(21)))


def reveal(rng: Random) -> Signal:
    # Open fifths are neither major nor minor: the sound does not tell what was revealed.
    chime = arpeggio((C5, C5 + 7, C5 + 12), gap=0.018, ring=0.6, partials=BELL)
    return room(mix((0, 1, chime), (0, 0.8, knock(rng, 0.2, hertz(C4)))))


def good(_: Random) -> Signal:
    return room(arpeggio((C5, C5 + 4, C5 + 7, C5 + 12), gap=0.07, ring=0.42, partials=MARIMBA))


def bad(_: Random) -> Signal:
    return room(mix((0, 1, chord(0.19, (C4 + 3, C4))), (0.18, 1, chord(0.42, (C4, C4 - 3)))))


def sweep(rng: Random) -> Signal:
    def arc(at: float) -> float:
        return math.sin(math.pi * at)

    hum = faded(tone(0.85, lambda at: 165 + 55 * arc(at), HORN), 0.3, 0.45)
    beam = faded(noise(rng, 0.85, lambda at: 450 + 1300 * arc(at)), 0.4, 0.45)
    return mix((0, 0.5, knock(rng, 0.1, 220)), (0.03, 0.25, hum), (0.03, 1, beam))


def door(rng: Random) -> Signal:
    return mix(
        (0, 0.6, knock(rng, 0.05, 950)),
        (0.08, 0.8, knock(rng, 0.08, 560)),
        (0.12, 0.6, swish(rng, 0.44, start=1500, end=500)),
        (0.5, 0.7, strike(0.26, 130, DRUM)),
    )


def outburst(rng: Random) -> Signal:
    return mix(
        (0, 0.6, strike(0.3, hertz(C3), DRUM)),
        (0, 0.6, snap(rng, 0.25, 1300)),
        (0, 1, chord(0.13, (C4, C4 + 6))),
        (0.14, 1.3, chord(0.42, (C4 + 1, C4 + 7, C4 + 13))),
    )


def siren(_: Random) -> Signal:
    wail = tone(1.3, lambda at: 660 - 130 * math.cos(math.tau * 2 * at), REED)
    return room(faded(wail, 0.15, 0.5))


def talk(_: Random) -> Signal:
    def syllable(seconds: float, pitch: float, bend: float) -> Signal:
        return faded(tone(seconds, lambda at: pitch * (1 + bend * at), HORN, decay=1.5), 0.015, 0.05)

    return mix(
        (0, 0.9, syllable(0.1, 330, 0.1)),
        (0.12, 0.7, syllable(0.09, 294, -0.08)),
        (0.23, 1, syllable(0.17, 349, 0.26)),
    )


def ending(_: Random) -> Signal:
    call = ((0, 0.13, C4 + 7), (0.14, 0.13, C5), (0.28, 0.13, C5 + 4), (0.42, 0.24, C5 + 7))
    fanfare = mix(
        *((start, 0.45, horn(seconds, note)) for start, seconds, note in call),
        (0.42, 0.5, chord(0.24, (C4 + 7, C4 + 11))),
        (0.68, 0.45, horn(0.13, C5 + 2)),
        (0.82, 1.5, chord(1.05, (C4, C4 + 7, C5, C5 + 4, C5 + 7))),
        (0.82, 0.35, strike(0.7, hertz(C3), DRUM)),
        (0.86, 0.16, arpeggio((C5 + 12, C5 + 16, C5 + 19, C5 + 24), gap=0.08, ring=0.7, partials=BELL)),
    )
    return room(fanfare)


def alarm(rng: Random) -> Signal:
    whoop = faded(tone(0.36, lambda at: 420 + 480 * at**0.7, HORN), 0.015, 0.07)
    return room(
        mix(
            (0, 1.1, strike(0.9, 82, DRUM)),
            (0, 0.7, snap(rng, 0.4, 900)),
            (0, 0.9, chord(1.5, (C3, C3 + 6, C4 + 1))),
            *((0.1 + 0.44 * i, 0.55, whoop) for i in range(3)),
        )
    )


def shutter(rng: Random) -> Signal:
    slats = [
        (0.48 * (i / 15) ** 0.8, rng.uniform(0.3, 0.55), knock(rng, 0.05, rng.uniform(700, 1100))) for i in range(15)
    ]
    return mix(
        (0, 0.4, swish(rng, 0.52, start=500, end=1100)),
        *slats,
        (0.5, 1, strike(0.25, 110, DRUM)),
        (0.5, 0.6, snap(rng, 0.16, 1400)),
    )


def divider(rng: Random) -> Signal:
    rings = [(0.04 + 0.034 * i, 0.2, strike(0.06, rng.uniform(2300, 3200), WOOD)) for i in range(11)]
    return mix((0, 1, swish(rng, 0.55, start=700, end=1500)), *rings, (0.45, 0.4, knock(rng, 0.1, 480)))


def punch(rng: Random) -> Signal:
    thud = faded(tone(0.24, lambda at: 190 - 120 * math.sqrt(at), DRUM, decay=5), 0.002, 0.06)
    return mix((0, 0.3, swish(rng, 0.11, start=600, end=2000)), (0.09, 1, thud), (0.09, 1.2, snap(rng, 0.09, 1200)))


def looped_noise(rng: Random, cutoff: float) -> Signal:
    """Low-pass white noise to a level (RMS) of 1. The filter warms up on the loop's end, which leaves no seam."""
    white = [rng.uniform(-1, 1) for _ in range(LOOP_SAMPLES)]
    mean = sum(white) / LOOP_SAMPLES
    step = 1 - math.exp(-math.tau * cutoff / RATE)
    signal = []
    low = 0.0
    for value in white[-RATE:] + white:
        low += step * (value - mean - low)
        signal.append(low)
    level = math.sqrt(sum(value * value for value in signal) / len(signal))
    return [value / level for value in signal[RATE:]]


def looped_hum(pitch: float) -> Signal:
    """Hold the nearest pitch that fits the loop a whole number of times."""
    cycles = round(pitch * LOOP_SECONDS)
    return tone(LOOP_SECONDS, lambda _: cycles / LOOP_SECONDS, HORN[:3])


def ambience_getaway(rng: Random) -> Signal:
    def distant_siren(seconds: float, pitch: float, wails: float) -> Signal:
        wail = tone(seconds, lambda at: pitch * (1 - 0.2 * math.cos(math.tau * wails * at) - 0.06 * at), REED[:2])
        return room(faded(wail, seconds / 2, seconds / 2))

    def radio(seconds: float) -> Signal:
        static = shaped(noise(rng, seconds, lambda _: 1900), lambda at: 0.6 + 0.4 * math.sin(40 * seconds * at**1.3))
        crackle = [(rng.uniform(0, seconds), 0.6, snap(rng, 0.012, 2800)) for _ in range(round(14 * seconds))]
        return mix((0, 1, faded(static, 0.02, 0.04)), *crackle, (seconds, 0.3, strike(0.09, 1250, REED)))

    return mix(
        (0, 1, shaped(looped_noise(rng, 160), lambda at: 1 + 0.2 * math.sin(math.tau * 2 * at))),
        (0, 0.7, looped_noise(rng, 3500)),
        (0.6, 0.5, distant_siren(6, 720, 2.5)),
        (8.4, 0.28, distant_siren(4.6, 880, 5)),
        (5.6, 1.4, swish(rng, 3.4, start=700, end=350)),  # A passing car.
        (7.1, 2, radio(0.7)),
        (11.4, 1.6, radio(0.35)),
    )


def ambience_mayday(rng: Random) -> Signal:
    return mix(
        (0, 1, looped_noise(rng, 220)),
        (0, 0.7, shaped(looped_noise(rng, 3000), lambda at: 1 + 0.06 * math.sin(math.tau * at))),
        # Two engines a little out of step, which beat slowly.
        (0, 0.4, looped_hum(92)),
        (0, 0.2, looped_hum(92.3)),
        (0, 0.04, looped_hum(620)),
    )


# Each sound's peak in dBFS. The more often one is heard, the quieter it is.
SOUNDS: dict[str, tuple[Callable[[Random], Signal], float]] = {
    "press": (press, -26),
    "refuse": (refuse, -19),
    "deal": (deal, -16),
    "slide": (slide, -19),
    "flip": (flip, -14),
    "shuffle": (shuffle, -14),
    "chip": (chip, -16),
    "tile": (tile, -13),
    "curtain": (curtain, -16),
    "tick": (tick, -16),
    "vote": (vote, -10),
    "suspense": (suspense, -12),
    "reveal": (reveal, -11),
    "good": (good, -11),
    "bad": (bad, -12),
    "sweep": (sweep, -14),
    "door": (door, -11),
    "outburst": (outburst, -9),
    "siren": (siren, -17),
    "talk": (talk, -17),
    "ending": (ending, -7),
    "alarm": (alarm, -7),
    "shutter": (shutter, -11),
    "divider": (divider, -15),
    "punch": (punch, -9),
}
LOOPS: dict[str, tuple[Callable[[Random], Signal], float]] = {
    "ambience-getaway": (ambience_getaway, -18),
    "ambience-mayday": (ambience_mayday, -18),
}


def render(name: str) -> list[int]:
    """Make one sound's 16-bit samples. Its name is its seed, so no sound depends on another."""
    recipe, decibels = (SOUNDS | LOOPS)[name]
    signal = recipe(Random(name))
    gain = 32767 * math.pow(10, decibels / 20) / max(map(abs, signal))
    silence = [] if name in LOOPS else [0] * (RATE // 500)
    return silence + [round(value * gain) for value in signal] + silence


def write_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in SOUNDS | LOOPS:
        samples = render(name)
        if name in LOOPS:
            # Eight bits allow twice the length, and their hiss is lost in the loop's own.
            width = 1
            frames = bytes(128 + round(value / 256) for value in samples)
        else:
            width = 2
            frames = struct.pack(f"{len(samples)}h", *samples)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, width, RATE, len(samples), "NONE", ""))
            file.writeframes(frames)


def digest(folder: Path) -> str:
    """Hash this script together with the folder's sounds."""
    sounds = (path.read_bytes() for path in sorted(folder.glob("*.wav"), key=lambda path: path.name))
    return hashlib.sha256(Path(__file__).read_text("utf-8").encode() + b"".join(sounds)).hexdigest()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    target = parser.parse_args().folder
    write_all(target)
    if target.resolve() == FOLDER:
        DIGEST.write_text(f"{digest(FOLDER)}\n", "utf-8")
