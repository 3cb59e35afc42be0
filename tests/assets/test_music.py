"""The music's files are what the scores make, quiet, unclipped and seamless. Nothing here needs FluidSynth."""

import json
from functools import cache
from itertools import pairwise

import numpy as np
import pygame
import pytest

from tools.make_music import notation
from tools.make_music.arranging import pieces
from tools.make_music.digest import DIGESTS, FOLDER, digest

RATE = 22050
PIECES = {piece.name: piece for piece in pieces()}
STINGS = [name for name, piece in PIECES.items() if piece.intensity is None]
LOOPS = [name for name in PIECES if name not in STINGS]


@cache
def decoded(name):
    """The samples as the app's own decoder gives them."""
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    try:
        return np.frombuffer(pygame.mixer.Sound(FOLDER / f"{name}.ogg").get_raw(), np.int16)
    finally:
        pygame.mixer.quit()


@pytest.fixture(autouse=True, scope="module")
def forget_the_samples():
    yield
    decoded.cache_clear()


def samples(name):
    return decoded(name) / np.float32(32768)


def decibels(signal):
    return 10 * np.log10(np.mean(np.square(signal)) + 1e-12)


def seam_stands_out(signal, bars):
    """Tell whether the join has a sharper click than the seconds around it, or a deeper dip than any other bar line."""
    bends = np.abs(np.diff(np.concatenate([signal[-RATE:], signal[:RATE]]), 2))
    click = bends[RATE - 3 : RATE + 1].max() > max(bends[: RATE - 3].max(), bends[RATE + 1 :].max())
    seam, *others = (min(decibels(bar[:100]), decibels(before[-100:])) for before, bar in joins(signal, bars))
    return click or seam < min(others)


def joins(signal, count):
    bars = [signal[len(signal) * bar // count : len(signal) * (bar + 1) // count] for bar in range(count)]
    return pairwise([bars[-1], *bars])


def test_the_files_were_made_from_the_scores_as_they_stand():
    assert {path.stem for path in FOLDER.glob("*.ogg")} == set(PIECES)
    made = json.loads(DIGESTS.read_text("utf-8"))
    assert {name: digest(piece) for name, piece in PIECES.items()} == made, "run python -m tools.make_music"


@pytest.mark.parametrize("name", PIECES)
def test_nothing_comes_near_clipping(name):
    assert 0.1 < np.abs(samples(name)).max() < 10 ** (-3 / 20)


@pytest.mark.parametrize("name", LOOPS)
def test_a_theme_is_quiet_and_even(name):
    signal = samples(name)
    assert -27 < decibels(signal) < -23
    phrases = [decibels(phrase) for phrase in np.array_split(signal, len(signal) // (4 * RATE))]
    assert decibels(signal) - 8 < min(phrases) and max(phrases) < decibels(signal) + 4


@pytest.mark.parametrize("name", LOOPS)
def test_each_intensity_lasts_its_whole_form_to_the_sample_so_that_none_drifts(name):
    assert len(decoded(name)) == round(PIECES[name].seconds * RATE)
    assert 150 < PIECES[name].seconds < 180  # Longer would pass the memory's target.


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_or_gap_at_its_seam(name):
    signal = samples(name)
    bars = PIECES[name].beats // notation.BAR
    assert not seam_stands_out(signal, bars)
    assert seam_stands_out(np.append(signal[:-100], np.zeros(100)), bars)
    assert seam_stands_out(signal + np.linspace(0, 0.3, len(signal)), bars)


@pytest.mark.parametrize("name", STINGS)
def test_a_sting_is_short_starts_at_once_and_dies_away(name):
    signal = samples(name)
    assert 1 < len(signal) / RATE < 6 and -28 < decibels(signal) < -20
    assert decibels(signal[: RATE // 5]) > -40 and decibels(signal[-200:]) < -70


@pytest.mark.parametrize("name", PIECES)
def test_every_part_has_notes_that_an_instrument_can_play(name):
    for part in PIECES[name].parts:
        assert part.notes and all(28 <= note.pitch <= 84 and note.start < note.end for note in part.notes)


def test_a_bar_is_divided_evenly_and_a_note_is_held_across_its_line():
    assert notation.steps(notation.bars("c4 - . e4 | - g4")) == [(0, 2, "c4"), (3, 6, "e4"), (6, 8, "g4")]
    assert [notation.pitch(name) for name in ("c4", "bb4", "f#2")] == [60, 70, 42]
    assert notation.chord("Bbm6").voiced(60) == [61, 65, 67]


@pytest.mark.parametrize(
    ("read", "text"), [(notation.pitch, "h4"), (notation.chord, "Cx"), (lambda bar: notation.steps([bar]), "c4 - -")]
)
def test_a_slip_in_a_score_is_named(read, text):
    with pytest.raises(ValueError, match=text):
        read(text)
