"""Emoji, which are shipped as pictures because SDL_ttf cannot scale a colour font."""

import io
import zipfile
from functools import cache

import pygame
from pygame import Surface

from assets import ROOT
from scenes.ui.art import sprites
from scenes.ui.geometry import Size


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(ROOT / "fonts" / "NotoEmoji.zip")


def _name(emoji: str) -> str:
    return "-".join(f"{ord(part):x}" for part in emoji if part not in "\ufe0e\ufe0f")


def has(emoji: str) -> bool:
    return _name(emoji) in _archive().NameToInfo


def picture(emoji: str, size: Size) -> Surface:
    stored = pygame.image.load(io.BytesIO(_archive().read(_name(emoji))), "webp")
    return pygame.transform.smoothscale(sprites.premultiplied(stored), size)
