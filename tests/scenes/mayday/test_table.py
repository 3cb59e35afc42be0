import pygame
import pytest

from game.core.model import HINDSIGHT, TABLE, Move, Remark, Stance
from game.mayday.pieces import Position
from scenes.catalogue import GAME_UIS
from scenes.mayday.table import door
from tests.playing import begin, example, played
from tests.scenes import crowd
from tests.scenes.driver import players
from tests.scenes.mayday import hands
from tests.scenes.mayday.tables import FIRST_ADMIT, FIRST_ASK, FIRST_PICK, FIRST_VOTE, position, sit

CLIENT = GAME_UIS["mayday"]


def test_a_card_is_named_by_its_neighbour_and_can_be_changed_until_confirmed(driver):
    sit(driver, position(FIRST_PICK))
    assert driver.widgets["confirm"].why_not
    driver.press("card.left")
    assert "Dev’s card next to Elsa" in driver.text
    driver.press("card.right")
    assert "Dev’s card next to Chika" in driver.text
    driver.press("confirm")
    assert driver.match.moves[FIRST_PICK:] == (Move.of("look", "right"),)


@pytest.mark.parametrize(("record", "moves"), [("mayday-5-honest", FIRST_ASK), ("mayday-at-ask", 999)])
def test_exactly_the_legal_pairs_can_be_asked(driver, record, moves):
    sit(driver, position(moves, record))

    def open_seats():
        picks = (widget for id, widget in driver.widgets.items() if id.startswith("pick."))
        return [widget.id[5:] for widget in picks if not widget.why_not]

    offered = set()
    for looker in open_seats():
        driver.press(f"pick.{looker}")
        targets = [target for target in open_seats() if target != looker]
        assert targets
        offered |= {Move.of("ask", looker, target) for target in targets}
        driver.key(pygame.K_ESCAPE)
    assert offered == set(driver.match.legal)


def up_to_the_door(deal):
    """Only outer cards are seen, every tile is true and every vote protects, so the middle cards stay unknown."""
    match = begin("mayday", 5, chance={"deal": deal, "first": 1})
    while not match.view(TABLE).table.cockpit:
        look = match.view(TABLE).table.look
        claim = look and look.position and ("honest" if look.position is Position.LEFT else "infiltrator")
        match = played(match, f"claim {claim}" if claim else "look left" if look else "vote protect")
    return match


def test_entering_the_cockpit_takes_its_own_press_and_only_the_last_card_tells(driver):
    films = []
    for deal in (["HHI", "HHI", "HHI", "HII", "HII"], ["HII", "HHI", "HHI", "HHI", "HII"]):
        driver.open(up_to_the_door(deal))
        driver.settle()
        assert "Ana is the captain" in driver.text
        assert "Enter the cockpit" in driver.text
        assert driver.widgets["proceed"].guarded
        driver.hover("proceed")
        film = [driver.pixels()]
        driver.press("proceed")
        while driver.match_scene.context.t < door.TURNS[-1] - 0.1:
            driver.wait(0.5)
            film.append(driver.pixels())
        driver.wait(1.2)
        films.append((film, driver.pixels()))
    assert films[0][0] == films[1][0]
    assert films[0][1] != films[1][1]


def test_the_deciding_entry_stays_in_sight_until_a_press(driver):
    sit(driver, position(FIRST_ADMIT))
    hands.make_move(driver, Move.of("admit", 2))
    driver.settle()
    assert "infiltrator!" not in driver.text
    driver.press("proceed")
    driver.settle()
    assert "Ben is an infiltrator!" in driver.text
    driver.press("proceed")
    driver.settle()
    assert "Dev opened the cockpit to Ben, an infiltrator." in driver.text


def test_pressing_a_seat_shows_its_tiles_by_name_and_its_votes(driver):
    sit(driver, position(FIRST_ASK)).press("seat.1")
    for text in ("Next to Elsa", "Next to Ben", "Voted to protect Dev", "Ana was on trial", "Dev’s card next to Elsa"):
        assert text in driver.text


def test_a_remark_stays_in_a_bubble_until_the_next_move_and_is_logged(driver):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 5))))
    for id in ("talk", "speaker.4", "stance.accuse", "target.2", "confirm"):
        driver.press(id)
    driver.settle()
    assert next(aside for _, aside in driver.match.asides) == Remark(4, Stance.ACCUSE, 2)
    assert "I think Ben is an infiltrator." in driver.text
    assert "Dev accused Ben." in driver.text
    hands.make_move(driver, Move.of("look", "left"))
    assert "I think Ben" not in driver.text


def test_a_table_of_people_is_offered_no_talk_button(driver):
    assert "talk" not in sit(driver, position(FIRST_VOTE)).widgets


def test_the_notebook_and_the_log_follow_the_settings(driver):
    sit(driver, position(FIRST_VOTE))
    assert "log" in driver.widgets
    assert "notebook" not in driver.widgets
    driver.app.change(notebook=True, memory_aids=False)
    assert "log" not in driver.widgets
    driver.press("notebook")
    assert "Elsa and Ana disagree about Dev’s card next to Elsa." in driver.text
    assert "of 10 teams left" in driver.text


def test_a_lone_players_secrets_fold_away(driver):
    sit(driver, position(FIRST_VOTE, players=players(5, bots=(1, 3, 4, 5))))
    assert "Your fellow infiltrator is Elsa." in driver.text
    driver.press("pocket")
    assert "Your fellow" not in driver.text
    assert not any(id.startswith(("seen.", "face.")) for id in driver.widgets)


def test_a_lone_player_presses_nothing_between_the_bots_neighbour_looks(driver):
    driver.open(position(0, players=players(5, bots=(1, 2, 4, 5))), resumed=False)
    crowd.play_until(driver, crowd.at_random(0), lambda driver: driver.in_private)
    assert len(driver.match.moves) == 8
    assert driver.presses == 1


def test_the_lies_are_the_false_tiles():
    match = example("mayday-5-honest")
    lies = CLIENT.lies(match.view(HINDSIGHT), match.setup.players)
    rows = match.setup.chance["deal"]
    tiles = match.view(TABLE).table.tiles
    false = [t for t in tiles if rows[t.target - 1][list(Position).index(t.position)] != t.claim[0].upper()]
    assert [lie.event.tile for lie in lies] == false
    assert lies[0].text.say("en") == "Elsa marked Dev’s card next to Elsa as Infiltrator, but it was Honest."


def test_the_log_is_the_same_for_every_viewer():
    match = example("mayday-8-honest")
    logs = [CLIENT.log(match.view(viewer), match.setup.players) for viewer in (TABLE, HINDSIGHT, *match.seats)]
    assert len(logs[0]) > 50
    assert all(log == logs[0] for log in logs)
