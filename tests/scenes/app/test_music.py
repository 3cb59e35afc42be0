"""Which music the app asks for. That twins get the same is in tests/scenes/test_twins.py."""

from itertools import groupby

import pytest

from assets import ROOT
from game.catalogue import GAMES
from game.core.host import Host
from game.core.model import HINDSIGHT, TABLE
from game.session.states import Showing
from scenes.app.match.match_scene import MatchScene
from scenes.catalogue import GAME_UIS
from tests.game.session.table import Table, reseated
from tests.playing import example
from tests.scenes.driver import Driver

EXAMPLES = ROOT.parent / "tests" / "examples"


def intensities(record, viewer=TABLE):
    text = GAME_UIS[record.rules.id]
    return [text.intensity(record.view(viewer, moves).table) for moves in range(len(record.moves) + 1)]


def test_the_title_has_the_whole_band_and_other_menus_the_trio(tmp_path):
    driver = Driver(tmp_path)
    driver.press("settings")
    driver.press("done")
    driver.press("play.mayday")
    driver.wait(0)
    assert driver.ear.tunes == [("title", 1, 0.4), ("title", 0, 0.4)]


@pytest.mark.parametrize("name", ["mayday-7-honest", "getaway-criminal-escape"])
def test_a_game_goes_through_each_of_its_themes_intensities_alike_for_every_viewer(name):
    record = example(name)
    heard = intensities(record)
    assert [intensity for intensity, _ in groupby(heard)] == [0, 1, 2]
    assert len(list((ROOT / "music").glob(f"{record.rules.id}-*.ogg"))) == 3
    assert all(intensities(record, seat) == heard for seat in record.seats)


@pytest.mark.parametrize("name", ["mayday-7-honest", "getaway-criminal-escape"])
def test_the_music_rises_only_after_the_event_that_raises_it_has_been_shown(tmp_path, name):
    record = example(name)
    driver = Driver(tmp_path)
    host = Host(reseated(record, intensities(record).index(1)), {})
    scene = MatchScene(driver.app, GAME_UIS[record.rules.id], host, resumed=True)
    driver.stack.show(scene)
    while not scene.game_ui.intensity(scene.context.view.table):
        driver.wait(0.3)
    assert isinstance(scene.flow.state, Showing) and driver.ear.tunes[-1] == (record.rules.id, 0, 0.4)
    driver.wait(10)
    assert driver.ear.tunes[-1] == (record.rules.id, 1, 0.4)


def test_each_ending_has_a_sting_of_its_own():
    records = (example(path.stem) for game in GAMES for path in EXAMPLES.glob(f"{game}-*.yaml"))
    finished = (record for record in records if record.outcome)
    posters = (GAME_UIS[record.rules.id].verdict(record.view(HINDSIGHT), record.players) for record in finished)
    endings = {(poster.art.removesuffix("-blue"), poster.sound) for poster in posters}
    assert len(endings) == len({sound for _, sound in endings}) == 6
    assert all((ROOT / "music" / f"{sound}.ogg").exists() for _, sound in endings)


@pytest.mark.parametrize(
    ("name", "stings"),
    [
        ("mayday-5-honest", {"sting-lie", "sting-cleared", "sting-guilty"}),
        ("mayday-6-honest", {"sting-lie", "sting-cleared", "sting-guilty"}),
        ("getaway-two-outbursts", {"sting-lie"}),
    ],
)
def test_a_caught_lie_and_a_verdict_have_their_stings(name, stings):
    record = example(name)
    table = Table(reseated(record))
    table.play_until(table.as_in(record), lambda table: table.host.number >= len(record.moves))
    sounds = {sound for state in table.states if isinstance(state, Showing) for _, sound in state.beat.sounds}
    assert {sound for sound in sounds if sound.startswith("sting-")} == stings


def test_the_music_has_its_own_slider_and_is_silent_in_a_muted_app(tmp_path):
    driver = Driver(tmp_path)
    driver.app.change(volume=0, ambience=20)
    assert Driver(tmp_path).stack.music_volume == 0
    driver.press("settings")
    driver.press("music")
    driver.wait(0)
    assert driver.ear.tunes[-1] == ("title", 1, 0.5)
    assert (Driver(tmp_path).stack.music_volume, driver.stack.volume) == (0.5, 0)


def test_the_music_stays_under_a_voice_that_reads_aloud(tmp_path):
    driver = Driver(tmp_path)
    driver.app.change(music=100, read_aloud=True)
    assert driver.stack.music_volume == 0.4
    driver.app.change(read_aloud=False)
    assert driver.stack.music_volume == 1
