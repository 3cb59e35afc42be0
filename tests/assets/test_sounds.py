"""The sound files are well formed, gentle, and what tools/make_sounds.py makes."""

import subprocess
import sys
import wave
from array import array
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "assets" / "sounds"
FULL_SCALE = 32767
SECONDS = {
    **dict.fromkeys(("press", "tick"), (0.03, 0.12)),
    **dict.fromkeys(("refuse", "deal", "slide", "flip", "chip", "tile"), (0.1, 0.3)),
    **dict.fromkeys(("vote", "talk", "outburst"), (0.3, 0.6)),
    **dict.fromkeys(("shuffle", "curtain", "reveal", "good", "bad", "sweep", "door"), (0.5, 1)),
    "suspense": (0.85, 0.95),
    **dict.fromkeys(("siren", "ending", "ending-dark"), (1.2, 2.5)),
}
each_sound = pytest.mark.parametrize("name", SECONDS)


def samples(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def peak(signal):
    return max(map(abs, signal))


@pytest.fixture(scope="module")
def remade(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sounds")
    subprocess.run([sys.executable, ROOT / "tools" / "make_sounds.py", folder], check=True)
    return folder


def test_no_sound_is_missing_or_left_over(remade):
    for folder in (FOLDER, remade):
        assert {path.stem for path in folder.glob("*.wav")} == set(SECONDS)


def test_the_set_is_small():
    assert sum(path.stat().st_size for path in FOLDER.glob("*.wav")) < 700_000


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


@each_sound
def test_file_is_what_the_script_makes(name, remade):
    # Platforms' sines differ in the last bit, which can tip a rounding.
    pairs = zip(samples(name), samples(name, remade), strict=True)
    assert max(abs(kept - made) for kept, made in pairs) <= 1
