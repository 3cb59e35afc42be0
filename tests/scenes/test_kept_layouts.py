"""A screen that reuses parts of earlier ones is the screen that would have been drawn afresh."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from scenes.ui.art import sprite_cache
from scenes.ui.layout import Kept, Stack
from tests.game.session.table import reseated
from tests.playing import example, position
from tests.scenes.crowd import as_in, at_random, play_until
from tests.scenes.driver import Driver


def contents(canvas):
    # A press may be a function that is made anew with each tree, so only its owner can be compared.
    widgets = [
        replace(widget, press=getattr(widget.press, "__self__", bool(widget.press)), drops=list(widget.drops or ()))
        for widget in canvas.widgets
    ]
    return canvas.layers, canvas.labels, canvas.texts, canvas.facts, canvas.landmarks, widgets, len(canvas.movers)


def afresh(stack):
    def tree(kept):
        return Stack(kept._build(*kept._args))

    with patch.multiple(
        Kept,
        draw=lambda kept, ui, box: tree(kept).draw(ui, box),
        measure=lambda kept, ui, room: tree(kept).measure(ui, room),
    ):
        return stack._drawn()


@pytest.mark.parametrize(
    ("name", "bots", "keyboard"),
    [
        ("getaway-outburst-facing-offer", [], False),
        ("getaway-criminal-escape", [2], True),
        ("mayday-8-honest", [], False),
    ],
)
def test_every_screen_of_a_game_is_as_if_drawn_afresh(tmp_path, monkeypatch, name, bots, keyboard):
    monkeypatch.setattr(sprite_cache, "_READY_SCREENS", 1000)  # So that equal sprites are the very same.
    record = example(name)
    driver = Driver(tmp_path, (384, 216), keyboard=keyboard)
    driver.open(reseated(position(record, 0), bots=bots))
    checked = [None]

    def check(driver):
        stack = driver.stack
        if stack.canvas is not checked[-1]:
            checked.append(stack.canvas)
            assert contents(stack._drawn()) == contents(afresh(stack))

    driver.watchers.append(check)
    choose = at_random(0) if bots else as_in(record)
    for moves, change in ((8, {"language": "ja"}), (16, {"large_text": True}), (999, {})):
        play_until(driver, choose, lambda driver, moves=moves: len(driver.match.moves) >= moves, frame=0.6)
        driver.app.change(**change)
    assert len(checked) > 50
