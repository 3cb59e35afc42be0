"""The ending says what decided the game, truly and large enough for the sofa."""

import pytest

from assets.phrases import LANGUAGES
from game.core.host import Host
from game.core.model import HINDSIGHT, Resigned
from game.getaway.text.recap import decider, lies_caught
from scenes.app.match.ending import Ending
from scenes.catalogue import GAME_UIS
from scenes.ui.sizes import TEXT_SOFA
from tests.scenes.driver import LONGEST_NAMES, NAMES, Driver
from tests.scenes.getaway.positions import AT_RAID, LAST_CHANCE, READY, RICH, position
from tests.scenes.legibility import faults

SCANNED = (
    f"{READY}, offer money light, open trap, light 3, offer money blue_car, open none, offer red_car food, open none, "
    "offer blue_key {}, offer infiltration, open none"
)
# The moves, the seat that resigns after them, the sentence, and the lies caught and told.
ENDINGS = [
    (f"{RICH}, offer blue_key food, open safety", None, "Ben completed the loot with the blue key.", (2, 3)),
    (
        f"{READY}, offer blue_key light, open safety, offer money blue_car, open both",
        None,
        "Ben completed the loot with the money and the blue car.",
        (1, 1),
    ),
    (f"{READY}, offer food camera, open trap, camera B3", None, "Ben opened the camera. Ana chose room B3.", (0, 0)),
    (f"{AT_RAID}, raid A2", None, "With 10 rooms left, Ana gambled on A2.", (0, 3)),
    (f"{SCANNED.format('camera, open none')}, raid B3", None, "With 2 rooms left, Ana gambled on B3.", (0, 2)),
    (f"{SCANNED.format('camera, open trap, camera A3')}, raid B3", None, "With one room left, Ana raided B3.", (0, 2)),
    (f"{LAST_CHANCE}, open none", None, "Ben still needed the money.", (1, 11)),
    (RICH, 2, "Ben still needed the blue key.", (2, 2)),
    (f"{READY}, offer red_car light, open safety", 2, "Ben still needed the money and the red key.", (0, 0)),
    (f"{RICH}, offer blue_key infiltration, open both", 1, "Ben held the money, a car and its key.", (2, 2)),
    ("", 1, "Ben still needed the money, the red car and the red key.", (0, 0)),
]


def finished(moves, resigning, names=NAMES):
    match = position(moves, names=names)
    return match.note(Resigned(resigning)) if resigning else match


@pytest.mark.parametrize(("moves", "resigning", "sentence", "lies"), ENDINGS)
def test_the_recap_names_what_decided_the_game(moves, resigning, sentence, lies):
    match = finished(moves, resigning)
    view = match.view(HINDSIGHT)
    assert decider(view, match.players).words.say("en") == sentence
    assert lies_caught(view) == lies


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_recap_reads_from_the_sofa(tmp_path, language):
    driver = Driver(tmp_path, language=language)

    def show(match):
        driver.stack.show(Ending(driver.app, GAME_UIS["getaway"], Host(match, {}), ()))
        assert faults(driver) == [], match.moves

    for moves, resigning, *_ in ENDINGS:
        show(finished(moves, resigning))
        own = ("getaway.recap.", "getaway.street.", "getaway.verdict.")
        sizes = {label.key: round(label.size) for label in driver.labels if label.key.startswith(own)}
        assert len(sizes) >= 6 and min(sizes.values()) >= TEXT_SOFA - 1, sizes
    for moves, resigning, *_ in ENDINGS[1:4]:
        show(finished(moves, resigning, LONGEST_NAMES))
