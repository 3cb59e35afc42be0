"""Makes the manual's picture of four phones from the real page. Needs Chromium, and the extras `browser` and `build`.

Run: python -m tests.screens.manual_phones
"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from unittest.mock import patch

import pygame
from PIL import Image

from game.core.match import Match
from scenes.app.phones.phones import phone_look
from scenes.catalogue import GAME_UIS
from scenes.ui.theme import CREAM
from tests.playing import begin, example, played, position
from tests.scenes.getaway.positions import READY
from tests.screens.manual import IMAGES
from tests.window.shown_phone import screen_when_asked, shown_phone

WIDTH = 375
HEIGHT = 667
GAP = 16
JAPANESE_NAMES = ("ユイ", "レン", "チカ", "ソラ", "ハナ")


def mayday_at(kind, after, names=None):
    """Give an example game at its first decision of that kind after so many moves."""
    record = example("mayday-5-honest")
    if names:
        players = tuple(replace(player, name=name) for player, name in zip(record.players, names, strict=True))
        record = played(Match.begin(record.rules, replace(record.setup, players=players)), *record.moves)
    later = (position(record, made) for made in range(after, len(record.moves)))
    return next(match for match in later if match.decision.kind == kind)


def phones():
    """List each phone's match, language and presses. It belongs to whoever decides next."""
    return [
        (played(begin("getaway"), READY), "en", ("open", "pick.money")),
        (played(begin("getaway"), f"{READY}, offer food light, open trap"), "en", ("pick.3",)),
        (mayday_at("vote", after=41), "en", ("open", "pick.protect")),
        (mayday_at("claim", after=20, names=JAPANESE_NAMES), "ja", ("open",)),
    ]


def screen(home, match, language):
    """Give the decider's screen, with the window's colours and faces in place of the tests' plain ones."""
    name = match.players[match.decision.seat - 1].name
    with patch("tests.scenes.phones.room.LOOK", phone_look(GAME_UIS[match.rules.id])):
        return screen_when_asked(home, match, language, name)


def main():
    shown = phones()
    sheet = Image.new("RGB", (len(shown) * (WIDTH + GAP) - GAP, HEIGHT), CREAM)
    with TemporaryDirectory() as folder, shown_phone(Path(folder)) as phone:
        metrics = {"width": WIDTH, "height": HEIGHT, "deviceScaleFactor": 1, "mobile": True}
        phone.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        for place, (match, language, presses) in enumerate(shown):
            phone.show(screen(Path(mkdtemp(dir=folder)), match, language), language)
            for key in presses:
                phone.press(key)
            pixels = pygame.image.tobytes(phone.picture(), "RGB")
            phone.check_words_fit()
            sheet.paste(Image.frombytes("RGB", (WIDTH, HEIGHT), pixels), (place * (WIDTH + GAP), 0))
    sheet.save(IMAGES / "phones.png", optimize=True)


if __name__ == "__main__":
    main()
