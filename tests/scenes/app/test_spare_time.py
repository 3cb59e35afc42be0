import gc

import pytest

from game.core.model import TABLE
from game.core.setup import Voting
from scenes.app import spare_time
from scenes.app.match import rehearsal
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.spare_time import SpareTime
from tests.game.session.table import reseated
from tests.playing import example, position
from tests.scenes.crowd import as_in, play_until, step
from tests.scenes.driver import Driver
from tests.twins import twins

SIZE = (384, 216)


@pytest.fixture(autouse=True)
def one_stand_in_game(monkeypatch):
    monkeypatch.setattr(rehearsal, "_GAMES", 1)
    monkeypatch.setattr(rehearsal, "_MOVES", 0)
    monkeypatch.setattr(rehearsal, "_GLIMPSES", 1)


def at_table(home, match):
    """Open a match, and list from then on the key of each sprite that is made."""
    driver = Driver(home, SIZE)
    driver.open(match)
    driver.settle()
    driver.frame()
    made = []
    get = driver.stack.sprite_cache.get
    driver.stack.sprite_cache.get = lambda key, make: get(key, lambda: made.append(key) or make())
    return driver, made


def rest(driver):
    spare = SpareTime(driver.app)
    while spare.use():
        pass
    assert not (driver.app.home / "logs").exists()


@pytest.mark.parametrize("game", ["getaway", "mayday"])
def test_the_work_at_rest_is_the_same_for_twins_and_nobody_sees_hears_or_saves_it(tmp_path, game):
    works = []
    for match in twins(game, TABLE, 0):
        driver, made = at_table(tmp_path, position(match, 3))
        before = driver.pixels(), list(driver.ear.heard), driver.match, driver.stack.rng.getstate()
        rest(driver)
        driver.stack.resize(SIZE)  # So that all is painted again.
        assert (driver.pixels(), driver.ear.heard, driver.match, driver.stack.rng.getstate()) == before
        assert not [path for path in tmp_path.rglob("*") if path.is_file()]
        works.append(made)
    assert works[0] == works[1] and len(works[0]) > 200


def test_after_a_rest_the_next_moves_make_less_than_half_as_many_sprites(tmp_path):
    record = example("getaway-criminal-escape")
    counts = []
    for rested in (False, True):
        driver, made = at_table(tmp_path, position(record, 0))
        if rested:
            rest(driver)
            made.clear()
        play_until(driver, as_in(record), lambda driver: driver.frame() and len(driver.match.moves) > 6)
        counts.append(len(made))
    assert counts[1] < counts[0] / 2


@pytest.mark.parametrize(
    ("name", "bots"), [("getaway-criminal-escape", [1]), ("getaway-criminal-escape", [2]), ("mayday-8-honest", [1, 2])]
)
def test_stand_ins_play_to_the_end_with_bots_and_ballots(tmp_path, name, bots):
    driver, _ = at_table(tmp_path, reseated(example(name), bots=bots, voting=Voting.BALLOT))
    scene = driver.match_scene
    off_stage = driver.app.off_stage()
    for _ in rehearsal._stand_in_games(off_stage, scene.game_ui, scene.host.match.setup):
        pass
    assert off_stage.stack.top.verdict


def test_every_private_screen_is_rehearsed_though_the_table_has_not_come_to_its_decision(tmp_path):
    driver, _ = at_table(tmp_path, position(example("getaway-criminal-escape"), 0))
    scene = driver.match_scene
    off_stage = driver.app.off_stage()
    trees = filter(None, rehearsal._stand_in_games(off_stage, scene.game_ui, scene.host.match.setup))
    fronts = [getattr(off_stage.stack.top, "front", None) for _ in trees]
    asked = {front.screen.context.prompt.kind for front in fronts if isinstance(front, PrivateFrame)}
    assert asked == {"hide", "box", "offer"}


def test_the_ending_is_ready_once_the_table_has_shown_who_won(tmp_path):
    record = example("getaway-criminal-escape")
    driver, made = at_table(tmp_path, position(record, len(record.moves) - 1))
    while not driver.match_scene.context.snapshot.hindsight:
        driver.wait(0.3) if driver.busy else step(driver, as_in(record))
    rest(driver)
    made.clear()
    driver.settle()
    driver.frame()
    assert "ending.rematch" in driver.widgets and not made


@pytest.mark.parametrize("generation", [1, 2])
def test_a_collection_that_is_nearly_due_is_made_at_rest(tmp_path, generation):
    driver, _ = at_table(tmp_path, position(example("getaway-criminal-escape"), 0))
    gc.collect()
    for _ in range(9):
        gc.collect(generation - 1)
    assert gc.get_count()[generation] == 9
    SpareTime(driver.app).use()
    assert gc.get_count()[generation] == 0


def test_a_fault_off_stage_is_logged_once_and_the_game_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr(rehearsal, "_play_on", lambda *_: 1 / 0)
    monkeypatch.setattr(spare_time, "_SLICE", 60)
    driver, _ = at_table(tmp_path, position(example("getaway-criminal-escape"), 0))
    spare = SpareTime(driver.app)
    assert not [spare.use() for _ in range(4)][-1]
    [log] = (tmp_path / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text() and driver.match_scene
