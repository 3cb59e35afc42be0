"""A neighbour's glance at a phone tells nothing: two secrets, pictured in a real browser, look alike."""

import os
from dataclasses import replace

import pygame
import pytest

from assets.phrases import LANGUAGES
from game.mayday.pieces import Vote
from tests.playing import begin, played
from tests.window.shown_phone import screen_when_asked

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

_BOXES = """[...document.querySelectorAll(':is(#hand, #peeled, footer) :is(section, li, h2, p, button, img)')]
  .map((each) => [each.className, each.ariaDisabled, each.offsetTop, each.offsetWidth, each.offsetHeight])"""


@pytest.fixture
def screen_of(tmp_path_factory):
    return lambda match, language, name="Ana": screen_when_asked(tmp_path_factory.mktemp("home"), match, language, name)


def look(phone):
    """Give the place and state of each part, and the picture."""
    picture = phone.picture()
    phone.check_words_fit()
    return phone.run(_BOXES), picture


def looks_after(phone, screen, language, *keys):
    """Look after each press."""
    phone.show(screen, language)
    return [phone.press(key) or look(phone) for key in keys]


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
        brightness = max(abs(sum(colour)) / 3 for colour in gaps(picture, other, THUMB))
        hue = max(max(colour) - min(colour) for colour in gaps(picture, other, THUMB // 2))
        alike = boxes == other_boxes and brightness <= BRIGHTNESS and hue <= HUE
        if not alike:
            pygame.image.save(picture, folder / f"{step}-one.png")
            pygame.image.save(other, folder / f"{step}-other.png")
        assert alike, f"the pictures are in {folder}; {brightness=}, {hue=}, same boxes: {boxes == other_boxes}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_later_look_is_the_same_picture_for_both_teams_until_the_team_is_asked_for(
    phone, screen_of, language, tmp_path
):
    looks, asked = [], []
    for deal, barred in ((HONEST, 1), (INFILTRATOR, 0)):
        screen = screen_of(mayday(deal, "claim"), language)
        assert sum(bool(option["barred"]) for option in screen["prompt"]["options"]) == barred
        looks.append(looks_after(phone, screen, language, "open", "pick.honest", "pick.infiltrator"))
        for card in ("peel.subject", "hold"):
            phone.press(card)
            looks[-1].append(look(phone))
            assert screen["secrets"][1]["facts"][0]["text"] not in phone.html
        role = screen["secrets"][1]["facts"][0]["text"]
        assert role not in phone.html and phone.find("confirm")
        phone.press("hold.apart")
        asked.append([look(phone)])
        assert role in phone.text
        phone.let_go()
        phone.press("latch")
        assert role not in phone.html
        phone.press("unfold")
        asked[-1].append(look(phone))
        assert role in phone.text
        for key in ("latch", "open"):
            phone.press(key)
        assert role not in phone.html
    assert_alike(looks[0] + asked[0], looks[1] + asked[1], tmp_path)
    for (_, one), (_, other) in zip(*looks, strict=True):
        # Not pixel by pixel, since the browser smooths a curve differently when it paints only a part.
        assert max(abs(gap) for colour in gaps(one, other, 8) for gap in colour) <= 2


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_look_has_the_team_to_peel_and_is_alike_for_both(phone, screen_of, language, tmp_path):
    looks = []
    for deal in (HONEST, INFILTRATOR_SEEING_ANOTHER):
        screen = screen_of(mayday(deal, "first"), language)
        looks.append(looks_after(phone, screen, language, "open", "pick.honest", "peel.subject", "peel.apart"))
        assert screen["secrets"][1]["facts"][0]["text"] in phone.text
    assert_alike(*looks, tmp_path)


def test_a_card_is_the_same_picture_until_its_back_has_left_the_secret_and_alike_after(phone, screen_of, tmp_path):
    looks = []
    for deal in (HONEST, INFILTRATOR_SEEING_ANOTHER):
        phone.show(screen_of(mayday(deal, "first"), "en"), "en")
        looks.append([phone.drag_up("hold.apart", pixels) or look(phone) for pixels in (15, 80)])
    assert_alike(*looks, tmp_path)
    covered, half = (gaps(one, other, 8) for (_, one), (_, other) in zip(*looks, strict=True))
    assert max(abs(gap) for colour in covered for gap in colour) <= 2 < max(map(max, half))


def test_an_honest_players_lie_is_refused_in_words_alone(phone, screen_of, tmp_path):
    screen = screen_of(mayday(HONEST, "claim"), "en")
    option = next(option for option in screen["prompt"]["options"] if option["barred"])
    lie = option["move"].removeprefix("claim ")
    _, chosen, refused = looks_after(phone, screen, "en", "open", f"pick.{lie}", "confirm")
    assert option["barred"] in phone.text
    assert_alike([chosen], [refused], tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_vote_is_chosen_under_cover_and_both_look_alike(phone, screen_of, language, tmp_path):
    screen = screen_of(mayday(HONEST, "vote"), language)
    phone.show(screen, language)
    assert screen["prompt"]["step"]["question"] in phone.text and not phone.run("document.querySelector('.choice')")
    assert_alike(*(looks_after(phone, screen, language, "open", f"pick.{vote}") for vote in Vote), tmp_path)
    phone.press("put_away")
    assert not any(option["label"] in phone.html for option in screen["prompt"]["options"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_offer_is_alike_whatever_is_held_and_laid(phone, screen_of, language, tmp_path):
    hands = (
        "hide A1, box red_key, offer light camera, open none, offer infiltration food, open none",  # A pair of money.
        "hide A1, box blue_key, offer money red_car, open none, offer money blue_car, open none",
    )
    presses = ("open", "pick.money", "pick.money", "hold"), ("open", "pick.camera", "pick.red_key", "hold")
    screens = [screen_of(getaway(moves), language) for moves in hands]
    pairs = zip(screens, presses, strict=True)
    assert_alike(*(looks_after(phone, screen, language, *keys) for screen, keys in pairs), tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_hostages_room_is_neither_lit_up_nor_scrolled_to(phone, screen_of, language, tmp_path):
    screen = screen_of(begin("getaway"), language, "Ben")
    assert_alike(*(looks_after(phone, screen, language, "open", f"pick.{room}") for room in ("A1", "B5")), tmp_path)


def test_the_key_that_goes_in_the_box_is_not_lifted_or_lit(phone, screen_of, tmp_path):
    screen = screen_of(getaway("hide A1"), "en")
    assert_alike(*(looks_after(phone, screen, "en", "open", f"pick.{key}_key") for key in ("red", "blue")), tmp_path)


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
    for key in ("latch", "hold"):
        assert_alike(*(looks_after(phone, screen, "en", key) for screen in screens), tmp_path)


@pytest.mark.parametrize(
    "leak",
    [
        "#peeled img { filter: none !important }",
        "#peeled .line { height: auto !important; width: 9rem; padding: 12px }",
        "#hand .token:has(.icon) { background: gold !important }",
    ],
)
def test_the_comparison_catches_a_planted_colour_height_or_light(leak, phone, screen_of, tmp_path):
    if "token" in leak:
        pairs = [(screen_of(mayday(HONEST, "vote"), "en"), ("open", f"pick.{vote}")) for vote in Vote]
    else:
        deals = HONEST, INFILTRATOR_SEEING_ANOTHER
        pairs = [(screen_of(mayday(deal, "first"), "en"), ("hold.apart",)) for deal in deals]
    phone.run(f"document.styleSheets[1].insertRule('{leak}')")
    try:
        looks = [looks_after(phone, screen, "en", *keys) for screen, keys in pairs]
    finally:
        phone.run("document.styleSheets[1].deleteRule(0)")
    with pytest.raises(AssertionError, match="the pictures are in"):
        assert_alike(*looks, tmp_path)
