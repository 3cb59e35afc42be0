"""The face-off, the hotel at close range, and the hand that is dragged from."""

import math

import pygame
import pytest

from assets.phrases import Phrase
from game.core.model import TABLE
from game.core.settings import Pace
from game.getaway import events as ev
from game.getaway.talk import Pitch, pitching
from game.getaway.text import aids
from game.getaway.text.shots import Shot, shot_during
from game.getaway.text.timing import LINGER, TURN_UP
from game.getaway.text.words import phrase
from game.session.own_screens import use_own_screens
from game.session.states import AllClear, Showing
from scenes.app.parts import faces
from scenes.app.replay.debrief import BAR
from scenes.app.screen_context import SWITCH
from scenes.getaway.close_ups import layout, parts
from tests.playing import played
from tests.scenes.driver import Driver
from tests.scenes.getaway.hands import hold
from tests.scenes.getaway.positions import (
    AT_RAID,
    AT_WINDOW,
    FACING_OFFER,
    LAST_CHANCE,
    QUIET_TURN,
    READY,
    RICH,
    last_move,
    move,
    position,
    sit,
    visit,
)
from tests.scenes.legibility import faults

OFFERED = f"{READY}, offer money food"
ONE_SHORT = f"{READY}, offer money blue_car, open both"
LAST_TURN = f"{AT_RAID}, continue, {QUIET_TURN}, continue"


def drag(driver, source, target=None):
    """Drag a control onto another, or into a corner of the window."""
    driver.wait(0.6)
    end = driver.position(target) if target else (3, 3)
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.position(source), button=pygame.BUTTON_LEFT)
    driver.send(pygame.MOUSEMOTION, pos=end)
    driver.frame()
    driver.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)


def laid(driver):
    return {id for id, widget in driver.widgets.items() if widget.chosen}


@pytest.mark.parametrize(
    ("moves", "bots", "shot"),
    [
        (READY, (), Shot.BOARD),
        (READY, (2,), Shot.HAND),
        (OFFERED, (), Shot.FACE_OFF),
        (f"{OFFERED}, open safety", (), Shot.BOARD),
        (f"{READY}, offer food money, open trap", (), Shot.FACE_OFF),
        (f"{READY}, offer food light, open trap", (), Shot.HOTEL),
        (f"{AT_WINDOW}, outburst", (), Shot.OUTBURST),
        (AT_RAID, (), Shot.HOTEL),
    ],
)
def test_each_decision_has_its_shot_and_only_a_close_up_has_the_switch(driver, moves, bots, shot):
    sit(driver, moves, bots=bots)
    assert shot_during(driver.match_scene.context.snapshot) is shot
    assert ("shot" in driver.widgets) == (shot is not Shot.BOARD) == ("tracker" not in driver.widgets)


def test_the_table_stays_in_the_face_off_between_a_bots_offers(driver):
    sit(driver, OFFERED, bots=(1,))
    shots = set()
    driver.watchers.append(lambda driver: shots.add(shot_during(driver.match_scene.context.snapshot)))
    move(driver, "open safety")
    driver.settle()
    assert last_move(driver).startswith("offer") and shots == {Shot.FACE_OFF}


def test_the_board_keeps_the_pick_and_gives_way_at_the_next_move(driver):
    sit(driver, f"{READY}, offer light food")
    for id in ("open.safety", "shot"):
        driver.press(id)
    assert "tracker" in driver.widgets and driver.widgets["open.safety"].chosen
    driver.press("confirm")
    driver.settle()
    assert "Ana, aim the searchlight" in driver.text


def test_in_an_outburst_the_board_lists_the_hand_and_leads_back_to_it(driver):
    sit(driver, f"{AT_WINDOW}, outburst")
    rules = [label for label in driver.labels if label.key.startswith("getaway.outburst.rule.")]
    assert len(rules) == 5 and all(rule.box.bottom <= BAR.y for rule in rules), "clear of a replay's strip"
    assert "Needs the blue key" in driver.text
    driver.press("shot")
    assert "shown.4" in driver.widgets and "remove.light" not in driver.widgets
    driver.press("hand")
    assert "remove.light" in driver.widgets


def test_a_replay_has_the_close_ups_above_its_strip_and_keeps_the_board_once_asked(driver):
    driver.app.open_debrief(position(f"{READY}, offer light food, open safety, light A").abandon())
    debrief = driver.stack.top
    for at, words in ((3, "What will Ben open?"), (4, "Ana aims the searchlight")):
        debrief.replay.jump(at)
        assert words in driver.text and "REPLAY" in driver.text and "tracker" not in driver.widgets
        assert all(box.bottom <= BAR.y for box in driver.stack.canvas.landmarks.values())
    driver.press("shot")
    driver.press("debrief.back")
    assert "tracker" in driver.widgets and "shot" in driver.widgets


def test_the_face_off_shows_the_stakes(driver):
    sit(driver, FACING_OFFER)
    there = {id.removeprefix("may_be.") for id in driver.widgets if id.startswith("may_be.")}
    assert there == {"red_key", "blue_key", "red_car", "food", "infiltration", "light"}
    assert "9\nrooms left" in driver.text and "missing.blue_key" in driver.widgets
    assert "Needs the blue key" in driver.text
    driver.app.change(memory_aids=False)
    assert not any(id.startswith("may_") for id in driver.widgets)


def test_holding_a_card_opens_it_with_any_that_is_picked(driver):
    sit(driver, OFFERED)
    driver.press("open.trap")
    assert "To be opened" in driver.text and "Slot says: hurts Ben" in driver.text
    hold(driver, "open.safety")
    assert last_move(driver) == "open both"


@pytest.mark.parametrize(
    ("moves", "opening", "slow"),
    [
        (OFFERED, 2, False),
        (FACING_OFFER, 1, True),  # The key may be there.
        (f"{READY}, offer money food, open safety, offer light camera", 1, False),
        (f"{READY}, offer money food, open safety, offer light camera", 2, True),  # A car and its key may be.
        (f"{READY}, offer light food, open safety, light 3, offer money money", 1, True),  # The camera, for two rooms.
        (LAST_CHANCE, 1, True),
    ],
)
def test_cards_could_end_the_game_by_what_the_table_knows(moves, opening, slow):
    for viewer in (TABLE, 1, 2):
        assert aids.could_end(position(moves).view(viewer), opening) == slow


def test_a_slow_turn_is_the_same_for_the_winning_key_and_for_a_dud(tmp_path):
    films = []
    for offer in ("blue_key light", "food light"):
        driver = Driver(tmp_path, size=(480, 270))
        sit(driver, f"{AT_WINDOW}, wait, offer {offer}")
        move(driver, "open safety")
        film = []
        for _ in range(7):
            film.append((hash(driver.pixels()), tuple(driver.ear.heard)))
            driver.wait(0.25)
        films.append(film)
        assert driver.match_scene.flow.state.beat.seconds * TURN_UP > 1.5
    assert films[0] == films[1] and len(set(films[0])) > 5


def hotel_width(driver):
    scale = driver.stack.sprite_cache.viewport.scale
    areas = [area for _, area, *_ in driver.stack.canvas.blits()]
    return {round(w / scale) for _, _, w, h in areas if abs(w / h - 700 / 616) < 0.006 and w / scale > 220}


def hotel_widths(driver):
    """Play on, and note how wide the hotel is drawn in each frame."""
    widths = set()
    while driver.busy:
        widths |= hotel_width(driver)
        driver.wait(0.1)
    return widths


@pytest.mark.parametrize("pace", [Pace.NORMAL, Pace.REDUCED])
def test_the_table_moves_in_on_the_hotel_unless_motion_is_reduced(driver, pace):
    driver.app.change(pace=pace)
    sit(driver, f"{READY}, offer food light")
    move(driver, "open trap")
    on_the_way = [width for width in hotel_widths(driver) if 400 < width < layout.HOTEL.box.w - 10]
    assert bool(on_the_way) == (pace is Pace.NORMAL)
    assert driver.widgets["light.A"].box.w > 76


@pytest.mark.parametrize("pace", [Pace.NORMAL, Pace.REDUCED])
def test_the_switch_moves_the_hotel_both_ways_and_holds_up_no_press(driver, pace):
    driver.app.change(pace=pace)
    sit(driver, AT_RAID)
    for _ in range(2):
        driver.press("shot")
        assert "raid.A1" in driver.widgets or "raid" in driver.widgets
        driver.wait(SWITCH / 2)
        on_the_way = [width for width in hotel_width(driver) if 750 < width < layout.HOTEL.box.w - 50]
        assert bool(on_the_way) == (pace is Pace.NORMAL)
        driver.wait(SWITCH)
        assert not driver.stack.canvas.movers


@pytest.mark.parametrize("bots", [(), (2,)])
def test_cards_are_dragged_into_either_slot_and_between_them(driver, bots):
    (sit if bots else visit)(driver, READY, bots=bots)
    drag(driver, "hand.light")
    assert not laid(driver)
    drag(driver, "hand.light", "slot.safety")
    drag(driver, "slot.safety", "slot.trap")
    drag(driver, "hand.camera", "slot.trap")
    assert laid(driver) == {"hand.camera"}
    drag(driver, "slot.trap", "hand.food")
    assert not laid(driver)
    drag(driver, "hand.food", "slot.trap")
    drag(driver, "hand.money.copy", "slot.safety")
    drag(driver, "slot.safety", "slot.trap")
    driver.wait(LINGER + 0.01)
    assert last_move(driver) == "offer food money"


def test_a_dragged_card_follows_the_pointer_and_a_click_that_slips_is_still_a_click(driver):
    visit(driver, READY)
    driver.wait(1)
    x, y = driver.position("hand.food")
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    for point in ((500, 200), (300, 250)):
        driver.send(pygame.MOUSEMOTION, pos=point)
        sprites = [pygame.Rect(area) for _, area, *_ in driver.stack.canvas.blits()]
        assert any(sprite.h > 140 and math.dist(sprite.center, point) < 2 for sprite in sprites)
    driver.send(pygame.MOUSEBUTTONUP, pos=(x + 20, y), button=pygame.BUTTON_LEFT)
    assert laid(driver) == {"hand.food"}


def test_a_lone_negotiator_leaves_the_table_only_to_box_a_key(driver):
    visit(driver, "hide B3", bots=(2,))
    move(driver, "box red_key")
    driver.watchers.append(lambda driver: driver.in_private and pytest.fail("a private screen"))
    driver.settle()
    presses = driver.presses
    move(driver, "offer money food")
    driver.settle()
    move(driver, "offer red_car blue_car")
    assert driver.presses == presses + 4 and last_move(driver) == "offer red_car blue_car"


def test_a_lone_negotiators_hand_leaves_the_table_for_their_phone(driver):
    sit(driver, READY, bots=(2,))
    use_own_screens(driver.match_scene.flow, frozenset({1}), frozenset())
    assert not any(id.startswith(("hand.", "boxed")) for id in driver.widgets)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_all_clear_calls_the_criminal_back_by_face_to_hear_the_pitch(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    visit(driver, READY)
    move(driver, "offer money food")
    assert isinstance(driver.match_scene.flow.state, AllClear) and faults(driver) == []
    said = {label.key: " ".join(label.lines) for label in driver.labels}
    assert "Ben" in said["getaway.all_clear.look"] and "Ana" in said["getaway.all_clear.sell"]
    assert "called.2" in driver.stack.canvas.landmarks
    driver.settle()
    assert "getaway.close_up.sell" in [label.key for label in driver.labels]


def test_the_all_clear_says_what_is_down_and_what_the_slots_claim_whatever_was_laid(driver):
    signs = set()
    for offer in ("money light", "light money"):
        visit(driver, READY)
        move(driver, f"offer {offer}")
        signs.add(" ".join(line for label in driver.labels for line in label.lines))
    (sign,) = signs
    assert "Two cards are down" in sign and "one helps, one hurts" in sign


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_pitch_is_recalled_after_both_cards_are_left(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    pitched = position(FACING_OFFER).note(pitching(Pitch.SAFETY))
    pitch = Phrase("getaway_talk.label.safety").say(language)
    for moves, recalled in (
        ("open none", True),
        ("open none, outburst", True),
        ("open none, wait, offer food light, open none", False),  # It was said of the offer before.
    ):
        driver.open(played(pitched, moves))
        driver.settle()
        claims = [" ".join(label.lines) for label in driver.labels if "getaway.claim." in (label.key or "")]
        assert [pitch in claim for claim in claims] == [recalled] and faults(driver) == []


@pytest.mark.parametrize(
    ("offers", "idle"),
    [
        ("money money, red_car blue_car, blue_key food, camera infiltration, light", True),
        ("money money, red_car blue_car, blue_key food, light infiltration", False),  # The camera may follow.
    ],
)
def test_a_scan_that_can_decide_nothing_is_not_asked_for(driver, offers, idle):
    moves = ", open none, ".join(f"offer {cards}" for cards in offers.split(", "))
    sit(driver, f"{LAST_TURN}, {moves}")
    seen = set()
    driver.watchers.append(lambda _: driver.match_scene and note_event(driver, seen))
    move(driver, "open safety")
    driver.settle()
    assert (ev.Lit in seen) == idle == ("light.A" not in driver.widgets)


def note_event(driver, seen):
    if isinstance(state := driver.match_scene.flow.state, Showing):
        seen.add(type(state.event))


def test_the_last_turns_effects_are_idle_only_where_they_cannot_change_the_winner():
    def forced(moves):
        return position(f"{LAST_TURN}, {moves}").decision.forced

    assert forced("offer camera money, open safety, camera A1, offer light food, open safety")
    assert not forced("offer light camera, open both")
    taken = "offer money money, open both, offer red_car blue_car, open none, offer light camera, open none"
    assert forced(f"{taken}, offer blue_key food, open none, offer infiltration, open safety")
    assert not forced(f"{taken}, offer infiltration food, open safety")
    assert not position(f"{RICH}, offer light food, open safety").decision.forced


@pytest.mark.parametrize("language", ["en", "ja"])
def test_with_the_outburst_picked_the_face_off_asks_about_that_and_not_about_the_cards(tmp_path, language):
    driver = Driver(tmp_path, language=language)
    sit(driver, FACING_OFFER)
    about_cards = {"getaway.call.declare", "getaway.close_up.press"}
    about_outburst = {"getaway.call.outburst", "getaway.close_up.outburst"}
    for id, asked in (("outburst", about_outburst), ("open.safety", about_cards)):
        driver.press(id)
        driver.stack.point(None)
        assert {label.key for label in driver.labels} & (about_cards | about_outburst) == asked
        assert faults(driver) == []


@pytest.mark.parametrize(
    ("moves", "bots"),
    [
        (FACING_OFFER, ()),
        (f"{FACING_OFFER}, outburst", ()),
        (ONE_SHORT, (2,)),
        (f"{ONE_SHORT}, offer light food, open safety", ()),
    ],
)
def test_no_tag_chip_or_button_lies_on_a_face_or_on_the_lamp(driver, moves, bots):
    sit(driver, moves, bots=bots)
    assert phrase("seat.match_point") in [widget.text for widget in driver.widgets.values()]
    portraits = (driver.stack.canvas.landmarks[f"seat.{seat}"] for seat in (1, 2))
    clear = [box.trimmed(bottom=box.h / 5) for box in portraits]  # A name plate lies on the shoulders.
    if "slot.safety" in driver.widgets or "open.safety" in driver.widgets:
        clear.append(layout.LAMP.inset(-16, 0))
    assert [id for id, widget in driver.widgets.items() if any(map(widget.box.overlaps, clear))] == []


@pytest.mark.parametrize("bots", [(), (1,)])
def test_a_pitch_stands_through_an_outburst_until_the_offer_is_declared(driver, bots):
    driver.open(position(FACING_OFFER, bots=bots).note(pitching(Pitch.BOTH)))
    driver.settle()
    for text in ("outburst", "remove none", "open safety"):
        move(driver, text)
        driver.settle()
        assert ("Both are safe. Help yourself." in driver.text) == (text != "open safety"), text


@pytest.mark.parametrize("moves", [READY, AT_RAID])
def test_a_bots_sign_is_on_its_name_plate_and_not_under_it(driver, monkeypatch, moves):
    monkeypatch.setattr(faces, "_robot", lambda side: pytest.fail("a face wears the badge"))
    sit(driver, moves, bots=(2,))
    signed = driver.pixels()
    monkeypatch.setattr(parts, "robot", lambda shown, seat: None)
    driver.stack.refresh()
    assert driver.pixels() != signed
