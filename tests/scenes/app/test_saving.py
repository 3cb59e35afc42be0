"""No move is lost without the players being asked."""

import errno
import os
import re
import shutil

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.catalogue import GAMES
from game.core.setup import Setup
from game.records import load_record
from game.records.sealed import is_sealed
from game.storage import Library
from scenes.app import saving
from scenes.app.app import App
from scenes.app.menus.title import TitleScreen
from scenes.catalogue import GAME_UIS
from tests.playing import EXAMPLES
from tests.scenes.crowd import at_random, play_to_the_end, play_until
from tests.scenes.driver import Driver, players
from tests.scenes.legibility import faults

SIZE = (512, 288)


class Disk:
    """The data folder's own disk, which can fill up."""

    def __init__(self, monkeypatch, home):
        self.full, replace = False, os.replace

        def refusing(source, target):
            if self.full and str(target).startswith(str(home)):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            replace(source, target)

        monkeypatch.setattr(os, "replace", refusing)


@pytest.fixture
def unsaved(tmp_path, monkeypatch):
    """Three moves into a game whose disk filled up at the start."""
    driver = Driver(tmp_path / "data", SIZE)
    driver.disk = Disk(monkeypatch, tmp_path / "data")
    monkeypatch.setattr(saving, "spare_folders", lambda: [tmp_path / "missing", tmp_path / "data", tmp_path])
    driver.app.start(GAME_UIS["getaway"], Setup(players(2)))
    driver.disk.full = True
    play_until(driver, at_random(0), lambda driver: len(driver.match.moves) == 3)
    return driver


def stored(driver):
    return driver.app.library.entries()[0].moves


def by_the_menu(driver):
    driver.key(pygame.K_ESCAPE)
    driver.press("pause.leave")


@pytest.mark.parametrize("language", LANGUAGES)
def test_losing_the_moves_does_not_lie_over_saving_them(unsaved, language):
    unsaved.stack.language = language
    by_the_menu(unsaved)
    no, elsewhere, yes = (unsaved.widgets[id].box for id in ("no", "elsewhere", "yes"))
    assert no.right < elsewhere.x and elsewhere.right < yes.x
    assert faults(unsaved, colours=False) == []


def test_the_warning_covers_no_control_in_a_whole_game(unsaved):
    covered, met = set(), set()

    def look(driver):
        boxes = {id: widget.box for id, widget in driver.widgets.items()}
        if warning := boxes.pop("save_warning", None):
            met.update(boxes)
            covered.update(id for id, box in boxes.items() if box.overlaps(warning))

    unsaved.watchers.append(look)
    play_to_the_end(unsaved, at_random(0))
    assert {"take_back", "ending.home"} <= met and not covered


WAYS_OUT = {
    "menu": by_the_menu,
    "close": lambda driver: driver.send(pygame.QUIT),
    "drop": lambda driver: driver.send(pygame.DROPFILE, file=str(EXAMPLES / "mayday-at-vote.yaml")),
}


@pytest.mark.parametrize("paused", [False, True])
def test_a_failed_save_is_told_and_retried_with_no_further_move(unsaved, paused):
    unsaved.hover("save_warning")
    assert "full" in unsaved.text and stored(unsaved) == 0
    if paused:
        unsaved.key(pygame.K_ESCAPE)
    unsaved.disk.full = False
    unsaved.wait(saving.CHECK_EVERY)
    assert stored(unsaved) == 3 and "save_warning" not in unsaved.widgets


@pytest.mark.parametrize("leave", WAYS_OUT.values(), ids=WAYS_OUT)
def test_every_way_out_asks_first(unsaved, leave):
    leave(unsaved)
    assert "not saved" in unsaved.text and not faults(unsaved, colours=False)
    unsaved.press("no")
    assert unsaved.stack.running and len(unsaved.match.moves) == 3


@pytest.mark.parametrize("leave", WAYS_OUT.values(), ids=WAYS_OUT)
def test_every_way_out_saves_once_there_is_room(unsaved, leave):
    game = unsaved.app.library.entries()[0].id
    unsaved.disk.full = False
    leave(unsaved)
    assert len(unsaved.app.library.open(game)[0].moves) == 3 and "elsewhere" not in unsaved.widgets


def test_saving_elsewhere_says_where_and_then_leaves(unsaved, tmp_path):
    match = unsaved.match
    unsaved.send(pygame.QUIT)
    unsaved.press("elsewhere")
    (copy,) = tmp_path.glob("*.yaml")
    assert load_record(copy, GAMES).match.moves == match.moves and copy.name in unsaved.text.replace(" ", "")
    assert unsaved.stack.running
    unsaved.press("ok")
    assert not unsaved.stack.running


def test_a_dropped_folder_gets_a_copy(unsaved, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    unsaved.send(pygame.DROPFILE, file=str(stick))
    assert [len(load_record(copy, GAMES).match.moves) for copy in stick.iterdir()] == [3]


@pytest.mark.parametrize("button", ["ending.home", "ending.rematch"])
def test_a_finished_game_is_not_left_unsaved(unsaved, button):
    match = play_to_the_end(unsaved, at_random(0))
    unsaved.press(button)
    unsaved.press("no")
    unsaved.disk.full = False
    unsaved.wait(saving.CHECK_EVERY)
    assert unsaved.app.library.entries()[0].outcome == match.outcome


def test_a_game_that_another_copy_abandoned_cannot_be_played_on(tmp_path):
    here, there = Driver(tmp_path, SIZE), Driver(tmp_path, SIZE)
    here.app.start(GAME_UIS["getaway"], Setup(players(2)))
    play_until(here, at_random(0), lambda driver: driver.in_private)
    for id in ("past_games", "game.1.replay", "yes"):
        there.press(id)
    here.wait(saving.CHECK_EVERY)
    assert isinstance(here.stack.scenes[0], TitleScreen) and "another Hot Seat window" in here.text
    assert not any(entry.resumable for entry in here.app.library.entries())


def test_two_copies_keep_each_others_settings(tmp_path):
    here, there = Driver(tmp_path, SIZE), Driver(tmp_path, SIZE)
    here.app.change(volume=20)
    there.app.change(notebook=True)
    settings = Driver(tmp_path, SIZE).app.settings
    assert (settings.volume, settings.notebook) == (20, True)


def test_a_slip_in_a_dropped_record_is_named_in_the_window(tmp_path):
    driver, typo = Driver(tmp_path / "data", SIZE), EXAMPLES.parent / "cases/move-typo.yaml"
    driver.send(pygame.DROPFILE, file=str(typo))
    assert {"move", "moves"} <= set(re.findall(r"[a-z]+", driver.text.replace(typo.name, "")))
    assert "A1" not in driver.text and not driver.match_scene


@pytest.mark.parametrize("leave", [by_the_menu, lambda driver: driver.press("save_warning")])
def test_the_question_goes_once_the_save_has_recovered(unsaved, leave):
    leave(unsaved)
    assert "not saved" in unsaved.text
    unsaved.disk.full = False
    unsaved.wait(saving.CHECK_EVERY)
    unsaved.wait(0)
    assert "not saved" not in unsaved.text.lower() and len(unsaved.match.moves) == stored(unsaved) == 3


def test_a_copy_saved_elsewhere_is_sealed_and_goes_on_with_no_look_announced(unsaved, tmp_path):
    match = unsaved.match
    unsaved.send(pygame.DROPFILE, file=str(tmp_path))
    (copy,) = tmp_path.glob("*.yaml")
    assert is_sealed(copy.read_bytes())
    assert Library(tmp_path / "data", GAMES).take_in(copy)[0] == match


@pytest.fixture
def playing(tmp_path):
    driver = Driver(tmp_path, SIZE)
    driver.app.start(GAME_UIS["getaway"], Setup(players(2)))
    (driver.path,) = tmp_path.glob("games/*.yaml")
    driver.first_save = driver.path.read_bytes()
    play_until(driver, at_random(0), lambda driver: len(driver.match.moves) == 3)
    return driver


LOSSES = {
    "folder removed": lambda driver: shutil.rmtree(driver.path.parent),
    "file damaged": lambda driver: driver.path.write_bytes(b""),
    "older file put back": lambda driver: driver.path.write_bytes(driver.first_save),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
@pytest.mark.parametrize("leave", [App.go_home, WAYS_OUT["close"], WAYS_OUT["drop"]], ids=WAYS_OUT)
def test_a_file_that_is_lost_during_play_is_saved_again_on_leaving(playing, lose, leave):
    match = playing.match
    lose(playing)
    leave(playing.app if leave is App.go_home else playing)
    library = playing.app.library
    assert match in [library.open(entry.id)[0] for entry in library.entries() if entry.game]


def test_or_within_a_second(playing):
    shutil.rmtree(playing.path.parent)
    playing.wait(saving.CHECK_EVERY)
    assert stored(playing) == 3


def test_and_if_it_cannot_be_leaving_asks(playing):
    shutil.rmtree(playing.path.parent)
    playing.path.parent.touch()
    playing.send(pygame.QUIT)
    assert playing.stack.running and "not saved" in playing.text
