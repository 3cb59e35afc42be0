from itertools import product

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.core.model import Move
from game.core.setup import Voting
from game.mayday.text.timing import THINKING_TIME
from tests.playing import begin, played
from tests.scenes.driver import Driver
from tests.scenes.mayday import hands
from tests.scenes.mayday.tables import (
    FIRST_PICK,
    FIRST_VOTE,
    go_behind_the_curtain,
    open_secrets,
    position,
    sit,
)


def first_look(team, face):
    """Ana, of that team, is about to see that face of Hana's."""
    rows = ["HHI" if team == "H" else "HII", "HII", "HII", "HII" if team == "H" else "HHI", "HHI", "HHI", "HHI"]
    return begin("mayday", 8, chance={"deal": [*rows, "HHI" if face == "H" else "IHH"], "first": 1})


def brightness(driver):
    small = pygame.transform.smoothscale(driver.frame(), (256, 144))
    pixels = pygame.image.tobytes(small, "RGB")
    return (0.299 * sum(pixels[0::3]) + 0.587 * sum(pixels[1::3]) + 0.114 * sum(pixels[2::3])) / (256 * 144)


def assert_alike(levels):
    assert max(levels) / min(levels) < 1.01, levels


@pytest.mark.parametrize(("team", "barred"), [("H", {"claim.infiltrator"}), ("I", set())])
def test_only_an_honest_player_has_the_false_tile_disabled_and_both_wait_alike(driver, team, barred):
    go_behind_the_curtain(sit(driver, first_look(team, "H")))
    driver.wait(THINKING_TIME)
    assert ("Your allies are Ben and Chika." in driver.text) is (team == "I")
    assert "Hana’s card" not in driver.text
    driver.press("role.done")
    shown = driver.stack.now
    assert {id for id, widget in driver.widgets.items() if id.startswith("claim.") and widget.why_not} == barred
    driver.press("claim.honest")
    driver.wait(shown + THINKING_TIME - 0.05 - driver.stack.now)
    assert driver.widgets["confirm"].why_not
    driver.wait(0.1)
    assert not driver.widgets["confirm"].why_not


def test_the_role_and_both_neighbours_are_one_visit(driver):
    go_behind_the_curtain(sit(driver, first_look("I", "H")))
    driver.wait(1)
    assert "You are an infiltrator" in driver.text
    hands.make_move(driver, Move.of("claim", "infiltrator"))
    assert driver.in_private
    assert "Ben’s card next to Ana" in driver.text
    hands.make_move(driver, Move.of("claim", "honest"))
    assert "Everyone can look." in driver.text


def test_a_later_look_is_the_same_picture_for_both_teams_until_the_team_is_asked_for(driver):
    hidden, shown = [], []
    for deal in (["HHI", "HHI", "HHI", "HII", "HII"], ["HHI", "HHI", "HII", "HHI", "HII"]):
        match = played(begin("mayday", 5, chance={"deal": deal, "first": 1}), *["claim honest, claim infiltrator"] * 5)
        go_behind_the_curtain(sit(driver, played(match, "look left")))
        driver.wait(1)
        for id in ("claim.honest", "claim.infiltrator"):
            driver.hover(id)
            hidden.append(driver.pixels())
        assert "You are" not in driver.text
        driver.press("shot")
        hidden.append(driver.pixels())
        driver.press("show_role")
        shown.append(driver.text)
    assert hidden[:3] == hidden[3:]
    assert "You are honest" in shown[0] and "Your fellow infiltrator is Elsa." in shown[1]


def test_my_secrets_leave_out_a_card_that_has_been_picked_but_not_turned(driver):
    sit(driver, position(FIRST_PICK + 1))
    open_secrets(driver, 1)
    assert {id for id in driver.widgets if id.startswith("seen.")} == {"seen.5", "seen.2"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_look_sheds_the_same_light_whatever_the_team_and_the_card(tmp_path, language):
    driver, films = Driver(tmp_path, language=language), []
    for team, face in product("HI", repeat=2):
        go_behind_the_curtain(sit(driver, first_look(team, face)))
        driver.wait(1)
        film = [brightness(driver)]
        driver.press("role.done")
        driver.wait(1)
        for id in ("card", "claim.honest", "claim.infiltrator"):
            driver.hover(id)
            film.append(brightness(driver))
        driver.press("claim.honest" if face == "H" else "claim.infiltrator")
        driver.hover("hide")
        films.append([*film, brightness(driver)])
    for levels in zip(*films, strict=True):
        assert_alike(levels)


@pytest.mark.parametrize("language", LANGUAGES)
def test_my_secrets_and_its_notebook_shed_the_same_light_for_both_teams(tmp_path, language):
    driver, films = Driver(tmp_path, language=language), []
    driver.app.change(notebook=True)
    for team in "HI":
        open_secrets(sit(driver, played(first_look(team, "H"), "claim honest, claim infiltrator")), 1)
        assert {"seen.8", "seen.2"} <= set(driver.widgets)
        film = [brightness(driver)]
        driver.press("notebook")
        films.append([*film, brightness(driver)])
        driver.press("done")
        assert not driver.in_private
    for levels in zip(*films, strict=True):
        assert_alike(levels)


def test_both_votes_of_a_ballot_shed_the_same_light_and_share_the_first_focus(driver):
    go_behind_the_curtain(sit(driver, position(FIRST_VOTE, voting=Voting.BALLOT)))
    assert {id for id, widget in driver.widgets.items() if widget.default} == {"vote.protect", "vote.punch"}
    levels = []
    for id in ("vote.protect", "vote.punch"):
        driver.press(id)
        levels.append(brightness(driver))
    assert_alike(levels)


@pytest.mark.parametrize(("record", "moves"), [("mayday-8-honest", 16), ("mayday-at-ask", 999)])
def test_the_notebook_page_sheds_the_same_light_for_every_seat(driver, record, moves):
    driver.app.change(notebook=True)
    match, changes = position(moves, record), []
    for seat in match.seats:
        open_secrets(sit(driver, match), seat)
        before = brightness(driver)
        driver.press("notebook")
        changes.append(brightness(driver) - before)
    # Each seat has its own portrait and tiles, so compare what opening the page adds.
    assert max(changes) - min(changes) < 0.01 * before, changes
