"""A slip in a file is named, loses nothing, and gives no secret away."""

import re

import pytest
import yaml

from assets.phrases import LANGUAGES
from game.catalogue import GAMES
from game.core.model import TABLE, Peeked, Remark, Stance
from game.records import RecordError, read_record, write_record
from tests.playing import EXAMPLES, begin, english, played
from tests.twins import twins

CASES = EXAMPLES.parent / "cases"
FULL = """\
format: 1
game: mayday
started: 2026-05-17T19:30:00+09:00
practice: true
players: [{name: Ana, portrait: sky, bot: hard, score: 1}, Ben, Chika, Dev, Elsa]
options: {tie: punch, arrows: [2, 3, 2]}
voting: ballot
bot_seed: 5
deal: [HHI, IIH, HIH, IHI, IHH]
first: 1
abandoned: false
moves: [claim infiltrator]
talk: [{after: 1, speaker: 2, stance: vouch, target: 1, reason: hunch, about: 3}, {after: 1, corrected: true}]
asides: [{after: 1, kind: peeked, seat: 2, heard: 1}]
"""
KEYS = sorted(set(re.findall(r"([a-z_]+): ", FULL)))


def shelved(library, text):
    library.folder.mkdir(exist_ok=True)
    (library.folder / "game.yaml").write_text(text, "utf-8")
    return library


def told(library, text):
    """What the window says on opening the file."""
    try:
        return shelved(library, text).open("game")[1].warnings
    except RecordError as error:
        return (error.cause,)


@pytest.mark.parametrize("key", KEYS)
def test_a_slip_in_any_key_is_named_with_the_likely_key(library, key):
    assert not told(library, FULL)
    for typed in (key[:-1], key + "s", key[1] + key[0] + key[2:]):
        if typed not in KEYS:
            message = " ".join(map(english, told(library, re.sub(rf"\b{key}: ", f"{typed}: ", FULL, count=1))))
            assert f"“{typed}”" in message and f"“{key}”" in message


def test_a_slip_is_named_beside_the_illegal_move_that_it_causes(library):
    text = write_record(played(begin("getaway", options={"tenth": "food"}), "hide A1, box red_key, offer food food"))
    (problem,) = told(library, text.decode().replace("options", "option"))
    assert re.search("move 3.*“option”.*“options”", english(problem))


@pytest.mark.parametrize("key", KEYS)
def test_a_slip_for_an_absent_key_stops_the_reading_and_the_file_is_left_alone(library, key):
    text = re.sub(rf"\b{key}: ", f"{key}{key[-1]}: ", FULL, count=1)
    with pytest.raises(RecordError, match=f"“{key}”"):
        shelved(library, text).open("game")
    assert (library.folder / "game.yaml").read_text("utf-8") == text


TWO = "format: 1\ngame: getaway\nplayers:\n  - Ana\n  - name: Ben\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ((CASES / "move-typo.yaml").read_text("utf-8"), "line 4: “moves” is missing; “move” is probably a slip"),
        (TWO + "moves:\nmove: [hide A1]", "line 7: “moves” is missing; “move”"),
        (TWO + "    bto: hard", "line 6: “bot” is missing; “bto”"),
        (TWO + "    moves: [hide A1]", "line 6: “moves” is indented"),
        (TWO + "options:\ntenth: food", "line 7: “tenth” is a house rule"),
    ],
)
def test_a_key_that_stands_for_an_absent_one_is_named(library, text, message):
    with pytest.raises(RecordError) as caught:
        shelved(library, text).open("game")
    assert message in english(caught.value.cause) and "A1" not in english(caught.value.cause)


@pytest.mark.parametrize("line", ["location: pub", "rating: 5", "table: 2", "move:", "moves: []\nmove: [hide A1]"])
def test_a_key_that_changes_nothing_is_only_warned_of(library, line):
    assert len(shelved(library, TWO + line).open("game")[1].warnings) == 1


def test_a_save_keeps_unknown_keys_at_every_depth(library):
    text = FULL.replace("bot:", "Hat: [1, {a: b}], bot:").replace("about:", "mood: 怒, about:") + "venue: pub\n"
    match, file = shelved(library, text.replace("heard:", "note: x, heard:")).open("game")
    file.save(match.note(Remark(1, Stance.ACCUSE, 2)).note(Peeked(1)))
    assert b"pub" not in file.path.read_bytes()
    match, file = library.open("game")
    file.save(match.abandon())
    saved = yaml.safe_load(file.path.read_bytes())
    kept = saved["players"][0]["Hat"], saved["talk"][0]["mood"], saved["asides"][0]["note"], saved["venue"]
    assert kept == ([1, {"a": "b"}], "怒", "x", "pub")


def test_a_flood_of_unknown_keys_gets_a_few_warnings_and_its_file_is_left_alone(library):
    text = write_record(begin("getaway")).decode() + "".join(f"k{number}: 1\n" for number in range(20_000))
    warnings = read_record(text.encode(), "game.yaml", GAMES).warnings
    assert len(warnings) == 21 and "19980 more" in english(warnings[-1])
    match, file = shelved(library, text).open("game")
    file.save(played(match, "hide A1"))
    assert len(file.warnings) == 4 and (library.folder / "game.yaml").read_text("utf-8") == text
    assert library.open(file.id)[0] == played(match, "hide A1")


def test_a_lost_line_does_not_print_the_hostages_room(library):
    (problem,) = told(library, (CASES / "lost-moves-line.yaml").read_text("utf-8"))
    assert "line 4" in english(problem) and "voting" in english(problem)
    assert not any(re.search("(?i)a4|red", problem.say(language)) for language in LANGUAGES)


SLIPS = {
    "lost line": lambda line: "",
    "lost line end": lambda line: line.rstrip("\n") + " ",
    "lost colon": lambda line: line.replace(":", "", 1),
    "lost dash": lambda line: line.replace("- ", "", 1),
    "lost bracket": lambda line: re.sub(r"[\]}]", "", line),
    "indent": lambda line: "    " + line,
    "colon for a dash": lambda line: line.strip(" -\n") + ": 1\n",
    "twice as a key": lambda line: 2 * (line.strip(" -\n").replace(":", "") + ": 1\n"),
    "quote": lambda line: line.replace(" ", ' "', 1),
    "extra word": lambda line: line.rstrip("\n") + " x\n",
    "extra letter": lambda line: re.sub(r"(\w)(\W*)$", r"\1x\2", line),
}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("slip", SLIPS)
def test_twins_with_the_same_slip_get_the_same_messages(library, game, slip):
    for seed in range(2):
        pair = [write_record(twin).decode().splitlines(keepends=True) for twin in twins(game, TABLE, seed)]
        first_move = pair[0].index("moves:\n") + 1
        # Leaving out a whole move makes another game, whose first illegal move may well depend on a secret.
        reach = first_move + (0 if slip in ("lost line", "colon for a dash") else 4)
        messages = [
            [told(library, "".join([*lines[:at], SLIPS[slip](line), *lines[at + 1 :]])) for at, line in numbered]
            for lines in pair
            for numbered in [enumerate(lines[:reach])]
        ]
        assert messages[0] == messages[1] and any(messages[0])
