import pygame
import pytest

from assets.phrases import LANGUAGES
from game.catalogue import GAMES
from game.core.settings import LastTable
from game.core.setup import Level, Player, Voting
from scenes.app.menus.seating import Seating
from scenes.catalogue import GAME_UIS
from scenes.ui.widgets.dialog import Dialog
from tests.playing import TABLES
from tests.scenes.driver import LONGEST_NAMES, Driver, players
from tests.scenes.legibility import faults


def set_up(home, game, **options):
    driver = Driver(home, **options)
    driver.turn_shelf_to(game)
    driver.press(f"play.{game}")
    return driver


def rename(driver, seat, name):
    driver.stack.focus(None)
    driver.press(f"seat.{seat}.name")
    driver.key(pygame.K_BACKSPACE)
    driver.type(name)


def names(driver):
    return [player.name for player in driver.stack.top.seating.table.players]


def mayday(seats, **options):
    return Seating(GAMES["mayday"].rules, LastTable(players(seats), options), "en")


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_start_works_at_once_at_every_size(tmp_path, game, seats):
    driver = set_up(tmp_path, game, language="ja")
    if f"seats.{seats}" in driver.widgets:
        driver.press(f"seats.{seats}")
    driver.press("start")
    setup = driver.match.setup
    assert len({player.name for player in setup.players}) == seats
    assert setup.players[0].name == "アカリ"
    assert setup.options == GAMES[game].rules.default_options(seats) | dict(GAME_UIS[game].new_game_options)


@pytest.mark.parametrize(
    ("remembered", "played"), [(None, "anytime"), ({"tenth": "food"}, "anytime"), ({"outburst": "windows"}, "windows")]
)
def test_a_new_game_allows_the_outburst_at_any_time_unless_the_table_chose_otherwise(tmp_path, remembered, played):
    driver = Driver(tmp_path)
    if remembered:
        driver.app.change(tables={"getaway": LastTable(players(2), remembered)})
    driver.press("play.getaway")
    driver.press("start")
    again = Driver(tmp_path)
    again.press("continue")
    assert again.match.setup.options["outburst"] == played
    assert again.match_scene.context.view.table.anytime == (played == "anytime")


def test_no_two_controls_are_spoken_alike(tmp_path):
    widgets = set_up(tmp_path, "mayday").widgets
    spoken = [(widget.group, widget.text) for id, widget in widgets.items() if id.startswith(("seat", "voting"))]
    assert len(spoken) > 30 and all(spoken.count(each) == 1 for each in spoken)


@pytest.mark.parametrize("keyboard", [False, True])
def test_every_choice_reaches_the_game_and_the_next_launch(tmp_path, keyboard):
    driver = set_up(tmp_path, "mayday", keyboard=keyboard)
    for id in ("seat.add", "seat.2.bot", "seat.2.hard", "seat.1.portrait", "portrait.pink", "seat.1.later"):
        driver.press(id)
    driver.press("voting.ballot")
    driver.press("start")
    setup = driver.match.setup
    assert setup.players[:3] == (Player("Ben", "blue", Level.HARD), Player("Ana", "pink"), Player("Chika", "gold"))
    assert (len(setup.players), setup.voting) == (6, Voting.BALLOT)
    assert set_up(tmp_path, "mayday").stack.top.seating.table == LastTable(setup.players, setup.options, setup.voting)
    assert names(set_up(tmp_path, "getaway")) == ["Ana", "Ben"]


def test_swapping_seats_swaps_roles(tmp_path):
    driver = set_up(tmp_path, "getaway")
    driver.press("swap")
    driver.press("start")
    assert [player.name for player in driver.match.setup.players] == ["Ben", "Ana"]


def test_a_name_is_composed_with_an_input_method_and_trimmed(tmp_path):
    driver = set_up(tmp_path, "getaway")
    driver.press("seat.1.name")
    driver.send(pygame.TEXTEDITING, text="やまだ", start=3, length=0)
    assert "やまだ" in driver.text
    driver.type("山田 ")
    driver.press("start")
    assert driver.match.setup.players[0].name == "山田"


@pytest.mark.parametrize(
    ("name", "message"), [("  ", "Seat 2: A name cannot be empty."), (" Ana", "Seat 1: The name “Ana” is repeated.")]
)
def test_a_bad_name_locks_start_and_says_why(tmp_path, name, message):
    driver = set_up(tmp_path, "getaway")
    rename(driver, 2, name)
    assert message in driver.text
    assert driver.widgets["start"].why_not.say("en") == message
    driver.press("back")
    assert not driver.app.settings.tables


@pytest.mark.parametrize(("name", "warning"), [("Joሰ", "will show as a code"), ("x" * 41, "at most 40 characters")])
def test_a_doubtful_name_gets_a_warning_but_may_play(tmp_path, name, warning):
    driver = set_up(tmp_path, "getaway")
    rename(driver, 1, name)
    assert warning in driver.text
    driver.press("start")
    assert driver.match.setup.players[0].name == name[:40]


def test_only_untouched_names_follow_the_language(tmp_path):
    driver = set_up(tmp_path, "getaway")
    rename(driver, 1, "ソウタ")
    driver.key(pygame.K_F2)
    assert not driver.widgets["start"].why_not
    assert names(driver) == ["ソウタ", "アカリ"]


@pytest.mark.parametrize("leave", ["back", "learn"])
def test_typed_names_survive_leaving(tmp_path, leave):
    driver = set_up(tmp_path, "getaway")
    rename(driver, 1, "Zoë")
    driver.press(leave)
    assert names(set_up(tmp_path, "getaway")) == ["Zoë", "Ben"]


def test_a_removed_player_comes_back_with_the_same_name():
    seating = mayday(7)
    seating.remove(seating.places[1])
    assert [player.name for player in seating.table.players] == ["Ana", "Chika", "Dev", "Elsa", "Femi", "Gus"]
    seating.resize(7)
    assert seating.table.players[-1] == Player("Ben", "blue")


def test_a_new_seat_never_repeats_a_typed_name():
    seating = mayday(5)
    seating.places[0].entry.text = "Femi"
    seating.resize(8)
    assert list(seating.problems()) == []


def test_scores_start_again():
    last = LastTable((Player("A", "sky", score=3), Player("B", "gold", score=1)), {})
    assert [player.score for player in Seating(GAMES["getaway"].rules, last, "en").table.players] == [0, 0]


@pytest.mark.parametrize(
    ("arrows", "expected", "reset"),
    [([4, 5, 3], [2, 3, 2], False), ([1, 4, 1], [1, 4, 1], False), ([7, 1, 1], [2, 3, 2], True)],
    ids=["a default follows", "a choice stays", "an impossible choice gives way"],
)
def test_house_rules_stay_valid_when_the_table_shrinks(arrows, expected, reset):
    seating = mayday(8, arrows=arrows, tie="punch")
    seating.resize(5)
    assert seating.options == {"arrows": expected, "tie": "punch"}
    assert seating.rules_reset == reset


def test_settings_that_cannot_be_saved_are_reported_over_the_new_game(tmp_path):
    (tmp_path / "file").touch()
    driver = set_up(tmp_path / "file" / "home", "getaway")
    driver.press("start")
    assert driver.match_scene and isinstance(driver.stack.top, Dialog)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "seats"), [("getaway", 2), ("mayday", 6), ("mayday", 8)])
def test_it_is_legible_with_the_longest_names(tmp_path, game, seats, language):
    driver = Driver(tmp_path, language=language)
    driver.app.change(tables={game: LastTable(players(seats, range(2, 9), LONGEST_NAMES), {})})
    driver.turn_shelf_to(game)
    driver.press(f"play.{game}")
    driver.stack.point(None)
    assert faults(driver) == []
    driver.press("seat.1.portrait")
    assert faults(driver) == []
