"""A neighbour's glance at a phone tells nothing: two secrets, pictured in a real browser, look alike."""

import io
import os
from dataclasses import replace

import pygame
import pytest

from assets import ROOT
from assets.phrases import LANGUAGES
from scenes.phones import network
from scenes.phones.exchange import Exchange
from scenes.phones.server import Server
from tests.playing import begin, played
from tests.scenes.phones.room import Room
from tests.window.browser import HOST, Browser

pytestmark = pytest.mark.skipif(
    os.environ.get("HOTSEAT_BROWSER") == "webkit", reason="WebKitGTK's driver stalls while the pictures are taken"
)

THUMB = 64  # Pixels. From across a sofa, a patch of this size is one colour.
# The most by which two patches may differ, of 255. It is about what other words in the same place make.
BRIGHTNESS = 22
HUE = 20
NAMES = ("Ana", "Benedict Featherstonehaugh", "Chika", "Dev", "Elsa Montgomery-Lindqvist")
# Deals, by Ana's team. In the first two every card that is looked at is the same.
HONEST = ["HHI", "HHI", "HII", "HHI", "HII"]
INFILTRATOR = ["HII", "HHI", "HII", "HHI", "HHI"]
INFILTRATOR_SEEING_ANOTHER = ["HII", "HHI", "HHI", "HHI", "IIH"]

_SHOW = """const [screen, language, done] = arguments;
Promise.all([import('/page/state.js'), import('/page/hand.js'), fetch('/page/words.json').then((r) => r.json())])
  .then(([{ change }, { forgetSecrets }, { words }]) => {
    document.documentElement.lang = language;
    forgetSecrets();
    change({ screen, words: words[language], online: true, hand: 'away', picks: [], unfolded: [], asking: null });
    done();
  });"""
_SETTLE = """const done = arguments[0];
Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])
  .then(() => setTimeout(done));"""
_BOXES = """[...document.querySelectorAll('#hand :is(section, li, h2, button, img), footer :is(p, button)')]
  .map((each) => [each.className, each.ariaDisabled, each.offsetTop, each.offsetWidth, each.offsetHeight])"""
_CLIPPED = "[...document.querySelectorAll('.fitted')].filter((box) => box.scrollHeight > box.clientHeight).length"


class Phone(Browser):
    """The real page, handed its screens directly."""

    def show(self, screen, language):
        self.driver.execute_async_script(_SHOW, screen, language)

    def press(self, key):
        self.run(f"""document.querySelector('[data-key="{key}"]').click()""")

    def look(self):
        """Give the place and state of each part, and the picture."""
        self.driver.execute_async_script(_SETTLE)
        assert not self.run(_CLIPPED)
        return self.run(_BOXES), pygame.image.load(io.BytesIO(self.driver.get_screenshot_as_png()))

    def looks(self, screen, language, *keys):
        """Look after each press."""
        self.show(screen, language)
        return [self.press(key) or self.look() for key in keys]


@pytest.fixture(scope="module")
def phone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    # A phone has Japanese fonts of its own, and this machine may not.
    fonts = f"<include>/etc/fonts/fonts.conf</include><dir>{ROOT / 'fonts'}</dir>"
    (folder / "fonts.conf").write_text(f"<fontconfig><cachedir>{folder}</cachedir>{fonts}</fontconfig>", "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FONTCONFIG_FILE", str(folder / "fonts.conf"))
        phone = Phone(folder)
    server = Server(Exchange(), network.listen("127.0.0.1", 0), HOST)
    try:
        phone.driver.get(f"http://{HOST}:{server.port}/")
        phone.find("join")
        phone.run("document.styleSheets[1].insertRule('* { scrollbar-width: none }')")  # It fades with time.
        yield phone
    finally:
        phone.close()
        server.stop()


@pytest.fixture
def screen_of(tmp_path_factory):
    def screen_of(match, language, name="Ana"):
        room = Room(tmp_path_factory.mktemp("home"), match).join().deal(resumed=True)
        screen = room.play_until(None, lambda room: room.screen(name)["prompt"]).wait(10).screen(name, language)
        screen["prompt"]["wait"] = 0
        return screen

    return screen_of


def mayday(deal, until):
    """Play truthfully up to Ana's decision of that kind, in the trials unless it is the first."""
    players = tuple(replace(player, name=name) for player, name in zip(begin("mayday").players, NAMES, strict=True))
    options = {"arrows": [3, 3, 3]}
    match = begin(
        "mayday", players=players, chance={"deal": deal, "first": 1 if until == "first" else 3}, options=options
    )
    while until != "first" and not (len(match.moves) > 10 and match.decision.kind == until):
        look = match.view(1).table.look
        if match.decision.kind == "look":
            match = played(match, "look middle")
        else:
            match = played(match, f"claim {match.view(look.looker).known.face(look.target, look.position)}")
    return match


def getaway(moves):
    return played(begin("getaway"), moves)


def gaps(one, other, patch):
    """Give each patch's difference in red, green and blue."""
    size = [side // patch for side in one.get_size()]
    patches = [pygame.image.tobytes(pygame.transform.smoothscale(each, size), "RGB") for each in (one, other)]
    found = [first - second for first, second in zip(*patches, strict=True)]
    return [found[at : at + 3] for at in range(0, len(found), 3)]


def assert_alike(looks, others, folder):
    for step, ((boxes, picture), (other_boxes, other)) in enumerate(zip(looks, others, strict=True)):
        pygame.image.save(picture, folder / f"{step}-one.png")
        pygame.image.save(other, folder / f"{step}-other.png")
        brightness = max(abs(sum(colour)) / 3 for colour in gaps(picture, other, THUMB))
        hue = max(max(colour) - min(colour) for colour in gaps(picture, other, THUMB // 2))
        assert boxes == other_boxes, f"the pictures are in {folder}"
        assert brightness <= BRIGHTNESS and hue <= HUE, f"the pictures are in {folder}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_later_look_is_the_same_picture_for_both_teams_until_the_team_is_asked_for(
    phone, screen_of, language, tmp_path
):
    looks, asked = [], []
    for deal, barred in ((HONEST, 1), (INFILTRATOR, 0)):
        screen = screen_of(mayday(deal, "claim"), language)
        assert sum(bool(option["barred"]) for option in screen["prompt"]["options"]) == barred
        looks.append(phone.looks(screen, language, "open", "pick.0.0.0", "pick.0.0.1"))
        role = screen["secrets"][1]["facts"][0]["text"]
        assert role not in phone.html and phone.find("confirm")
        phone.press("unfold.1")
        phone.run("document.querySelectorAll('#hand section')[1].scrollIntoView()")
        asked.append([phone.look()])
        assert role in phone.text
        for key in ("latch", "open"):
            phone.press(key)
        assert role not in phone.html
    assert_alike(looks[0] + asked[0], looks[1] + asked[1], tmp_path)
    for (_, one), (_, other) in zip(*looks, strict=True):
        # Not pixel by pixel, since the browser smooths a curve differently when it paints only a part.
        assert max(abs(gap) for colour in gaps(one, other, 8) for gap in colour) <= 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_look_shows_the_team_and_is_alike_for_both(phone, screen_of, language, tmp_path):
    looks = []
    for deal in (HONEST, INFILTRATOR_SEEING_ANOTHER):
        screen = screen_of(mayday(deal, "first"), language)
        looks.append(phone.looks(screen, language, "open", "pick.0.0.0"))
        assert screen["secrets"][1]["facts"][0]["text"] in phone.text
    assert_alike(*looks, tmp_path)


def test_an_honest_players_lie_is_refused_in_words_alone(phone, screen_of, tmp_path):
    screen = screen_of(mayday(HONEST, "claim"), "en")
    lie, option = next(pair for pair in enumerate(screen["prompt"]["options"]) if pair[1]["barred"])
    _, chosen, refused = phone.looks(screen, "en", "open", f"pick.0.0.{lie}", "confirm")
    assert option["barred"] in phone.text
    assert_alike([chosen], [refused], tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_vote_is_chosen_under_cover_and_both_look_alike(phone, screen_of, language, tmp_path):
    screen = screen_of(mayday(HONEST, "vote"), language)
    phone.show(screen, language)
    assert screen["prompt"]["headline"]["title"] in phone.text and not phone.run("document.querySelector('.tile')")
    assert_alike(*(phone.looks(screen, language, "open", f"pick.0.0.{vote}") for vote in (0, 1)), tmp_path)
    phone.press("latch")
    assert not any(option["label"] in phone.html for option in screen["prompt"]["options"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_offer_is_alike_whatever_is_held_and_laid(phone, screen_of, language, tmp_path):
    hands = (
        "hide A1, box red_key, offer light camera, open none, offer infiltration food, open none",  # A pair of money.
        "hide A1, box blue_key, offer money red_car, open none, offer money blue_car, open none",
    )
    keys = "open", "pick.0.0.2", "pick.1.0.3"
    assert_alike(*(phone.looks(screen_of(getaway(moves), language), language, *keys) for moves in hands), tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_hostages_room_is_neither_lit_up_nor_scrolled_to(phone, screen_of, language, tmp_path):
    screen = screen_of(begin("getaway"), language, "Ben")
    assert_alike(*(phone.looks(screen, language, "open", f"pick.0.0.{room}") for room in (0, 9)), tmp_path)


@pytest.mark.parametrize("game", ["mayday", "getaway"])
def test_secrets_that_are_asked_for_are_alike(phone, screen_of, game, tmp_path):
    # The first negotiator alone can tell that no escape is left.
    lies = "offer camera money, open both, camera A2, offer light money, open both, light A, outburst, remove blue_car"
    keys = ("red_key", "blue_key"), ("blue_key", "red_key")
    matches = {
        "mayday": [mayday(deal, "vote") for deal in (HONEST, INFILTRATOR_SEEING_ANOTHER)],
        "getaway": [getaway(f"hide A1, box {out}, offer {kept} food, open none, {lies}") for out, kept in keys],
    }
    screens = [screen_of(match, "en") | {"prompt": None} for match in matches[game]]
    assert ["Only you can tell" in str(screen) for screen in screens] == [game == "getaway", False]
    assert_alike(*(phone.looks(screen, "en", "latch") for screen in screens), tmp_path)


@pytest.mark.parametrize(
    "leak",
    [
        "#hand img { filter: none !important }",
        "#hand li .fitted { height: auto; padding: 4px }",
        "#hand .tile:has(.icon) { background: gold !important }",
    ],
)
def test_the_comparison_catches_a_planted_colour_height_or_light(leak, phone, screen_of, tmp_path):
    if "tile" in leak:
        pairs = [(screen_of(mayday(HONEST, "vote"), "en"), ("open", f"pick.0.0.{vote}")) for vote in (0, 1)]
    else:
        pairs = [(screen_of(mayday(deal, "first"), "en"), ("open",)) for deal in (HONEST, INFILTRATOR_SEEING_ANOTHER)]
    phone.run(f"document.styleSheets[1].insertRule('{leak}')")
    try:
        looks = [phone.looks(screen, "en", *keys) for screen, keys in pairs]
    finally:
        phone.run("document.styleSheets[1].deleteRule(0)")
    with pytest.raises(AssertionError, match="the pictures are in"):
        assert_alike(*looks, tmp_path)
