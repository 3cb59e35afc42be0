"""Plays each part through FluidSynth, balances the parts by measurement, and encodes the mix."""

import subprocess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import mido
import numpy as np
from numpy.typing import NDArray

from .arranging import Part, Piece

_RATE = 22050  # The app's mixer's.
_SYNTH_RATE = 2 * _RATE  # FluidSynth would fold the cymbals' treble down at the lower rate.
_TICKS = 480  # To a beat.
_DRUM_CHANNEL = 9
_RING = 1.5  # Seconds for which the last notes die away.
# Decibels of full scale.
_THEME_LOUDNESS = (-26, -25, -24)
_STING_LOUDNESS = -22

Signal = NDArray[np.float32]


def render(piece: Piece, soundfont: Path, target: Path) -> None:
    last_beat = piece.beats or max(note.end for part in piece.parts for note in part.notes)
    length = round((last_beat * 60 / piece.tempo + _RING) * _SYNTH_RATE)
    mix = np.zeros(length, np.float32)
    for part in piece.parts:
        sound = _synthesised(_midi(piece, part), soundfont)[:length]
        mix[: len(sound)] += _at_loudness(sound, part.level)
    ring = round(_RING * _SYNTH_RATE)
    mix[-ring:] *= np.linspace(1, 0, ring) ** 2
    if piece.intensity is None:
        padded = _halved(np.pad(mix, (0, ring)))  # Or the filter would carry the attack round to the end.
        mix = _at_loudness(padded[: length // 2], _STING_LOUDNESS)
    else:
        mix[:ring] += mix[-ring:]  # The end rings on into the start, so the loop has no seam.
        mix = _at_loudness(_halved(mix[:-ring]), _THEME_LOUDNESS[piece.intensity])
    samples = np.round(np.clip(mix, -1, 1) * 32767).astype("<i2")
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={_RATE}"]
    command = ["oggenc", "--quiet", *raw, "--quality=5", "--serial=1", f"--output={target}", "-"]
    subprocess.run(command, input=samples.tobytes(), check=True)


def _midi(piece: Piece, part: Part) -> mido.MidiFile:
    """Perform a part: swung, and with a touch that varies a little."""
    rng = Random(part.program)
    channel = _DRUM_CHANNEL if part.drum else 0

    def tick(beat: float) -> int:
        return round((int(beat) + (piece.swing if beat % 1 else 0)) * _TICKS)

    timed = []
    for note in part.notes:
        force = round(part.force * note.force * rng.uniform(0.93, 1.07))
        on = mido.Message("note_on", channel=channel, note=note.pitch, velocity=force)
        off = mido.Message("note_off", channel=channel, note=note.pitch)
        timed += [(tick(note.start) + rng.randrange(8), on), (tick(note.end) - 12, off)]
    track = mido.MidiTrack()
    track.append(mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(piece.tempo)))
    track.append(mido.Message("program_change", channel=channel, program=part.program))
    track.append(mido.Message("control_change", channel=channel, control=91, value=60))  # Reverb.
    before = 0
    for moment, message in sorted(timed, key=lambda pair: pair[0]):
        track.append(message.copy(time=moment - before))
        before = moment
    track.append(mido.MetaMessage("end_of_track", time=4 * _TICKS))
    return mido.MidiFile(ticks_per_beat=_TICKS, tracks=[track])


def _synthesised(midi: mido.MidiFile, soundfont: Path) -> Signal:
    with TemporaryDirectory() as folder:
        notes = Path(folder, "part.mid")
        sound = Path(folder, "part.raw")
        midi.save(notes)
        options = ["-niq", "--chorus=0", f"--sample-rate={_SYNTH_RATE}", "-o", "synth.dynamic-sample-loading=1"]
        output = ["--audio-file-type=raw", "--audio-file-format=float", f"--fast-render={sound}"]
        subprocess.run(["fluidsynth", *options, *output, "-z", "4096", soundfont, notes], check=True)
        stereo = np.fromfile(sound, np.float32)
    return stereo[::2] + stereo[1::2]


def _at_loudness(signal: Signal, decibels: float) -> Signal:
    """Scale a signal by its mean power, leaving out its rests."""
    block = 8192
    powers = np.square(signal[: len(signal) // block * block]).reshape(-1, block).mean(axis=1)
    sounding = powers[powers > powers.max() / 100]
    return signal * np.float32(10 ** (decibels / 20) / np.sqrt(sounding.mean()))


def _halved(signal: Signal) -> Signal:
    """Halve the rate, and drop the rumble. The filter is circular, as a loop is."""
    length = len(signal) // 2
    spectrum = np.fft.rfft(signal[: 2 * length])[: length // 2 + 1]
    hertz = np.fft.rfftfreq(length, 1 / _RATE)
    spectrum *= np.interp(hertz, [20, 45, 8000, _RATE / 2], [0, 1, 1, 0])
    return np.fft.irfft(spectrum, length).astype(np.float32)
