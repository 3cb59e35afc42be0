"""Two changes that must each take one line: moving the cabin floor, and adding a button."""

import inspect
from itertools import combinations

import pygame
import pytest

from assets.phrases import LANGUAGES, Phrase
from game.core.model import Remark, Stance
from scenes.app.parts.toolbar import toolbar
from scenes.mayday import table
from scenes.mayday.board import controls, layout
from scenes.ui.geometry import STAGE, Box
from scenes.ui.widgets import IconButton
from tests.scenes.driver import Driver, players
from tests.scenes.legibility import faults
from tests.scenes.mayday.tables import FIRST_PICK, FIRST_VOTE, at_the_board, position

AEROPLANE = Box(0, 120, 1500, 768), Box(1500, 200, 400, 640)  # Clear of what is fixed to the stage.


def move_the_floor(monkeypatch, dy):
    source = inspect.getsource(layout)
    (line,) = [line for line in source.splitlines() if line.startswith("CABIN_FLOOR =")]
    edited = {}
    exec(source.replace(line, f"{line}.moved(0, {dy})"), edited)
    for name, value in edited.items():
        if not name.startswith("__"):
            monkeypatch.setattr(layout, name, value)


def test_the_whole_aeroplane_follows_the_cabin_floor(tmp_path, monkeypatch):
    match = position(FIRST_VOTE + 10).note(Remark(2, Stance.ACCUSE, 1)).note(Remark(3, Stance.VOUCH, 1))

    def parts(dy):
        driver = at_the_board(Driver(tmp_path, (960, 540)), match)
        assert sum(label.key.startswith("talk.") for label in driver.labels) == 2
        return [driver.frame().subsurface([side / 2 for side in box.moved(0, dy)]).copy() for box in AEROPLANE]

    before = parts(0)
    move_the_floor(monkeypatch, 40)
    for one, other in zip(before, parts(40), strict=True):
        alike = pygame.mask.from_threshold(one, (0, 0, 0), (12, 12, 12, 255), other).count()
        assert alike == one.width * one.height


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_more_buttons_make_room_for_themselves(tmp_path, monkeypatch, language, large_text):
    usual = controls.Controls.tools

    def four_tools(self, view):
        return [*usual(self, view), *(controls._tool(id, "icon/undo", print) for id in ("correct", "take_back"))]

    def longer_toolbar(context, style, *tools):
        extra = IconButton("extra", Phrase("table.log"), print, icon="icon/list", style=style)
        return toolbar(context, style, *tools, extra)

    monkeypatch.setattr(controls.Controls, "tools", four_tools)
    monkeypatch.setattr(table, "toolbar", longer_toolbar)
    driver = Driver(tmp_path, language=language)
    driver.app.change(notebook=True, large_text=large_text)
    at_the_board(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 4, 5))))
    buttons = ("notebook", "talk", "correct", "take_back", "extra", "shot", "hint", "secrets", "help", "menu", "log")
    boxes = [driver.widgets[id].box for id in buttons]
    boxes += [driver.stack.canvas.landmarks[key] for key in ("track", "solo_panel")]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(STAGE.holds((box.right, box.bottom)) for box in boxes)
    assert faults(driver) == []
    assert not large_text or min(label.size for label in driver.labels if ".tool." in label.key) >= 25.5
