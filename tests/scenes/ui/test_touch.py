"""Nothing needs hover, a wheel or a fine point."""

import pygame
import pytest

from game.core.settings import LastTable
from scenes.app.match.ending import Ending
from scenes.ui.geometry import Box
from scenes.ui.input.controls import FINGER, Widget, snapped, widget_at
from scenes.ui.input.input_router import LONG_PRESS
from scenes.ui.widgets import Scrolling
from tests.game.session.table import reseated
from tests.playing import example, position
from tests.scenes.crowd import as_in, at_random, play_to_the_end, play_until
from tests.scenes.driver import players
from tests.scenes.hardware import TouchDriver, d_pad_routes, spell
from tests.scenes.ui.test_input_router import GUARDED, HERE, THERE, Pages
from tests.scenes.ui.test_scene_stack import Panel


@pytest.fixture
def finger(tmp_path):
    return TouchDriver(tmp_path)


def show(driver, scene):
    driver.stack.show(scene)
    driver.wait(5)
    return scene


def pixel(driver, point):
    return driver.stack.sprite_cache.viewport.to_pixel(point)


def drag(driver, start, dx, dy, touch):
    points = [pixel(driver, (start[0] + dx * step / 8, start[1] + dy * step / 8)) for step in range(9)]
    driver.wait(1)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=pygame.BUTTON_LEFT, touch=touch)
    for point in points:
        driver.send(pygame.MOUSEMOTION, pos=point, touch=touch)
    driver.send(pygame.MOUSEBUTTONUP, pos=points[-1], button=pygame.BUTTON_LEFT, touch=touch)


def too_small(widgets):
    """List the widgets that act but have no finger-wide disc, about their middle or a side, that presses only them."""
    reach = FINGER / 2 - 1
    disc = [(0, 0), (reach, 0), (-reach, 0), (0, reach), (0, -reach)]

    def fits(widget, x, y):
        return all(widget_at(widgets, snapped(widgets, (x + dx, y + dy))) is widget for dx, dy in disc)

    def places(box):
        xs = (box.cx, box.x + reach + 1, box.right - reach - 1)
        return [(x, y) for x in xs for y in (box.cy, box.y + reach + 1, box.bottom - reach - 1)]

    acting = (widget for widget in widgets if widget.press or widget.drag)
    return {widget.id for widget in acting if not any(fits(widget, *place) for place in places(widget.box))}


def test_the_measure_of_targets_minds_their_neighbours():
    row = [Widget(str(index), Box(100 + 40 * index, 100, 36, 36), "", print) for index in range(3)]
    assert (too_small(row), too_small(row[:1])) == ({"1"}, set())


@pytest.mark.parametrize(("game", "seats", "humans"), [("getaway", 2, 2), ("getaway", 2, 1), ("mayday", 8, 2)])
def test_taps_alone_play_a_whole_game_and_every_target_suits_a_finger(finger, game, seats, humans):
    press, small, measured = finger.press, set(), set()

    def measure_then_press(id):
        widgets = finger.stack.canvas.widgets
        if (layout := tuple(widget.box for widget in widgets)) not in measured:
            measured.add(layout)
            small.update(too_small(widgets))
        press(id)

    table = players(seats, range(humans + 1, seats + 1), level="easy")
    finger.app.change(tables={game: LastTable(table, {})})
    finger.press = measure_then_press
    for id in ("settings", "done", "help", "back", f"play.{game}", "seat.1.portrait", "close", "seat.1.name"):
        finger.press(id)
    spell(finger, "Jo")
    for id in ("done", "start"):
        finger.press(id)
    assert play_to_the_end(finger, at_random(1)).setup.players[0].name == "Jo"
    assert isinstance(finger.stack.top, Ending)
    for id in ("ending.debrief", "debrief.close", "ending.home", "past_games", "back"):
        finger.press(id)
    assert small == set()


@pytest.mark.parametrize(
    "path",
    [
        ("log",),
        ("notebook",),
        ("talk",),
        ("secrets",),
        ("seat.2",),
        ("menu", "pause.leaving"),
        ("menu", "pause.settings"),
    ],
    ids="-".join,
)
def test_the_dialogs_of_the_fullest_table_suit_a_finger_and_a_d_pad(finger, path):
    finger.app.change(notebook=True)
    record = example("mayday-8-honest")
    finger.open(position(reseated(record, bots={8}), 60))
    play_until(finger, as_in(record), lambda driver: "talk" in driver.widgets and not driver.widgets["talk"].why_not)
    for id in path:
        finger.press(id)
        widgets = finger.stack.canvas.widgets
        assert too_small(widgets) == set() and d_pad_routes(widgets, widgets[0]).keys() == finger.widgets.keys()


@pytest.mark.parametrize("name", ["getaway-two-outbursts", "mayday-8-honest"])
def test_the_debrief_and_the_review_suit_a_finger_and_a_d_pad(finger, name):
    finger.app.open_debrief(example(name))
    chart = ["review.tab.chart"] if name.startswith("mayday") else []
    dialogs = "debrief.next_lie", "debrief.viewer", "viewer.1", "debrief.summary", "close"
    for id in (*dialogs, "debrief.review", "review.tab.decisions", "review.seat.2", *chart, "review.tab.habits"):
        finger.press(id)
        widgets = finger.stack.canvas.widgets
        assert too_small(widgets) == set(), id
        assert d_pad_routes(widgets, widgets[0]).keys() == finger.widgets.keys(), id


@pytest.mark.parametrize("name", ["getaway-two-outbursts", "mayday-8-honest"])
def test_the_bulb_suits_a_finger_and_covers_nothing(finger, name):
    record = example(name)
    late = position(record, len(record.moves) - 1)
    if late.decision.forced:  # Nobody is asked for that move.
        late = position(record, len(record.moves) - 2)
    finger.open(reseated(late, len(late.moves), bots=set(late.seats) - {late.decision.seat}))
    play_until(finger, as_in(record), lambda driver: not driver.widgets["hint"].why_not)
    bulb, widgets = finger.widgets["hint"], finger.stack.canvas.widgets
    assert too_small(widgets) == set()
    assert [each.id for each in widgets if each.box.overlaps(bulb.box)] == ["hint"]
    finger.press("hint")
    assert "close" in finger.widgets and too_small(finger.stack.canvas.widgets) == set()


def test_a_touch_that_just_misses_still_presses_but_a_click_does_not(finger):
    pressed = show(finger, Pages([[("go", HERE, {})]])).pressed
    beside = pixel(finger, (HERE.right + 12, HERE.cy))
    drag(finger, (HERE.right + 12, HERE.cy), 0, 0, touch=False)
    assert pressed == []
    finger.wait(1)
    finger.click_at(beside)
    assert pressed == ["go"]


def test_a_long_touch_shows_the_hint_and_presses_nothing_and_a_tap_leaves_no_hover(finger):
    pressed = show(finger, Pages([[("go", HERE, {"hint": "It goes."}), ("no", THERE, {"why_not": "Later."})]])).pressed
    plain, place = finger.pixels(), finger.position("go")
    finger.touch(place)
    assert "It goes." not in finger.text
    finger.wait(LONG_PRESS + 0.01)
    finger.lift(place)
    assert "It goes." in finger.text and pressed == []
    finger.click_at(finger.position("no"))
    assert "Later." in finger.text
    finger.press("go")
    assert pressed == ["go"] and finger.pixels() == plain


def test_a_double_tap_that_lands_a_little_apart_is_still_one_press(finger):
    pressed = show(finger, Pages([[("pick", HERE, {})], [("confirm", HERE, {})]])).pressed
    for x in (HERE.cx, HERE.cx + 35):
        finger.click_at(pixel(finger, (x, HERE.cy)))
    assert pressed == ["pick"]


def test_a_slow_finger_still_presses_a_button_that_has_no_hint(finger):
    pressed = show(finger, Pages([[("go", HERE, GUARDED)]])).pressed
    finger.touch(finger.position("go"))
    finger.wait(3)
    finger.lift(finger.position("go"))
    assert pressed == ["go"]


@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
class TestDragging:
    def test_a_list_follows_the_drag_and_its_bar_goes_the_other_way(self, finger, touch):
        position = show(finger, Panel()).position
        drag(finger, (1400, 650), 0, -200, touch)
        assert position.first == 5
        drag(finger, (1676, 420), 0, 300, touch)
        assert position.first == 20

    def test_a_drag_that_starts_on_a_button_does_not_press_it(self, finger, touch):
        class List(Pages):
            def build(self):
                return Scrolling(super().build(), rows.append, row=40)

        rows = []
        pressed = show(finger, List([[("row", HERE, {})]])).pressed
        drag(finger, HERE.centre, 0, -40, touch)
        assert (pressed, rows) == ([], [1])
        drag(finger, HERE.centre, 0, -10, touch)
        assert (pressed, rows) == (["row"], [1])

    def test_the_log_is_dragged(self, finger, touch):
        finger.open(position(example("mayday-8-honest"), 60))
        finger.match_scene.open_log()
        latest = finger.text
        drag(finger, (900, 300), 0, 500, touch)
        assert finger.text != latest and not finger.widgets["log.down"].why_not

    def test_a_swipe_turns_one_page_of_the_rules(self, finger, touch):
        finger.press("help")
        for dx, dy, page in ((-900, 0, 2), (0, -300, 3), (400, 50, 2), (60, 0, 2)):
            drag(finger, (1200, 600), dx, dy, touch)
            assert finger.widgets[f"page.{page}"].chosen
