"""Starting the app, and what happens when it cannot start or cannot go on."""

import shutil
import sys
import tempfile
from pathlib import Path

import pygame
import pytest

from assets import AssetError, phrases
from assets.phrases import LANGUAGES, Phrase
from game.catalogue import GAMES
from game.records import load_record
from scenes.app import crash, runner
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.menus.title import TitleScreen
from scenes.app.recovery import Recovery
from scenes.cli.main import main
from scenes.ui.text import typeset
from scenes.ui.widgets.dialog import Dialog
from tests.scenes.driver import Driver

RECORD = Path(__file__).parents[2] / "examples/getaway-at-offer.yaml"
SECRET = "the hostage is in room 3"


def fail(*_):
    raise ValueError(SECRET)


@pytest.fixture(autouse=True)
def spare(tmp_path, monkeypatch):
    """The system's temporary folder."""
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    (tmp_path / "spare").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "spare"))
    return tmp_path / "spare"


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(crash, "show_natively", lambda *words: shown.append("\n".join(words)))
    return shown


def behind_the_curtain(home, language="en"):
    driver = Driver(home, language=language)
    driver.app.open_file(RECORD)
    driver.settle()
    driver.press("hand_over")
    driver.press("curtain.open")
    assert driver.in_private
    return driver


def the_only(folder, pattern):
    (file,) = folder.rglob(pattern)
    return file


def squeezed(text):
    return "".join(str(text).split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_error_on_a_private_screen_hides_it_and_keeps_the_game(language, tmp_path, monkeypatch):
    driver = behind_the_curtain(tmp_path / "home", language)
    match = driver.match
    with monkeypatch.context() as patch:
        patch.setattr(PrivateFrame, "build", fail)
        driver.stack.refresh()
        with Recovery(driver.app):
            driver.frame()
    assert [type(scene) for scene in driver.stack.scenes] == [TitleScreen, Dialog]
    log = the_only(tmp_path / "home", "*.log")
    assert SECRET in log.read_text("utf-8")
    assert squeezed(log) in squeezed(driver.text)
    assert squeezed(Phrase("crash.saved").say(language)) in squeezed(driver.text)
    assert squeezed(SECRET) not in squeezed(driver.text)
    assert load_record(the_only(tmp_path / "home/games", "*.yaml"), GAMES).match.moves == match.moves
    driver.press("crash.resume")
    driver.settle()
    assert driver.match.moves == match.moves
    assert not driver.in_private


def test_when_the_data_folder_refuses_the_log_and_the_game_go_elsewhere(tmp_path, spare):
    (tmp_path / "file").touch()
    driver = behind_the_curtain(tmp_path / "file/home")
    match = driver.match
    with Recovery(driver.app):
        fail()
    log, copy = the_only(spare, "*.log"), the_only(spare, "*.yaml")
    assert squeezed(log) in squeezed(driver.text)
    assert squeezed(copy) in squeezed(driver.text)
    assert load_record(copy, GAMES).match.moves == match.moves


def test_with_nowhere_to_write_the_game_still_goes_on(tmp_path, spare):
    (tmp_path / "file").touch()
    shutil.rmtree(spare)
    driver = behind_the_curtain(tmp_path / "file/home")
    match = driver.match
    with Recovery(driver.app):
        fail()
    assert "could not be saved" in driver.text
    assert "no folder would take" in driver.text
    driver.press("crash.resume")
    assert driver.match.moves == match.moves


def test_an_error_after_the_dialog_is_answered_is_survived_too(tmp_path):
    driver = Driver(tmp_path / "home")
    recovery = Recovery(driver.app)
    for _ in range(2):
        with recovery:
            fail()
        driver.press("ok")
    assert len(list(tmp_path.rglob("*.log"))) == 2


def test_an_error_in_every_frame_closes_the_app_with_a_message_box(tmp_path, monkeypatch, capsys, boxes):
    monkeypatch.setattr(runner.Runner, "frame", fail)
    assert main([str(RECORD)]) == 1
    (box,), (line,) = boxes, capsys.readouterr().err.splitlines()
    for said in (box, line):
        assert any(str(log) in said for log in (tmp_path / "home").rglob("*.log"))
        assert "Your game is saved" in said
        assert SECRET not in said


@pytest.mark.parametrize("with_text", [True, False])
def test_an_error_at_start_up_is_logged_even_if_the_text_is_missing(with_text, tmp_path, monkeypatch, capsys, boxes):
    def missing(*_):
        raise AssetError("assets/text")

    if with_text:
        monkeypatch.setattr(runner, "App", fail)
    else:
        typeset.fit.cache_clear()
        monkeypatch.setattr(phrases, "chapter", missing)
    assert main([]) == 1
    (log,) = (log for log in (tmp_path / "home").rglob("*.log") if str(log) in boxes[0])
    assert (SECRET if with_text else "assets/text") in log.read_text("utf-8")
    assert str(log) in capsys.readouterr().err


def test_closing_the_window_ends_the_app_quietly(monkeypatch, capsys, boxes):
    frame = runner.Runner.frame
    monkeypatch.setattr(
        runner.Runner, "frame", lambda self: (pygame.event.post(pygame.Event(pygame.QUIT)), frame(self))
    )
    assert main([]) == 0
    assert (capsys.readouterr().err, boxes) == ("", [])


@pytest.mark.parametrize("words", [[], [str(RECORD)]])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda patch: patch.delattr(pygame, "IS_CE"), "needs pygame-ce but found pygame"),
        (lambda patch: patch.setitem(sys.modules, "pygame", None), "cannot load pygame-ce"),
        (lambda patch: patch.setattr(pygame.display, "get_driver", lambda: "offscreen"), "no display"),
    ],
)
def test_what_prevents_a_window_is_said_in_one_line(words, spoil, cause, monkeypatch, capsys):
    spoil(monkeypatch)
    assert main(words) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
