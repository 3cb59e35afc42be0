import errno
import os
import re
from contextlib import nullcontext
from dataclasses import replace

import pygame
import pytest

from assets.phrases import LANGUAGES, Phrase
from game.core.match import Match
from game.core.model import Resigned
from game.records import write_record
from game.storage import Entry, Library, Tally, game_file
from scenes.app.menus.past_games import ROWS
from scenes.app.menus.past_rows import date_of
from scenes.app.menus.standings import standings
from scenes.app.replay.debrief import Debrief
from tests.playing import EXAMPLES, example, played
from tests.scenes.driver import LONGEST_NAMES, Driver, players
from tests.scenes.legibility import faults

UNFINISHED, FINISHED = example("getaway-at-raid"), example("getaway-criminal-raid")


def past_games(home, *games, **options):
    """The first game given is the newest. Bytes stand for a damaged file."""
    (home / "games").mkdir()
    for age, game in enumerate(games):
        path = home / "games" / f"{age}.yaml"
        path.write_bytes(game if isinstance(game, bytes) else write_record(game))
        os.utime(path, (1_700_000_000 - age,) * 2)
    driver = Driver(home, **options)
    driver.press("past_games")
    return driver


def saved(driver):
    return driver.app.library.entries()


def replaying(driver):
    return any(isinstance(scene, Debrief) for scene in driver.stack.scenes)


def test_an_unfinished_game_resumes_and_a_finished_one_replays(tmp_path):
    driver = past_games(tmp_path, FINISHED, UNFINISHED)
    assert "game.1.resume" not in driver.widgets
    driver.press("game.1.replay")
    assert replaying(driver)
    for id in ("debrief.close", "tab.unfinished", "game.1.resume"):
        driver.press(id)
    assert driver.match.moves == UNFINISHED.moves


def test_a_damaged_file_shows_its_cause_and_hides_nothing(tmp_path):
    driver = past_games(tmp_path, b"game: [", FINISHED)
    assert "0.yaml, line 1" in driver.text
    assert "game.1.replay" not in driver.widgets and "game.2.replay" in driver.widgets


def test_deleting_needs_a_yes(tmp_path):
    driver = past_games(tmp_path, FINISHED, UNFINISHED, keyboard=True)
    driver.press("game.1.delete")
    driver.wait(1)
    driver.key(pygame.K_RETURN)
    assert len(saved(driver)) == 2
    driver.press("game.1.delete")
    driver.press("yes")
    assert [entry.id for entry in saved(driver)] == ["1"]
    assert "game.2.delete" not in driver.widgets


def test_a_failed_deletion_says_why(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "denied")

    driver = past_games(tmp_path, FINISHED)
    monkeypatch.setattr("pathlib.Path.unlink", refuse)
    driver.press("game.1.delete")
    driver.press("yes")
    assert "permission is denied" in driver.text


def test_replaying_an_unfinished_game_abandons_it_once_the_table_agrees(tmp_path):
    driver = past_games(tmp_path, UNFINISHED)
    driver.press("game.1.replay")
    driver.press("no")
    assert not replaying(driver) and saved(driver)[0].resumable
    driver.press("game.1.replay")
    driver.press("yes")
    assert replaying(driver)
    assert [entry.abandoned for entry in saved(driver)] == [True]
    driver.press("debrief.close")
    assert "game.1.resume" not in driver.widgets


def fill_the_disk(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(game_file, "atomic_write", full)


def hold_the_lock(monkeypatch):
    monkeypatch.setattr(game_file, "exclusive", lambda folder: nullcontext(False))


def test_no_secret_shows_while_the_game_can_still_be_played(tmp_path, monkeypatch):
    driver = past_games(tmp_path, UNFINISHED)
    fill_the_disk(monkeypatch)
    driver.press("game.1.replay")
    driver.press("yes")
    assert "disk is full" in driver.text and not replaying(driver)
    assert [entry.resumable for entry in saved(driver)] == [True]


def test_a_game_that_is_abandoned_in_a_new_file_cannot_be_played_in_its_old_one(tmp_path, monkeypatch):
    driver = past_games(tmp_path, UNFINISHED)
    hold_the_lock(monkeypatch)
    driver.press("game.1.replay")
    driver.press("yes")
    assert replaying(driver) and [entry.resumable for entry in saved(driver)] == [False, False]


def test_with_no_index_one_page_is_read_first_and_the_rest_bit_by_bit(tmp_path, monkeypatch):
    reads, read = [], Library._read
    monkeypatch.setattr(Library, "_read", lambda self, stamp: reads.append(stamp.id) or read(self, stamp))
    driver = past_games(tmp_path, UNFINISHED, *[FINISHED] * 29)
    assert f"game.{ROWS}.replay" in driver.widgets
    assert len(reads) <= ROWS + 1 and "to go" in driver.text
    for _ in range(10):
        before = len(reads)
        driver.wait(1)
        assert len(reads) - before < ROWS
    assert len(reads) == 30 and "30 games" in driver.text
    driver.frame()
    driver.wait(1)
    assert not driver.stack.paint(driver.surface)
    for _ in range(6):
        driver.key(pygame.K_PAGEDOWN)
    assert "game.30.replay" in driver.widgets


def test_wins_are_counted_by_role_with_the_best_first():
    matches = (FINISHED, example("getaway-criminal-escape"), example("getaway-negotiator-time"), UNFINISHED)
    first, second = standings([Entry.of("", 0, match) for match in matches])
    assert (first.player.name, first.tallies) == ("Ben", {("getaway", "criminal"): Tally(2, 3)})
    assert (second.player.name, second.total) == ("Ana", Tally(1, 3))


def test_the_date_is_the_tables_own():
    assert date_of(Entry("", 0, started="2026-03-04T23:05:00+09:00")).say("en") == "4 Mar 2026, 23:05"
    assert date_of(Entry("", 1e18)).say("en") == "Date unknown"


def renamed(match):
    setup = replace(match.setup, players=players(len(match.seats), names=LONGEST_NAMES))
    return played(Match.begin(match.rules, setup), *match.moves)


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_is_legible_with_the_longest_names(tmp_path, language):
    games = [renamed(example(name)) for name in ("mayday-at-vote", "mayday-8-honest", "mayday-7-admitted")]
    games += [renamed(FINISHED), renamed(UNFINISHED), UNFINISHED.abandon(), b"game: [", FINISHED]
    driver = past_games(tmp_path, *games, language=language)
    for id in ("tab.all", "game.1.replay", "no", "game.2.delete", "no", "game.7.delete", "no", "tab.wins"):
        driver.press(id)
        driver.stack.point(None)
        assert faults(driver) == [], id


@pytest.mark.parametrize("tab", ["all", "unfinished", "wins"])
def test_an_empty_list_says_so(tmp_path, tab):
    driver = past_games(tmp_path)
    driver.press(f"tab.{tab}")
    assert f"past_games.empty.{tab}" in {label.key for label in driver.labels}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bot_is_listed_apart_from_its_namesake_with_its_level(tmp_path, language):
    def seated(**setup):
        return played(Match.begin(FINISHED.rules, replace(FINISHED.setup, **setup)), *FINISHED.moves)

    games = seated(players=players(2)), seated(players=players(2, [2], level="hard")), seated(practice=True)
    driver = past_games(tmp_path, *games, UNFINISHED.note(Resigned(1)), language=language)
    assert not faults(driver)
    driver.press("tab.wins")
    assert driver.text.count("Ben") == 2 and Phrase("past_games.bot.hard").say(language) in driver.text
    assert not faults(driver)


def test_a_damaged_game_is_listed_without_its_secrets(tmp_path):
    driver = past_games(tmp_path, (EXAMPLES.parent / "cases" / "lost-moves-line.yaml").read_bytes())
    assert "0.yaml, line 4" in driver.text and not re.search("(?i)a4|red", driver.text)
