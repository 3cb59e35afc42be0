from random import Random

import pytest

from game.core.model import Remark, Stance
from game.mayday.pieces import COUNTS, POSITIONS
from scenes.mayday.board import layout
from tests.playing import begin
from tests.scenes.mayday.tables import at_the_board


def first_vote(size):
    match = begin("mayday", size)
    while match.decision.kind != "vote":
        match = match.play(match.legal[0])
    return match


@pytest.mark.parametrize("size", COUNTS)
def test_the_latest_remark_always_shows_and_bubbles_hide_no_words_or_tiles(driver, size):
    match, mats = first_vote(size), layout.cabin(size)
    # The claims along the windows repeat the tiles, and change sides for a bubble.
    fixed = (
        label for label in at_the_board(driver, match).labels if not label.key.startswith("mayday.close_up.claims")
    )
    around = {(label.key, label.box) for label in fixed if label.box.y < 940}
    slots = [mat.slots(position) for mat in mats.values() for position in POSITIONS]
    for speaker in Random(size).sample(list(mats), size):
        target = speaker % size + 1
        match = match.note(Remark(speaker, Stance.ACCUSE, target, "disputes_me"))
        said = [label for label in at_the_board(driver, match).labels if label.key.startswith("talk.")]
        assert any(match.setup.players[target - 1].name in " ".join(label.lines) for label in said)
        assert around <= {(label.key, label.box) for label in driver.labels}
        assert not any(label.box.overlaps(slot) for label in said for slot in slots)
        large = {label.key.removesuffix("_both") for label in driver.labels if label.size > 35}
        assert {"mayday.close_up.claims", "mayday.next.vote"} <= large


def test_the_lanes_along_the_windows_keep_clear_of_the_track_the_seats_and_the_bar():
    for lane in (layout.UPPER_WINDOWS, layout.LOWER_WINDOWS):
        assert not any(map(lane.overlaps, (layout.HEADER.inset(-5), layout.BAR.inset(-5), layout.CABIN_FLOOR)))
