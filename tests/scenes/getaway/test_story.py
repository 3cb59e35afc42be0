import pytest

from assets.phrases import LANGUAGES
from game.core.model import HINDSIGHT, TABLE, Resigned
from game.getaway.pieces import TENTHS
from game.getaway.text.headline import call
from game.getaway.text.recent import mood
from game.session.snapshot import Cue, Snapshot
from scenes.getaway.game_ui import GetawayUI
from scenes.ui.art.rasterising import natural_size
from tests.playing import example, random_game
from tests.scenes.driver import players
from tests.scenes.getaway.positions import QUIET_TURN, READY, position

CLIENT, PLAYERS = GetawayUI(), players(2)


def test_a_lie_is_each_card_in_the_wrong_slot_opened_or_not():
    match = position(f"{READY}, offer money light, open none, offer camera red_car, open trap").abandon()
    assert [lie.text.say("en") for lie in CLIENT.lies(match.view(HINDSIGHT), PLAYERS)] == [
        "Ana laid the camera in the SAFETY slot, and got away with it.",
        "Ana laid the red car in the TRAP slot, and was caught.",
    ]


@pytest.mark.parametrize("tenth", TENTHS)
def test_the_log_is_public_and_reads_in_every_language(tenth):
    for seed in range(10):
        match = random_game(position(tenth=str(tenth)), seed)[-1]
        lines = CLIENT.log(match.view(TABLE), PLAYERS)
        assert lines == CLIENT.log(match.view(HINDSIGHT), PLAYERS)
        sentences = [text for line in lines for text in (line.text, line.detail) if text]
        assert all("None" not in text.say(language) for text in sentences for language in LANGUAGES)


@pytest.mark.parametrize(
    ("name", "winner", "picture"),
    [
        ("negotiator-camera", 0, "rescue"),
        ("negotiator-raid", 0, "rescue"),
        ("negotiator-time", 0, "time"),
        ("criminal-escape", 1, "escape"),
        ("criminal-raid", 1, "wrong-room"),
    ],
)
def test_each_ending_names_its_winner_and_has_its_picture(name, winner, picture):
    verdict = CLIENT.verdict(example(f"getaway-{name}").view(HINDSIGHT), PLAYERS)
    assert verdict.headline.say("en") == f"{PLAYERS[winner].name} wins!"
    assert verdict.art == f"getaway/ending-{picture}"
    assert natural_size(verdict.art) == (900, 620)


def test_a_card_with_no_other_slot_to_go_in_is_no_lie():
    traps_last = "offer money money, open none, offer red_car blue_car, open none, offer blue_key food, open none"
    match = position(f"{READY}, {traps_last}, offer light camera, open none, offer infiltration, open safety").abandon()
    lies = [lie.text.say("en") for lie in CLIENT.lies(match.view(HINDSIGHT), PLAYERS)]
    assert len(lies) == 3 and all("in the TRAP slot" in lie for lie in lies)
    *_, effect, distrust = CLIENT.log(position(f"{READY}, {QUIET_TURN[:-4]}safety").view(TABLE), PLAYERS)
    assert effect.detail.say("en") == "It lay in SAFETY. No other choice."
    assert distrust.text.say("en") == "A card in the wrong slot. Distrust is 1."


@pytest.mark.parametrize(("seat", "story"), [(1, "Ana resigned, and Ben drove"), (2, "Ben resigned, and walked out")])
def test_a_resignation_has_its_own_verdict(seat, story):
    verdict = CLIENT.verdict(position(READY).note(Resigned(seat)).view(HINDSIGHT), PLAYERS)
    assert verdict.headline.say("en") == f"{PLAYERS[2 - seat].name} wins!" and story in verdict.story.say("en")


@pytest.mark.parametrize(
    ("moves", "moods"),
    [
        ("offer camera money", ["calm", "calm"]),
        ("offer camera money, open trap", ["sheepish", "angry"]),
        ("offer camera money, open none", ["calm", "calm"]),
        ("offer money camera, open safety", ["calm", "smug"]),
        ("offer camera money, open both, camera A1, offer food money, open trap, outburst", ["shocked", "angry"]),
        ("offer money camera, open trap, camera B3", ["glad", "sad"]),
    ],
)
def test_faces_react_to_public_events_and_to_nothing_else(moves, moods):
    match = position(f"{READY}, {moves}")
    for viewer in (TABLE, 1, 2):
        assert [mood(match.view(viewer), seat) for seat in (1, 2)] == moods


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        (
            "",
            [
                "Ana will lay two cards face down",
                "Ana will offer two cards, as SAFETY and as TRAP.",
                "Ana returned a key to the box.",
            ],
        ),
        (", offer light food", ["What will Ben open?", "Ana’s slots say one helps Ben, one hurts."]),
        (
            ", offer light food, open none",
            ["Ana will lay two cards face down", "Ben left both cards that Ana offered."],
        ),
        (
            ", offer money light, open safety",
            ["Ana will lay two cards face down", "Ana offered the money as SAFETY: true."],
        ),
        (", offer food money, open both", ["Ana is caught in a lie!", "Ana passed off the money as TRAP: a lie!"]),
        (
            ", offer light camera, open both, light 4",
            ["Ana picks a room", "Ana passed off the searchlight as SAFETY: a lie!"],
        ),
        (f", {QUIET_TURN[:-4]}safety", ["Will Ana raid a room?", "Ana had to offer the infiltration as SAFETY."]),
    ],
)
def test_the_table_says_who_is_on_the_spot_and_what_was_claimed_from_what_it_knows(moves, said):
    match = position(READY + moves)
    for viewer in (TABLE, 1, 2):
        view = match.view(viewer)
        _, title, lines = call(Snapshot(PLAYERS, view, view, cue=Cue.RESTING))
        assert [line.say("en") for line in (title, *lines)][: len(said)] == said


@pytest.mark.parametrize(
    ("offer", "said"),
    [
        ("money light", "Ana told the truth about both cards."),
        ("camera money", "Ana swapped SAFETY and TRAP: two lies!"),
        ("light camera", "Ana offered the camera as TRAP: true."),
        ("infiltration money", "Ana swapped SAFETY and TRAP: two lies!"),
    ],
)
def test_beside_the_card_at_work_the_other_opened_card_is_told_too(offer, said):
    view = position(f"{READY}, offer {offer}, open both").view(TABLE)
    assert view.table.decision.kind in ("light", "camera", "take")
    assert call(Snapshot(PLAYERS, view, view, cue=Cue.RESTING)).lines[0].say("en") == said


def test_a_rematch_swaps_the_roles():
    assert CLIENT.rematch(PLAYERS) == (PLAYERS[1], PLAYERS[0])
