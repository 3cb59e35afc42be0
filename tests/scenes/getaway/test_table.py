import pytest

from game.catalogue import text_of
from game.core.model import TABLE, Peeked
from game.getaway.pieces import Card
from game.getaway.text.aids import offer_count
from game.getaway.text.timing import ANSWER, TURN_UP, own_share
from game.getaway.text.words import explained
from game.session.own_screens import use_own_screens
from game.session.replay_timeline import ReplayTimeline
from game.session.snapshot import Cue, at_rest
from tests.playing import example
from tests.scenes import crowd
from tests.scenes.driver import Driver, players
from tests.scenes.getaway.positions import (
    AT_RAID,
    AT_WINDOW,
    FACING_OFFER,
    READY,
    RICH,
    move,
    position,
    see_secrets,
    sit,
    study,
    to_board,
)


def test_an_outburst_is_offered_facing_an_offer_only_at_the_peak_of_distrust(driver):
    sit(driver, f"{READY}, offer money food")
    assert "outburst" not in driver.widgets
    sit(driver, FACING_OFFER)
    move(driver, "outburst")
    driver.settle()
    assert {id for id in driver.widgets if id.startswith("remove.")} == {
        f"remove.{word}" for word in ("red_car", "food", "light", "none")
    }
    move(driver, "remove light")
    driver.settle()
    assert "open.trap" in driver.widgets
    to_board(driver)
    assert driver.widgets["out.1"].hint == explained(Card.LIGHT)


def test_an_open_room_says_why_it_cannot_be_chosen(driver):
    sit(driver, f"{READY}, offer camera camera, open both, camera A1", tenth="camera")
    assert driver.widgets["camera.A1"].why_not.say("en") == "Room A1 has been opened. It is empty."
    assert not driver.widgets["camera.A2"].why_not


def test_a_raid_cannot_be_confirmed_without_a_room(driver):
    study(driver, AT_RAID)
    driver.press("raid.A1")
    driver.press("raid")
    assert driver.widgets["confirm"].why_not
    move(driver, "raid B3")
    driver.settle()
    assert "With 10 rooms left, Ana gambled on B3." in driver.text


@pytest.mark.parametrize(
    ("twins", "made", "until"),
    [
        ((f"{READY}, offer money food", f"{READY}, offer camera light"), "open both", TURN_UP - 0.02),
        ((f"{READY}, offer money light", f"{READY}, offer camera food"), "open both", TURN_UP - 0.02),  # Truth, lies.
        ([f"hide {room}, box red_key, offer food light, open trap" for room in ("A1", "B1")], "light A", ANSWER - 0.02),
        ([f"hide {room}, box red_key, offer food camera, open trap" for room in ("A1", "B1")], "camera A1", 0.56),
        ((AT_RAID, AT_RAID.replace("B3", "A1")), "raid A1", 0.56),
    ],
)
def test_a_reveal_gives_nothing_away_until_its_moment(tmp_path, twins, made, until):
    films = []
    for moves in twins:
        driver = Driver(tmp_path)
        sit(driver, moves)
        move(driver, made)
        context, early = driver.match_scene.context, []
        while context.t < until * own_share(context.event, context.snapshot):
            hints = [widget.hint for widget in driver.widgets.values()]
            early.append((hash(driver.pixels()), hints, tuple(driver.ear.heard)))
            driver.wait(0.2)
        driver.wait(0.5)
        films.append((early, hash(driver.pixels())))
    assert len(films[0][0]) > 4
    assert films[0][0] == films[1][0]
    assert films[0][1] != films[1][1]


def test_the_table_rests_on_the_result_before_the_curtain_falls(driver):
    sit(driver, f"{READY}, offer food money")
    move(driver, "open trap")
    driver.settle()
    assert driver.match_scene.context.cue is Cue.HANDING
    assert not driver.at_curtain
    assert "Ana is caught in a lie!" in driver.text
    to_board(driver)
    assert "Said TRAP, was SAFETY" in driver.text
    assert "Not opened" in driver.text


def test_a_lone_criminal_never_presses_continue(driver):
    sit(driver, "hide B3", bots=(1,))
    driver.press("proceed")
    crowd.play_until(driver, crowd.at_random(1), lambda driver: "proceed" in driver.widgets)
    assert not driver.match_scene


def test_a_lone_players_secrets_fold_away_and_show_nowhere_else(tmp_path):
    frames = []
    for moves in ("box red_key, offer money light", "box blue_key, offer camera food"):
        driver = Driver(tmp_path)
        sit(driver, f"hide B3, {moves}", bots=(2,))
        unfolded = driver.pixels()
        to_board(driver)
        driver.press("solo_panel")
        on_the_board = driver.pixels()
        driver.press("shot")
        frames.append((unfolded, on_the_board, driver.pixels()))
    assert frames[0][0] != frames[1][0]
    assert frames[0][1:] == frames[1][1:]


def test_memory_aids_give_way_to_rule_cards(driver):
    study(driver, AT_WINDOW)
    assert {"log", "tracker.0"} <= set(driver.widgets)
    driver.app.change(memory_aids=False)
    assert not {"log", "tracker.0"} & set(driver.widgets)
    assert "HOW TO WIN" in driver.text


def test_a_recorded_game_can_be_played_by_keyboard(tmp_path):
    record, driver = example("getaway-outburst-facing-offer"), Driver(tmp_path, keyboard=True)
    driver.open(position(**record.setup.options))
    assert crowd.play_to_the_end(driver, crowd.as_in(record)).moves == record.moves


@pytest.mark.parametrize(
    ("moves", "count"),
    [
        (RICH, "Offer 3 of 5"),
        (f"{RICH}, offer blue_key food, open both", "Offer 3 of 5"),
        (f"{READY}, offer camera food, open both, camera B3", "Offer 1 of 5"),
    ],
)
def test_the_turn_board_counts_on_only_if_another_offer_is_due(moves, count):
    assert offer_count(position(moves).view(TABLE).table).say("en") == count


def test_an_offer_is_the_last_one_only_once_it_has_resolved():
    for moves, heading in (("", "getaway.describe.offer"), (", light A", "getaway.street.last")):
        snapshot = at_rest(position(f"{READY}, offer light money, open both{moves}"))
        titles = {section.title.key for section in text_of("getaway").describe(snapshot).sections}
        assert titles & {"getaway.describe.offer", "getaway.street.last"} == {heading}


def test_a_card_in_the_trap_slot_reads_upright(driver):
    study(driver, f"{READY}, offer money camera, open both")
    slot = driver.widgets["slot.trap"].box
    # A tilted piece reports no labels.
    assert ("Camera",) in [label.lines for label in driver.labels if slot.holds(label.box.centre)]


def test_a_look_at_secrets_is_announced_and_stays_in_the_log_and_the_debrief(driver):
    sit(driver, f"{READY}, offer money food")
    see_secrets(driver, 1)
    driver.press("done")
    driver.wait(2)
    assert isinstance(driver.match_scene.context.event, Peeked)
    driver.settle()
    assert "Ana’s secrets were looked at." in driver.text
    to_board(driver)
    assert [label.key for label in driver.labels].count("table.aside.peeked") == 2  # The bar and the radio.
    timeline = ReplayTimeline(driver.match_scene.game_ui, driver.match.abandon())
    assert timeline.stops[-1].line.text.say("en") == "Ana’s secrets were looked at."


def test_the_criminal_reacts_to_the_cards_once_they_are_face_up(driver):
    sit(driver, f"{AT_WINDOW}, wait, offer food light, open safety", outburst="anytime")
    assert driver.widgets["slot.safety"].hint == explained(Card.FOOD)
    move(driver, "outburst")
    driver.settle()
    move(driver, "remove blue_key")
    driver.settle()
    assert "Food: distrust stays at 0." in driver.match_scene.game_ui.log(driver.match.view(TABLE), players(2))[
        -2
    ].text.say("en")


def test_an_outburst_with_an_empty_hand_says_that_there_is_nothing_to_show(driver):
    rest = "wait, offer food light, open none, wait, offer blue_key red_car, open none, wait, offer infiltration"
    sit(driver, f"{AT_WINDOW}, {rest}", outburst="anytime")
    move(driver, "outburst")
    assert "only returns distrust to 0" in driver.text
    driver.settle()
    assert "open.safety" in driver.widgets and "outburst" not in driver.widgets


def test_set_up_starts_with_the_published_outburst_and_offers_the_other(driver):
    driver.press("play.getaway")
    assert driver.widgets["outburst.anytime"].chosen
    driver.press("outburst.windows")
    driver.press("start")
    assert driver.match.setup.options["outburst"] == "windows"


def test_the_table_says_whom_it_waits_for_while_a_seat_decides_on_its_phone(driver):
    sit(driver, f"{READY}, offer money food, open safety")
    use_own_screens(driver.match_scene.flow, frozenset({1}), frozenset())
    assert driver.match_scene.context.cue is Cue.WAITING and "hand_over" not in driver.widgets
    assert "Ana will lay two cards face down" in driver.text and "Ana is deciding on their phone." in driver.text
