import re
from dataclasses import replace

import pytest

from assets.phrases import LANGUAGES
from game.catalogue import GAMES
from game.core.match import Match
from game.core.model import Hinted
from game.session import asides
from game.session.habits import FEWEST_GAMES
from game.storage.entry import wins_by_player
from tests.game.core.test_ideas import blue_escape
from tests.game.session.table import reseated
from tests.game.session.test_coaching import Held
from tests.playing import begin, example, played, position
from tests.scenes.driver import LONGEST_NAMES, Driver, players
from tests.scenes.legibility import faults


def reviewing(home, match, **options):
    driver = Driver(home, **options)
    driver.app.open_debrief(match, review=True)
    driver.press("review.tab.decisions")
    return driver


def starting(driver, prefix):
    return [id for id in driver.widgets if id.startswith(prefix)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["getaway-criminal-raid", "mayday-8-honest"])
def test_every_page_is_legible_with_the_longest_names(tmp_path, name, language):
    record = example(name)
    setup = replace(record.setup, players=players(len(record.seats), names=LONGEST_NAMES))
    driver = reviewing(tmp_path, played(Match.begin(record.rules, setup), *record.moves), language=language)
    assert starting(driver, "review.point.")
    for id in [*starting(driver, "review.point."), "review.seat.2", *starting(driver, "review.tab.")]:
        driver.press(id)
        driver.stack.clear_attention()
        assert faults(driver) == []
    driver.press("review.tab.moments")
    for id in starting(driver, "review.key."):
        driver.press(id)
        driver.stack.clear_attention()
        assert faults(driver) == []


def test_the_review_opens_on_the_blunder_shown_with_cards_against_each_answer(tmp_path):
    driver = Driver(tmp_path)
    driver.app.open_debrief(blue_escape(), review=True)
    assert starting(driver, "review.key.") == ["review.key.6", "review.key.18"] and "Move" not in driver.text
    results = [line for line in driver.text.splitlines() if line in ("Escapes", "No escape", "Taken back", "Search")]
    assert results == ["Escapes", "Escapes", "Search", "No escape", "Taken back", "Escapes"]
    driver.press("review.idea")
    assert "Pair it with Infiltration" in driver.text and "Pair the blue car with the infiltration" in driver.text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_idea_has_a_legible_page_in_how_to_play(tmp_path, game, language):
    driver = Driver(tmp_path, language=language)
    driver.app.open_help(driver.app.game_uis[game])
    driver.press("page.7")
    assert len(starting(driver, "idea.")) >= 12
    for id in starting(driver, "idea."):
        driver.press(id)
        driver.stack.clear_attention()
        assert faults(driver) == [], id
        driver.stack.pop()


def test_a_turning_point_is_one_press_away_and_shows_on_the_table_as_its_player_saw_it(tmp_path):
    match = example("getaway-criminal-raid")
    driver = reviewing(tmp_path, match)
    driver.press(f"review.point.{len(match.moves)}")
    assert "a raid wins only 12%" in driver.text and "BETTER" in driver.text
    driver.press("review.show")
    assert driver.stack.top.context.view == position(match, len(match.moves) - 1).view(1)


def test_a_sound_move_with_a_star_says_how_the_chance_swung(tmp_path):
    driver = reviewing(tmp_path, example("getaway-two-outbursts"))
    swings = 0
    for seat in (1, 2):
        driver.press(f"review.seat.{seat}")
        for id in starting(driver, "review.point."):
            driver.press(id)
            if "BETTER" not in driver.text:
                way, before, after = re.search(r"(\w+) the winning chance from (\d+)% to (\d+)%", driver.text).groups()
                assert (int(after) - int(before)) * {"raised": 1, "lowered": -1}[way] >= 14
                swings += 1
    assert swings


def test_trying_again_is_a_new_game_that_leaves_the_record_and_the_statistics_alone(tmp_path):
    match, driver = example("getaway-criminal-raid"), Driver(tmp_path)
    library = driver.app.library
    library.new_file().save(match)
    (path,) = library.folder.glob("*.yaml")
    record, statistics = path.read_bytes(), wins_by_player(library.entries())
    driver.app.open_debrief(match, review=True)
    driver.press(f"review.key.{len(match.moves)}")
    driver.press("review.retry")
    driver.settle()
    assert driver.match.view(1) == position(match, len(match.moves) - 1).view(1) and "PRACTICE" in driver.text
    assert [player.bot for player in driver.match.players] == [None, "hard"]
    assert library.latest_unfinished().practice
    asides.resign(driver.match_scene.flow, 1)
    driver.settle()
    assert len([entry for entry in library.entries() if entry.outcome]) == 2
    assert path.read_bytes() == record and wins_by_player(library.entries()) == statistics
    assert "NO POINT" in driver.text
    driver.press("ending.rematch")
    assert not driver.match.setup.practice and not driver.match.setup.first_try
    assert [player.score for player in driver.match.players] == [0, 0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("move", "verdict"), [("continue", "Better than in the game"), (None, "the same move as in the game")]
)
def test_a_second_try_is_graded_at_once_even_after_a_break_or_if_it_ends_the_game(tmp_path, move, verdict, language):
    match, driver = example("getaway-criminal-raid"), Driver(tmp_path, language=language)
    driver.app.practise(match, len(match.moves))
    driver.app.open_game(driver.app.library.latest_unfinished().id)
    driver.settle()
    scene = driver.match_scene
    scene.play(match.rules.parse(move) if move else match.moves[-1])
    driver.wait(5)
    assert len(scene.host.match.moves) == len(match.moves) and faults(driver) == []
    assert language == "ja" or (verdict in driver.text and "Mistake" in driver.text)
    driver.press("practice.on")
    driver.wait(1)
    assert "practice.on" not in driver.widgets


def test_habits_show_only_with_enough_games(tmp_path):
    match, driver = example("getaway-negotiator-time"), Driver(tmp_path)
    for _ in range(FEWEST_GAMES - 1):
        driver.app.library.new_file().save(match)
    driver.app.open_debrief(match, review=True)
    driver.press("review.tab.habits")
    assert f"has {FEWEST_GAMES - 1} so far" in driver.text
    driver.app.library.new_file().save(match)
    driver.press("review.seat.2")
    driver.stack.clear_attention()
    assert "Opens both cards" in driver.text and "% of the time; good play, " in driver.text
    assert faults(driver) == []


def test_the_window_shows_progress_while_the_analyst_works(tmp_path):
    match, driver = example("getaway-negotiator-camera"), Driver(tmp_path)
    driver.app.background = background = Held()
    driver.app.open_debrief(match, review=True)
    for done in range(len(match.moves) + 1):
        assert f"{done} of {len(match.moves)}" in driver.text
        background.run()
        driver.wait(0.1)
    assert "review.retry" in driver.widgets


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_shows_on_request_and_the_debrief_notes_it(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    driver.open(reseated(played(begin("getaway"), "hide A1, box red_key, offer money light"), 3, bots=[1]))
    driver.settle()
    driver.press("hint")
    assert "%" in driver.text and faults(driver) == []
    assert list(driver.match.asides) == [(3, Hinted(2))]
    driver.app.open_debrief(driver.match.abandon())
    driver.press("debrief.summary")
    driver.press("player.2")
    assert {"en": "1 hint taken", "ja": "ヒント1回"}[language] in driver.text
