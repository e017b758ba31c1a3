"""Plays tones with Web Audio."""

from functools import cache
from typing import Any

from js import window

from ttt.ui.parts.effects import Sound

_LOUDEST, _SILENT = 0.12, 0.001
_RISE_SECONDS = 0.01  # or it would click


def play(sound: Sound) -> None:
    if not (audio := _context()):
        return
    audio.resume()  # a phone suspends it whenever the page has been hidden
    for delay, length, pitch, last_pitch in sound.tones:
        start, wave, volume = (
            audio.currentTime + delay,
            audio.createOscillator(),
            audio.createGain(),
        )
        wave.frequency.setValueAtTime(pitch, start)
        wave.frequency.exponentialRampToValueAtTime(last_pitch, start + length)
        volume.gain.setValueAtTime(_SILENT, start)
        volume.gain.linearRampToValueAtTime(_LOUDEST, start + _RISE_SECONDS)
        volume.gain.exponentialRampToValueAtTime(_SILENT, start + length)
        wave.connect(volume).connect(audio.destination)
        wave.start(start)
        wave.stop(start + length)


@cache
def _context() -> Any:
    return window.AudioContext.new() if hasattr(window, "AudioContext") else None
