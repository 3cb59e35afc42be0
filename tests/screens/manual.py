"""Makes the pictures of the README and the manual by playing the real game. Needs Pillow, from the extra `build`.

Run: python -m tests.screens.manual
"""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from game.core.match import Match
from game.core.setup import Voting
from tests.playing import example, played
from tests.scenes.crowd import as_in, play_until
from tests.scenes.driver import Driver
from tests.screens.catalogue import SCREENS
from tests.screens.visit import visiting

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SIZE = 1280, 720
FILM_SIZE = 720, 405
FRAME = 0.05  # Seconds.
REST = 1.5  # For which a table that waits is held.
STILLS = {
    "title": "menus/title",
    "set-up": "menus/set-up/mayday",
    "curtain": "match/curtain",
    "getaway-table": "getaway/table/open",
    "getaway-hotel": "getaway/table/light",
    "mayday-trial": "mayday/table/vote",
    "mayday-table": "mayday/table/board",
    "debrief": "mayday/debrief",
    "review": "getaway/review",
}
# An example game, and the moves at which the film starts and ends.
FILMS = {"trial": ("mayday-5-honest", 41, 46), "offer": ("getaway-criminal-escape", 2, 4)}


def picture(driver):
    return Image.frombytes("RGB", SIZE, driver.pixels())


class Camera:
    """Films what the room sees. Curtains and private screens are cut."""

    def __init__(self):
        self.frames = []
        self.seconds = []

    def __call__(self, driver):
        if driver.stack.top is not driver.match_scene or driver.match_scene.front:
            return
        frame = picture(driver).resize(FILM_SIZE, Image.Resampling.LANCZOS)
        if not self.frames or frame != self.frames[-1]:
            self.frames.append(frame)
            self.seconds.append(0)
        if driver.last_event is None:
            self.seconds[-1] = self.seconds[-1] + FRAME if driver.busy else max(self.seconds[-1], REST)

    def save(self, path):
        durations = [round(1000 * max(FRAME, seconds)) for seconds in self.seconds]
        self.frames[0].save(path, append_images=self.frames[1:], duration=durations, quality=70, loop=0)


def film(name, first, last):
    record = example(name)
    begun = Match.begin(record.rules, replace(record.setup, voting=Voting.BALLOT))
    camera = Camera()
    with TemporaryDirectory() as home:
        driver = Driver(home, SIZE)
        driver.open(played(begun, *record.moves[:first]))
        play_until(driver, as_in(record), lambda _: len(driver.match.moves) > first)
        driver.watchers.append(camera)
        play_until(
            driver, as_in(record), lambda _: len(driver.match.moves) >= last and not driver.match_scene.front, FRAME
        )
    return camera


def main():
    screens = {screen.name: screen for screen in SCREENS}
    for name, screen in STILLS.items():
        with visiting(screens[screen], SIZE) as visitor:
            picture(visitor).save(IMAGES / f"{name}.webp", quality=85)
    for name, reel in FILMS.items():
        film(*reel).save(IMAGES / f"{name}.webp")


if __name__ == "__main__":
    main()
