"""A real browser at a windowless table: calls, receipts, lost replies, and what a finger does."""

import pytest

from game.session import asides
from game.session.own_screens import note_phone
from tests.playing import begin, played
from tests.scenes.phones.room import Room
from tests.scenes.phones.site import Site
from tests.window.test_glance import HONEST, mayday

_COUNT_NOTES = """(window.notes = 0, OscillatorNode.prototype.start = () => { window.notes += 1 },
  OscillatorNode.prototype.stop = () => {})"""
# The card must not open by itself, however late a busy machine moves the finger.
_WATCH_THE_EDGE = """(window.edges = [],
  addEventListener('pointerdown', () => document.getAnimations().forEach((each) => each.pause())),
  addEventListener('pointermove', () => edges.push(document.querySelector('.curl').offsetTop)))"""
_HURRY = "(window.later = setTimeout, window.setTimeout = (task, time) => later(task, time < 5000 ? time / 4 : time))"
_LOSE_NEXT = """const [delivered] = arguments;
const real = window.fetch;
window.fetch = async (...request) => {
  window.fetch = real;
  if (delivered) await real(...request);
  throw new TypeError('lost');
};"""


@pytest.fixture(scope="module", autouse=True)
def back_home(phone):
    """Leave the shared browser as other files expect it."""
    yield
    phone.go_home()


@pytest.fixture
def sit_down(phone, tmp_path):
    """Give the browser Ana's seat, and the other seats phones without a browser."""
    sites = []

    def sit_down(match):
        room = Room(tmp_path, match).join().deal(resumed=True)
        room.play_until(None, lambda room: any(room.screen(name)["prompt"] for name in room.keys))
        sites.append(Site(tmp_path, room.wait(10)))
        address = sites[0].server.qr_address.partition("#")[0]
        phone.driver.get(f"{address}api/key")  # The least that opens the page's storage.
        phone.run(f"localStorage.setItem('token', '{room.tokens['Ana']}')")
        phone.driver.get(address)
        phone.until(lambda: phone.screen().get("kind") == "playing")
        return sites[0]

    yield sit_down
    phone.run("localStorage.clear()")
    phone.driver.get("about:blank")
    sites[0].close()


def play(site, name, move):
    site.room.play_until(None, lambda room: room.screen(name)["prompt"])
    assert site.room.move(name, move) == 200


def wait_for_ana(site, phone):
    site.room.play_until(None, lambda room: room.screen("Ana")["prompt"])
    phone.until(lambda: phone.screen()["prompt"])


def test_a_turn_that_arrives_under_the_secrets_is_shown_and_sounded_and_a_woken_phone_opens_on_it(sit_down, phone):
    site = sit_down(begin("getaway"))
    phone.tap("latch")
    phone.run(_COUNT_NOTES)
    assert "Your turn" not in phone.text
    play(site, "Ben", "hide A1")
    wait_for_ana(site, phone)
    assert "Your turn" in phone.driver.title and phone.run("notes") == 2
    phone.tap("call")
    phone.find("pick.red_key")

    phone.tap("put_away")
    phone.tap("tab.more")
    phone.find("call")
    phone.run("document.dispatchEvent(new Event('visibilitychange'))")
    phone.find("open")


def test_the_ending_takes_the_screen_from_the_secrets(sit_down, phone):
    site = sit_down(played(begin("getaway"), "hide A1, box red_key, offer money food"))
    phone.tap("tab.log")
    phone.tap("latch")
    phone.run(_COUNT_NOTES)
    asides.resign(site.room.flow, 2)
    site.room.wait(0).play_until(None).wait(0)
    phone.until(lambda: phone.screen()["over"])
    assert phone.screen()["table"]["poster"]["title"] in phone.text and phone.run("notes") == 4
    assert phone.run("document.getElementById('hand').hidden")


@pytest.mark.parametrize(("delivered", "told"), [(True, "Your move counted"), (False, "Your move has not counted")])
def test_a_move_whose_reply_is_lost_says_whether_it_counted(delivered, told, sit_down, phone):
    site = sit_down(played(begin("getaway"), "hide A1"))
    for key in ("open", "pick.red_key"):
        phone.tap(key)
    phone.driver.execute_script(_LOSE_NEXT, delivered)
    phone.tap("confirm")
    site.run(phone.until, lambda: told in phone.text)
    assert len(site.room.host.match.moves) == 1 + delivered
    if not delivered:
        phone.tap("confirm")
        site.run(phone.until, lambda: len(site.room.host.match.moves) == 2 and told not in phone.text)


def test_a_vote_gets_a_receipt_that_names_who_is_awaited(sit_down, phone):
    site = sit_down(mayday(HONEST, "vote"))
    play(site, "Dev", "vote punch")
    site.run(phone.choose, "vote protect")
    site.run(phone.until, lambda: phone.screen()["receipt"])
    assert "Your vote is in" in phone.text
    assert set(phone.run("document.querySelector('.waiting ul').innerText").split()) == {"Benedict", "Elsa"}


def test_cards_are_dragged_into_either_slot_first_and_from_one_to_the_other(sit_down, phone):
    site = sit_down(played(begin("getaway"), "hide A1, box red_key"))
    phone.tap("open")
    phone.drag("pick.food", "slot.trap")
    phone.drag("pick.camera", "slot.safety")
    assert "the camera as SAFETY and the food as TRAP" in phone.text
    phone.drag("slot.safety", "slot.trap")
    phone.tap("confirm")
    site.run(phone.until, lambda: not phone.screen()["prompt"])
    assert str(site.room.host.match.moves[-1]) == "offer food camera"


def test_a_card_stays_peeled_under_a_sliding_thumb_and_closes_when_let_go(sit_down, phone):
    sit_down(mayday(HONEST, "vote"))
    phone.run("addEventListener('pointerup', () => { window.seen = document.body.innerText }, true)")
    phone.peel("hold.apart")
    assert "You are honest" in phone.run("window.seen") and "You are honest" not in phone.html


def test_the_back_of_a_card_follows_a_dragging_thumb_up_and_down(sit_down, phone):
    sit_down(mayday(HONEST, "vote"))
    phone.run(_WATCH_THE_EDGE)
    phone.slide("hold.apart", 35, 70, -70)
    low, high = min(edges := phone.run("edges")), max(edges)
    assert low < high / 2 and edges[-1] == pytest.approx(high, abs=1) and "You are honest" not in phone.html


@pytest.mark.parametrize("silent", [False, True])
def test_a_phone_without_its_computer_drops_its_secrets_says_why_and_comes_back(silent, sit_down, phone):
    site = sit_down(played(begin("getaway"), "hide A1"))
    phone.run(_HURRY)
    if silent:  # It wakes on a network that swallows its requests.
        phone.run("(window.real = fetch, window.fetch = () => new Promise(() => {}))")
        phone.run("document.dispatchEvent(new Event('visibilitychange'))")
    else:
        phone.press("latch")
        assert "Red key" in phone.text
        site.server.stop()
    phone.until(lambda: "Phones may have been switched off" in phone.text)
    assert phone.screen() == {} and "Red key" not in phone.html and phone.driver.title == "Hot Seat"
    phone.check_layout()
    if silent:
        phone.run("(window.fetch = real, dispatchEvent(new Event('online')))")
    else:
        site.serve_again()
    phone.find("open")
    assert "Red key" not in phone.html and "Looking for the computer" not in phone.text


def test_the_log_keeps_its_place_through_another_tab_and_new_entries(sit_down, phone):
    site = sit_down(mayday(HONEST, "vote"))
    first_in_sight = "document.elementFromPoint(160, 250).closest('li').innerText"
    phone.tap("tab.log")
    phone.run("document.getElementById('main').scrollTop = 300")
    entry = phone.run(first_in_sight)
    phone.tap("tab.table")
    assert phone.run("document.getElementById('main').scrollTop") == 0
    length = len(phone.screen()["table"]["log"])
    note_phone(site.room.flow, 2)
    site.room.wait(0)
    phone.until(lambda: len(phone.screen()["table"]["log"]) > length)
    phone.tap("tab.log")
    assert phone.run(first_in_sight) == entry
