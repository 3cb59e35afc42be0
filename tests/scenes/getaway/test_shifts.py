"""From one shot to the next: what travels, when nothing does, and how long it all takes."""

import math
from dataclasses import replace

import pytest

from game.core.model import TABLE
from game.getaway.text.timing import beat
from game.session.own_screens import use_own_screens
from game.session.snapshot import at_rest
from scenes.app.screen_context import SWITCH
from scenes.getaway.close_ups import layout
from tests.playing import example
from tests.scenes.getaway.positions import AT_RAID, AT_WINDOW, READY, move, sit, study


def backdrops_until_rest(driver):
    seen = set()
    while driver.busy:
        seen |= set(driver.stack.canvas.backdrops)
        driver.wait(0.05)
    return seen


@pytest.mark.parametrize("on_a_phone", [False, True])
@pytest.mark.parametrize(
    ("moves", "last"),
    [
        (AT_WINDOW, "wait"),
        (f"{AT_WINDOW}, outburst", "remove light"),
        (f"{READY}, offer money food", "open none"),
        (AT_RAID, "continue"),
    ],
)
def test_the_table_goes_back_to_the_board_only_if_no_curtain_is_about_to_hide_it(driver, moves, last, on_a_phone):
    sit(driver, moves)
    if on_a_phone:
        use_own_screens(driver.match_scene.flow, frozenset({1}), frozenset())
    driver.match_scene.play_together({driver.match.decision.seat: driver.match.rules.parse(last)})
    assert ("getaway/backdrop" in backdrops_until_rest(driver)) is on_a_phone
    assert driver.at_curtain is not on_a_phone


def test_name_plates_travel_with_their_faces(driver):
    study(driver, f"{READY}, offer money food")
    driver.press("shot")
    driver.wait(SWITCH / 2)
    scale = driver.stack.sprite_cache.viewport.scale
    canvas = driver.stack.canvas
    areas = [[side / scale for side in blit[1]] for blit in canvas.blits() if blit not in canvas.layers]
    faces = [(x + w / 2, y + h) for x, y, w, h in areas if w == h and 150 < w < layout.FACE - 30]
    plates = [(x + w / 2, y + h / 2) for x, y, w, h in areas if abs(w / h - 400 / 102) < 0.1 and w < 380]
    assert len(faces) == 2
    assert all(any(math.dist(foot, plate) < 40 for plate in plates) for foot in faces)


# The seconds of animation in each game when the board showed everything.
@pytest.mark.parametrize(
    ("name", "on_the_board"), [("criminal-escape", 35.5), ("criminal-raid", 41.1), ("two-outbursts", 82.1)]
)
def test_the_show_is_at_most_a_fifth_longer_than_the_board_was_even_with_no_curtain(name, on_the_board):
    match = example(f"getaway-{name}")
    snapshot = replace(at_rest(match), view=match.blank_view(TABLE), own_screens=frozenset({1, 2}))
    seconds = 0
    for _, event in match.events(TABLE):
        snapshot = replace(snapshot, before=snapshot.view, view=snapshot.view.after(event), event=event)
        seconds += shown.seconds if (shown := beat(event, snapshot)) else 0
    assert on_the_board < seconds <= 1.2 * on_the_board


def test_the_tables_backdrop_is_unpacked_under_the_all_clear_which_still_repaints_as_it_was(driver):
    sit(driver, f"{READY}, offer light camera, open safety, light 1")
    for id in ("hand_over", "curtain.open"):
        driver.frame()
        driver.press(id)
    move(driver, "offer money food")
    sign = driver.pixels()
    for _ in range(3):
        driver.frame()
    art = driver.stack.sprite_cache.art
    assert art._in_sight not in driver.stack.canvas.backdrops
    driver.stack.resize(driver.surface.size)  # So that all is painted again.
    assert driver.pixels() == sign
