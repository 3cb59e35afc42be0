"""The sound files are well formed, gentle, and what tools/make_sounds.py makes."""

import math
import runpy
import wave
from array import array
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "assets" / "sounds"
SCRIPT = runpy.run_path(str(ROOT / "tools" / "make_sounds.py"))
LOOPS = ("ambience-getaway", "ambience-mayday")
FULL_SCALE = 32767
SECONDS = {
    **dict.fromkeys(("press", "tick"), (0.03, 0.12)),
    **dict.fromkeys(("refuse", "deal", "slide", "flip", "chip", "tile"), (0.1, 0.3)),
    **dict.fromkeys(("vote", "talk", "outburst", "punch"), (0.3, 0.6)),
    **dict.fromkeys(("shuffle", "curtain", "reveal", "good", "bad", "sweep", "door"), (0.5, 1)),
    **dict.fromkeys(("shutter", "divider"), (0.5, 0.8)),
    "suspense": (0.85, 0.95),
    **dict.fromkeys(("siren", "ending", "alarm"), (1.2, 2.5)),
}
each_sound = pytest.mark.parametrize("name", SECONDS)
each_loop = pytest.mark.parametrize("name", LOOPS)


@cache
def samples(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        frames = file.readframes(file.getnframes())
        return array("h", frames if file.getsampwidth() == 2 else [(value - 128) * 256 for value in frames])


def decibels(signal):
    return 20 * math.log10(math.hypot(*signal) / math.sqrt(len(signal)) / FULL_SCALE)


def peak(signal):
    return max(map(abs, signal))


def test_no_sound_is_missing_or_left_over():
    assert {path.stem for path in FOLDER.glob("*.wav")} == {*SECONDS, *LOOPS} == {*SCRIPT["SOUNDS"], *SCRIPT["LOOPS"]}


def test_the_set_is_small():
    size = {path.stem: path.stat().st_size for path in FOLDER.glob("*.wav")}
    assert sum(size[name] for name in SECONDS) < 850_000
    assert max(size[name] for name in LOOPS) <= 300_000


@each_sound
def test_format_and_length(name):
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22050)
        shortest, longest = SECONDS[name]
        assert shortest <= file.getnframes() / file.getframerate() <= longest


@each_sound
def test_audible_with_six_decibels_to_spare(name):
    assert FULL_SCALE / 32 < peak(samples(name)) <= FULL_SCALE / 2


def test_press_is_by_far_the_quietest():
    others = min(peak(samples(name)) for name in SECONDS if name != "press")
    assert peak(samples("press")) <= others / 2


@each_sound
def test_ends_are_silent_and_eased(name):
    signal = samples(name)
    assert not any(signal[:22]) and not any(signal[-22:])
    # Padding alone would hide a click, so look at the edges of the sound itself.
    sounding = [value for value in signal if value]
    assert peak(sounding[:2] + sounding[-20:]) < peak(signal) / 50


@each_sound
def test_no_constant_offset(name):
    signal = samples(name)
    assert abs(sum(signal) / len(signal)) < peak(signal) / 100


@each_loop
def test_loop_is_quiet_and_always_has_treble_to_mask_a_click(name):
    signal = samples(name)
    assert -36 < decibels(signal) < -28
    for start in range(0, len(signal) - 1000, 5000):
        # The differences between samples are a high-pass filter.
        assert decibels([after - before for before, after in pairwise(signal[start : start + 1000])]) > -42


@each_loop
def test_loop_has_no_jump_or_gap_at_its_seam(name):
    signal = samples(name)
    assert abs(signal[0] - signal[-1]) <= max(abs(after - before) for before, after in pairwise(signal[:200]))
    for end in (signal[:1000], signal[-1000:]):
        assert decibels(end) == pytest.approx(decibels(signal), abs=3)


def test_files_were_made_by_the_script_as_it_stands():
    assert SCRIPT["digest"](FOLDER) == SCRIPT["DIGEST"].read_text("utf-8").strip(), "run tools/make_sounds.py"


@pytest.mark.parametrize("name", ["press", "flip", "punch"])
def test_script_makes_the_same_sound_every_time(name):
    # Platforms' sines differ in the last bit, which can tip a rounding.
    pairs = zip(samples(name), SCRIPT["render"](name), strict=True)
    assert max(abs(kept - made) for kept, made in pairs) <= 1
