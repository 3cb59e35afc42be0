import pygame
import pytest

from game.core.model import HINDSIGHT, TABLE, Move, Remark, Stance
from game.mayday.events import PhaseBegan
from game.mayday.pieces import Position
from game.mayday.text.timing import DOOR, TURNS
from scenes.catalogue import GAME_UIS
from tests.playing import begin, example, played
from tests.scenes import crowd
from tests.scenes.driver import players
from tests.scenes.mayday import hands
from tests.scenes.mayday.tables import FIRST_ADMIT, FIRST_ASK, FIRST_PICK, FIRST_VOTE, open_secrets, position, sit

CLIENT = GAME_UIS["mayday"]


def test_a_lone_players_card_is_named_by_its_neighbour_and_can_be_changed_until_confirmed(driver):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 4, 5))))
    assert driver.widgets["confirm"].why_not
    driver.press("card.left")
    assert "Dev’s card next to Elsa" in driver.text
    driver.press("card.right")
    assert "Dev’s card next to Chika" in driver.text
    driver.press("confirm")
    assert driver.match.moves[FIRST_PICK:] == (Move.of("look", "right"),)


def test_in_company_one_press_picks_a_card_which_can_be_taken_back_until_the_curtain_opens(driver):
    sit(driver, position(FIRST_PICK)).press("card.left")
    driver.settle()
    assert driver.at_curtain
    driver.press("curtain.table")
    driver.press("take_back")
    assert len(driver.match.moves) == FIRST_PICK and "The last choice was taken back." in driver.text
    driver.press("card.right")
    driver.settle()
    for id in ("curtain.open", "hide", "curtain.table"):
        driver.press(id)
    driver.settle()
    assert driver.match.moves[FIRST_PICK:] == (Move.of("look", "right"),) and "take_back" not in driver.widgets


@pytest.mark.parametrize(("bots", "made"), [((), 1), ((1,), 0)])
def test_a_look_is_ordered_at_once_only_if_a_person_picks_next_so_that_it_can_be_taken_back(driver, bots, made):
    sit(driver, position(FIRST_ASK, players=players(5, bots)))
    (move,) = [move for move in driver.match.legal if move.words[0] == "1"]
    for word in move.words:
        driver.press(f"pick.{word}")
    driver.settle()
    assert len(driver.match.moves) == FIRST_ASK + made
    assert ("take_back" if made else "confirm") in driver.widgets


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
        for _ in range(int(DOOR * TURNS[-1] / 0.5)):
            driver.wait(0.5)
            film.append(driver.pixels())
        driver.wait(1.2)
        films.append((film, driver.pixels()))
    assert films[0][0] == films[1][0]
    assert films[0][1] != films[1][1]


def test_an_infiltrator_in_the_cockpit_sets_off_the_alarm_however_much_is_pressed(driver):
    sit(driver, position(FIRST_ADMIT))
    hands.make_move(driver, Move.of("admit", 2))
    alarmed = []
    while driver.match_scene:
        driver.match_scene.intercept()
        driver.wait(0.25)
        if "MAYDAY! MAYDAY!" in driver.text:
            alarmed.append(driver.text)
    assert len(alarmed) >= 10 and "Ben is an infiltrator!" in alarmed[0] and "aboard" not in alarmed[0]
    assert "alarm" in driver.ear.heard
    assert "Dev opened the cockpit to Ben, an infiltrator." in driver.text


def test_the_phase_banner_hides_none_of_the_captains_vote(driver):
    driver.open(up_to_the_door(["HHI", "HHI", "HHI", "HII", "HII"]))
    while not isinstance(driver.match_scene.context.event, PhaseBegan):
        driver.wait(10)
    driver.wait(0.6)  # The last on trial goes back to their seat.
    frames = []
    for _ in range(2):
        viewport = driver.stack.sprite_cache.viewport
        cabin = pygame.Rect(viewport.to_pixel((0, 170)), viewport.pixels(1500, 720))
        frames.append(pygame.image.tobytes(driver.frame().subsurface(cabin), "RGB"))
        driver.wait(0.5)
    assert frames[0] == frames[1] and isinstance(driver.match_scene.context.event, PhaseBegan)


def test_pressing_a_seat_shows_its_tiles_by_name_and_its_votes(driver):
    sit(driver, position(FIRST_ASK)).press("seat.1")
    for text in ("Next to Elsa", "Next to Ben", "Voted to protect Dev", "Ana was on trial", "Dev’s card next to Elsa"):
        assert text in driver.text


def test_a_remark_stays_in_a_bubble_until_the_next_move_and_is_logged(driver):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 5))))
    for id in ("seat.2", "accuse.4"):
        driver.press(id)
    driver.settle()
    assert next(aside for _, aside in driver.match.asides) == Remark(4, Stance.ACCUSE, 2)
    assert "I think Ben is an infiltrator." in driver.text
    driver.press("shot")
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
    driver.press("fold")
    assert "Your fellow" not in driver.text
    assert not any(id.startswith(("seen.", "face.")) for id in driver.widgets)


def test_a_lone_player_presses_nothing_between_the_bots_neighbour_looks(driver):
    driver.open(position(0, players=players(5, bots=(1, 2, 4, 5))), resumed=False)
    crowd.play_until(driver, crowd.at_random(0), lambda driver: driver.in_private)
    assert len(driver.match.moves) == 8
    assert driver.presses == 2  # One after the role, and one before the look.


@pytest.mark.parametrize(("seat", "told"), [(1, "2 of the other 4 are"), (2, "Your fellow infiltrator is Elsa.")])
def test_a_lone_player_is_shown_their_role_before_the_deal_until_they_press_on(driver, seat, told):
    driver.open(position(0, players=players(5, {1, 2, 3, 4, 5} - {seat})), resumed=False)
    assert "2 of 5 are infiltrators" in driver.text
    driver.wait(10)
    assert "You are" not in driver.text
    driver.settle()
    assert told in driver.text and not driver.match_scene.context.view.table.first and "proceed" in driver.widgets


def test_a_lone_players_notes_learn_a_card_only_once_it_is_turned(driver):
    driver.app.change(notebook=True)
    frames = []
    for row in ("HHI", "IHH"):
        chance = {"deal": ["HHI", "HII", "HHI", "HII", row], "first": 1}
        sit(driver, begin("mayday", chance=chance, players=players(5, bots=(2, 3, 4, 5))))
        driver.press("hide")
        assert "No card seen yet." in driver.text
        driver.press("notebook")
        frames.append(driver.pixels())
    assert frames[0] == frames[1]


def test_a_look_at_secrets_is_announced_on_the_table_and_marks_the_seat_for_good(driver):
    driver.app.change(memory_aids=False)
    open_secrets(sit(driver, position(FIRST_PICK)), 2)
    driver.press("done")
    driver.settle()
    assert "Ben’s secrets were looked at." in driver.text
    later = played(driver.match, "look left")
    assert sit(driver, later).pixels() != sit(driver, played(position(FIRST_PICK), "look left")).pixels()


def test_a_player_can_vouch_for_but_not_accuse_themselves(driver):
    sit(driver, position(FIRST_PICK, players=players(5, bots=(2, 3, 4, 5))))
    driver.press("seat.1")
    assert "accuse.1" not in driver.widgets
    driver.press("vouch.1")
    driver.settle()
    assert next(aside for _, aside in driver.match.asides) == Remark(1, Stance.VOUCH, 1)
    driver.press("shot")
    assert "Ana claimed to be honest." in driver.text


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
