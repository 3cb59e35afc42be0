"""Both games played to the end by real browsers, against the real window, and what a listener hears of a real browser.

Mayday starts at its last vote, to keep the run short. HOTSEAT_FROM_THE_DEAL=1 plays all of it.
"""

import os
from contextlib import closing
from dataclasses import replace

import pytest

from game.core.match import Match
from game.core.model import Peeked
from game.core.settings import LastTable
from game.records import write_record
from game.session.own_screens import use_own_screens
from scenes.app.phones.switch import phones_of
from scenes.phones import files, network
from scenes.phones.key_file import KEY_FILE
from scenes.phones.padding import BLOCK
from scenes.phones.roster import Applicant
from tests.playing import begin, example, played, position
from tests.scenes.phones.client import Client, script_of
from tests.scenes.phones.proxy import Proxy
from tests.scenes.phones.room import Room
from tests.scenes.phones.site import Site
from tests.window.browser import Browser
from tests.window.desktop import eventually
from tests.window.phone_table import PhoneTable

MARKUP = "<img src=x onerror=alert(1)>"
LAST_VOTE, FIRST_ADMISSION = 48, 55
FIRST_LOAD = 250_000


@pytest.fixture(scope="module")
def browsers(desktop, tmp_path_factory):
    started = []
    try:
        started += (Browser(tmp_path_factory.mktemp("browser")) for _ in range(2))
        yield started
    finally:
        for browser in started:
            browser.close()


@pytest.fixture
def table(browsers, desktop, tmp_path):
    table = PhoneTable(desktop, tmp_path)
    yield table
    table.kill()
    table.proxy.close()
    assert not list(table.home.glob("logs/*"))
    for browser in browsers:
        browser.driver.get("about:blank")


def kept_secrets(browsers):
    secrets = (browser.run(f"localStorage.getItem('{name}')") for browser in browsers for name in ("token", "code"))
    return [secret for secret in secrets if secret]


def check_replays_do_nothing(table):
    """Send every recorded box again. None may get a screen, or change the game."""
    moves, recorded = table.saved().moves, [request.body for request, _ in table.proxy.boxes()]
    with closing(Client(table.address)) as listener:
        answers = [listener.fetch("/api/box", body) for body in recorded]
    assert len(answers) > 20 and max(len(answer.body) for answer in answers) < 2 * BLOCK
    assert table.saved().moves == moves


def play(phones, move_of, done):
    """Let each phone, by seat, do what its screen offers. `move_of(screen)` gives a move, or None to hold back."""

    def step():
        for seat, phone in phones.items():
            screen, browser = phone.screen(), isinstance(phone, Browser)
            prompt = screen.get("prompt")
            if prompt and (move := move_of(screen)):
                if browser:
                    phone.choose(move)
                elif not prompt["locked"]:
                    phone.send("move", seat=seat, decision=prompt["decision"], move=str(move))
                return True
            if browser and "proceed" in screen.get("may", ()):
                phone.tap("proceed")
                phone.until(lambda phone=phone, screen=screen: phone.screen() != screen)
                return True
        return done()

    while not done():
        eventually(step, lambda: f"nobody can go on: {[phone.screen().get('asked') for phone in phones.values()]}")


def test_money_and_a_car_through_a_kill_a_reload_and_a_seat_that_falls_back_to_the_curtain(table, browsers):
    ana, ben = browsers
    table.launch()
    ana.driver.get(table.address)
    ben.driver.get(table.address.rpartition("/")[0])
    ben.tap("language")
    ben.until(lambda: "テーブルに参加" in ben.text)
    ben.driver.find_element("id", "code").send_keys(table.address.partition("#")[2].lower())
    ben.tap("join")
    table.press("play.getaway", lambda: ana.screen().get("kind") == "lobby")
    ana.find("sit")
    ana.driver.find_element("id", "name").send_keys("Ana ")
    ana.tap("face.gold")
    ana.tap("sit")
    ben.tap("seat.2")
    ben.until(lambda: ben.screen().get("kind") == ana.screen().get("kind") == "seated")
    assert not ana.run("isSecureContext")
    sizes = "[...performance.getEntriesByType('resource'), ...performance.getEntriesByType('navigation')]"
    assert 50_000 < sum(ana.run(f"{sizes}.map((entry) => entry.encodedBodySize)")) < FIRST_LOAD
    table.press("start", lambda: ana.screen().get("kind") == "playing")

    # Ben gives up the phone, and hides the hostage behind the curtain.
    ben.until(lambda: ben.screen().get("prompt"))
    for key in ("tab.more", "leave", "yes"):
        ben.tap(key)
    ana.until(lambda: "Ben’s phone has left" in ana.text)
    table.copy.open(table.saved())
    use_own_screens(table.copy.match_scene.flow, frozenset({1}), frozenset())
    for id in ("hand_over", "curtain.open", "hide.B2"):
        table.press(id)
    table.press("confirm", lambda: table.saved().moves)

    # Ben asks for the seat again, which now takes a press at the computer.
    ben.tap("seat.2")
    ben.until(lambda: ben.screen().get("kind") == "asking")
    table.copy.open(table.saved())
    phones = phones_of(table.copy.app)
    phones.serve(network.listen("127.0.0.1", 0))
    phones.hub.roster.applicants["Ben"] = Applicant("", 0)
    table.copy.stack.refresh()
    table.press("phones.answer", lambda: ana.screen()["paused"])
    table.press("phones.allow.2", lambda: ben.screen()["kind"] == "playing")
    table.press("phones.done", lambda: not ana.screen()["paused"])
    phones.switch_off()

    # A secret is in the page only while it is held or open, and a reload puts it away.
    assert "B2" not in ben.run("document.getElementById('hand').innerHTML")
    ben.hold("hold")
    ben.until(lambda: "B2" in ben.html)
    ben.release()
    ben.until(lambda: "B2" not in ben.html)
    ben.tap("latch")
    assert "B2" in ben.text
    ben.driver.refresh()
    ben.until(lambda: "長押しで見る" in ben.text)
    assert "B2" not in ben.html and "B2" not in ana.html

    moves = ["hide B2", "box red_key", "offer food camera", "open trap", "camera B2"]

    def move_of(screen):
        offered = [option["move"] for option in screen["prompt"]["options"]]
        return next(move for move in (*moves, "wait") if move in offered)

    play({1: ana, 2: ben}, move_of, lambda: len(table.saved().moves) == 3)
    secrets = [*kept_secrets(browsers), table.address.partition("#")[2]]
    check_replays_do_nothing(table)
    table.kill()
    ana.until(lambda: "Looking for the computer" in ana.text)
    table.launch(table.file)
    check_replays_do_nothing(table)
    for browser in browsers:
        browser.until(lambda browser=browser: "prompt" in browser.screen() and "notice bad" not in browser.html)

    play({1: ana, 2: ben}, move_of, lambda: ana.screen()["over"] and ben.screen()["over"])
    saved = table.saved()
    assert [str(move) for move in saved.moves] == moves and saved.outcome
    assert ana.screen()["table"]["poster"]["title"] in ana.text
    ana.tap("review")
    ana.until(lambda: "Set-up" in ana.text)
    for browser, key in ((ana, "no"), (ana, "rematch"), (ben, "rematch")):
        browser.tap(key)
    ana.until(lambda: ana.screen()["seat"] == 2)
    assert len(secrets) == 5 and table.proxy.in_the_clear(*secrets, *moves, "red_key", '"Ana"', '"Ben"') == []


def test_mayday_through_a_kill_in_the_middle_of_a_vote(table, browsers):
    record = played(position(example("mayday-5-honest"), FIRST_ADMISSION), "admit 2")
    players = (replace(record.players[0], name=MARKUP), *record.players[1:])
    start = Match.begin(record.rules, replace(record.setup, players=players))
    made = 0 if os.environ.get("HOTSEAT_FROM_THE_DEAL") else LAST_VOTE
    table.copy.app.change(tables={"mayday": LastTable(players, start.setup.options, start.setup.voting)})

    table.launch()
    phones = dict(zip((1, 5), browsers, strict=True))
    for browser in browsers:
        browser.driver.get(table.address)
    table.press("play.mayday", lambda: browsers[0].screen().get("kind") == "lobby")
    for seat, browser in phones.items():
        browser.tap(f"seat.{seat}")
        browser.until(lambda browser=browser: browser.screen().get("kind") == "seated")
    phones |= {seat: Client(table.address).sit(players[seat - 1].name) for seat in (2, 3, 4)}
    assert MARKUP in browsers[0].text and not browsers[0].run("document.querySelector('[onerror]')")
    table.press("start", lambda: browsers[0].screen().get("kind") == "playing")
    table.kill()
    # The phones have their seats in the game of that file, so the known deal is put in its place.
    table.file.write_bytes(write_record(played(start, *record.moves[:made])))
    table.launch(table.file)

    voters = played(start, *record.moves[:LAST_VOTE]).decision.waiting
    script = script_of(record)

    def move_of(screen):
        return script[screen["seat"], screen["prompt"]["decision"]]

    def all_but_the_first_voter(screen):
        return None if (screen["seat"], screen["prompt"]["decision"]) == (voters[0], LAST_VOTE + 4) else move_of(screen)

    def three_have_voted():
        screen = phones[voters[0]].screen()
        return (screen.get("prompt") or {}).get("decision") == LAST_VOTE + 4 and screen["asked"] == [voters[0]]

    play(phones, all_but_the_first_voter, three_have_voted)
    table.kill()
    browsers[0].until(lambda: "Looking for the computer" in browsers[0].text)
    assert len(table.saved().moves) == LAST_VOTE
    table.launch(table.file)
    for browser in browsers:
        browser.until(lambda browser=browser: "Looking for the computer" not in browser.text)
    eventually(three_have_voted, lambda: "the votes were lost")

    play(phones, move_of, lambda: all(browser.screen().get("over") for browser in browsers))
    assert (table.saved().moves, table.saved().outcome) == (record.moves, record.outcome)
    assert {aside for _, aside in table.saved().asides} == {Peeked(seat, phone=True) for seat in phones}
    for seat in (2, 3, 4):
        phones[seat].close()
    assert table.proxy.in_the_clear(*kept_secrets(browsers), MARKUP, "Chika", "infiltrator", "honest") == []


@pytest.fixture
def sit_down(browsers, tmp_path):
    """Seat the first browser, by the QR code, at a windowless table behind a proxy."""
    opened = []

    def sit_down(match, seat):
        home, browser, proxy = tmp_path / str(len(opened)), browsers[0], Proxy()
        address, port = proxy.target
        site = Site(home, Room(home, match).wait(0), address=address, port=port)
        opened.extend((site, proxy))
        browser.driver.get(site.server.qr_address)
        browser.tap(f"seat.{seat}")
        site.run(browser.until, lambda: browser.screen().get("kind") == "seated")
        return site, proxy

    yield sit_down
    browsers[0].driver.get("about:blank")
    for each in opened:
        each.close()


def test_a_browser_fetches_the_same_and_is_sent_as_much_on_either_team(sit_down, browsers):
    browser = browsers[0]

    def heard(deal):
        match = begin("mayday", 5)
        site, proxy = sit_down(begin("mayday", 5, chance={**match.setup.chance, "deal": deal}), seat=1)
        site.room.wait(0).deal().wait(10)
        browser.until(lambda: browser.screen().get("secrets"))
        browser.tap("latch")
        browser.until(lambda: browser.run("[...document.images].every((image) => image.naturalWidth)"))
        secrets = browser.screen()["secrets"]
        fetched = sorted(request.path for request, _ in proxy.heard() if request.path != "/api/box")
        assert fetched == sorted("/" if path == files.PAGE else path for path in files._sources())
        assert proxy.in_the_clear(*kept_secrets([browser]), "Chika") == []
        requests = {len(request.body) for request, _ in proxy.boxes()}
        return secrets, requests, max(response.size for _, response in proxy.boxes() if response)

    honest = heard(["HIH", "IHI", "HHI", "IIH", "HIH"])
    infiltrator = heard(["IHI", "HIH", "HHI", "IIH", "HIH"])
    assert len(str(honest[0])) != len(str(infiltrator[0]))
    assert honest[1:] == infiltrator[1:] and len(honest[1]) == 1


def test_two_tabs_keep_a_seat_through_a_restart_and_give_it_to_no_table_with_another_key(sit_down, browsers):
    browser, driver = browsers[0], browsers[0].driver
    site, _ = sit_down(begin("getaway"), seat=2)
    driver.switch_to.new_window("tab")
    driver.get(site.server.qr_address.partition("#")[0])

    def in_both_tabs(look):
        for tab in driver.window_handles:
            driver.switch_to.window(tab)
            site.run(browser.until, look)

    in_both_tabs(lambda: browser.screen().get("kind") == "seated")
    site.restart()
    site.room.wait(0).deal().wait(10)
    in_both_tabs(lambda: browser.screen().get("kind") == "playing")

    old_address = site.server.qr_address
    (site.home / KEY_FILE).unlink()
    site.restart()
    in_both_tabs(lambda: "Join the table" in browser.text)
    assert kept_secrets([browser]) == []
    driver.close()
    driver.switch_to.window(driver.window_handles[0])
    # Neither scan reloads the page.
    driver.get(old_address)
    browser.until(lambda: not browser.run("location.hash"))
    assert kept_secrets([browser]) == []
    driver.get(site.server.qr_address)
    browser.until(lambda: browser.screen().get("kind") == "lobby")
