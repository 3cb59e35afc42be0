"""Moving a part of the board, or adding a tool, is a change of one line."""

from itertools import combinations
from pathlib import Path

import pygame
import pytest

from assets.phrases import LANGUAGES, Phrase
from game.getaway.pieces import COLUMNS
from scenes.app.parts.toolbar import toolbar
from scenes.getaway.board import layout, screen
from scenes.ui.widgets import IconButton
from tests.scenes.driver import Driver
from tests.scenes.getaway.positions import FACING_OFFER, READY, study
from tests.scenes.legibility import faults

LIT = f"{READY}, offer light camera, open both, light 4, camera A2, offer food money"


def edit_layout(monkeypatch, old, new):
    source = Path(layout.__file__).read_text(encoding="utf-8")
    assert source.count(old) == 1
    edited = {}
    exec(source.replace(old, new), edited)
    for name in filter(str.isupper, edited):
        monkeypatch.setattr(layout, name, edited[name])


def sprites(driver):
    driver.stack.refresh()
    return [pygame.Rect(area) for _, area, *_ in driver.stack.canvas.blits()]


@pytest.mark.parametrize(
    ("old", "new", "region"),
    [
        ("Hotel(Box(24, 96,", "Hotel(Box(64, 96,", (0, 90, 730, 636)),
        ("STREET = Box(760, 310,", "STREET = Box(800, 310,", (730, 256, 710, 450)),
    ],
)
def test_all_that_belongs_to_the_hotel_or_the_street_follows_it(tmp_path, monkeypatch, old, new, region):
    driver = Driver(tmp_path, size=(1920, 1080))
    study(driver, LIT)
    before = sprites(driver)[1:]  # Without the backdrop.
    edit_layout(monkeypatch, old, new)
    pairs = list(zip(before, sprites(driver)[1:], strict=True))
    belongs = [was for was, _ in pairs if pygame.Rect(region).collidepoint(was.center)]
    assert any(was.w >= 700 for was in belongs), "its large art is no part of the backdrop"
    assert all(now == was.move(40, 0) for was, now in pairs if was in belongs)
    assert sum(now != was for was, now in pairs) <= len(belongs) + 1  # The water tower stands above the hotel.


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("bots", [(), (1,)])
def test_one_more_tool_finds_room(tmp_path, monkeypatch, language, bots):
    def with_one_more(context, style, *tools):
        return toolbar(context, style, *tools, IconButton("more", Phrase("table.close"), print, icon="icon/gear"))

    monkeypatch.setattr(screen, "toolbar", with_one_more)
    driver = Driver(tmp_path, language=language)
    study(driver, FACING_OFFER, bots=bots)
    corner = {id: widget.box for id, widget in driver.widgets.items() if widget.box.overlaps(layout.CORNER)}
    assert corner.keys() >= {"out", "more", "shot", "secrets", "help", "menu"} and ("hint" in corner) == bool(bots)
    assert corner["more"].w == corner["menu"].w == 54
    assert not any(one.overlaps(other) for one, other in combinations(corner.values(), 2))
    assert corner["out"].holds(driver.stack.canvas.landmarks["box"].centre)
    assert faults(driver) == []


@pytest.mark.parametrize("column", COLUMNS)
def test_the_police_car_keeps_clear_of_the_searchlight(driver, column):
    study(driver, f"{READY}, offer light food, open safety, light {column}")
    lamp = layout.HOTEL.searchlight(layout.HOTEL.line(column).cx)
    assert not driver.stack.canvas.landmarks["police_car"].overlaps(lamp)
