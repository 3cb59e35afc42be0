"""Every way of typing a record that must work, and every fault that must be named."""

import codecs

import pytest
import yaml

from game.catalogue import GAMES
from game.records import RecordError, document, load_record, name_problem, read_record
from tests.playing import english

GETAWAY = """format: 1
game: getaway
players: [{name: 太郎}, {name: Ben, bot: hard}]
options: {tenth: money}
moves:
  - hide B3
  - box red_key
  - offer camera money
"""
MAYDAY = """format: 1
game: mayday
players: [Ana, Ben, Chika, Dev, Elsa]
options: {tie: protect, arrows: [2, 3, 2]}
deal: [HIH, IHI, HHI, IHH, IIH]
first: 3
moves:
  - claim infiltrator
"""
NO_MOVES = GETAWAY.partition("moves")[0]


@pytest.fixture(autouse=True, params=["libyaml", "pure Python"])
def either_parser(request, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.setattr(document, "_Loader", yaml.BaseLoader)


def read(text):
    return read_record(text if isinstance(text, bytes) else text.encode(), "a.yaml", GAMES)


def fault(text):
    with pytest.raises(RecordError) as caught:
        read(text)
    assert english(caught.value.discreet).startswith("a.yaml")
    return english(caught.value.cause)


def with_players(players):
    return f"format: 1\ngame: getaway\nplayers: {players}\n"


def test_the_plain_records():
    match, warnings = read(GETAWAY)
    assert [(player.name, player.bot) for player in match.setup.players] == [("太郎", None), ("Ben", "hard")]
    assert ([str(move) for move in match.moves], warnings) == (["hide B3", "box red_key", "offer camera money"], ())
    assert read(MAYDAY).match.setup.chance == {"deal": ["HIH", "IHI", "HHI", "IHH", "IIH"], "first": 3}


SPELLINGS = {
    "BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "two BOMs": lambda text: "\ufeff\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "no last newline": str.rstrip,
    "end-of-file mark": lambda text: text + "\x1a",
    "comments": lambda text: "# 記録\n\n" + text.replace("\n", "  # note\n"),
    "trailing blanks": lambda text: text.replace("\n", " \t\u3000\n\t\n"),
    "extra spaces": lambda text: text.replace(", ", " ,  ").replace(": ", "  :   ").replace("m i", "m    i"),
    "document marks": lambda text: f"%YAML 1.1\n---\n{text}...\n---\n",
    "code fence": lambda text: f"```yaml\n{text}```\n",
    "quoted numbers": lambda text: text.replace(": 1", ': "1"').replace(": 3", ": '3'").replace("[2,", '["2",'),
    "full-width moves": lambda text: text.replace("hide B3", "ｈｉｄｅ　Ｂ３").replace("claim ", "ＣＬＡＩＭ　"),
    "full-width layout": lambda text: (
        text.replace("  - ", "　－　").replace("game: ", "game：").replace(": 1", ":　１")
    ),
    "no-break spaces": lambda text: text.replace("  - ", "\xa0\xa0-\xa0"),
    "unindented moves": lambda text: text.replace("  - ", "- "),
    "block style": lambda text: yaml.safe_dump(yaml.safe_load(text)),
    "JSON style": lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True, default_style='"'),
    "omitted options": lambda text: "\n".join(line for line in text.split("\n") if "options" not in line),
    "blank options": lambda text: "\n".join("options:" if "options" in line else line for line in text.split("\n")),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("text", [GETAWAY, MAYDAY], ids=["getaway", "mayday"])
def test_another_spelling_is_the_same_record(text, spelling):
    assert read(SPELLINGS[spelling](text)) == read(text)


@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_letter_case_matters_only_in_names(case):
    assert read(case(GETAWAY).replace(case("Ben"), "Ben")) == read(GETAWAY)
    names = "Ana, Ben, Chika, Dev, Elsa"
    assert read(case(MAYDAY).replace(case(names), names)) == read(MAYDAY)
    assert read(case(GETAWAY)).match.setup.players[1].name == case("Ben")


@pytest.mark.parametrize("moves", ["", "moves:", "moves: []", "moves: ~", "moves: Null", 'moves: ""'])
def test_moves_may_be_missing_or_empty(moves):
    assert read(NO_MOVES + moves) == read(NO_MOVES)
    assert read(NO_MOVES).match.moves == ()


@pytest.mark.parametrize(
    "typed", ["no", "null", "~", "007", "1:30", "1e3", "2026-13-45", "true", "Ｂ３", "ben", '"{0}"', '"%s"', "a" * 40]
)
def test_a_name_stays_the_text_that_was_typed(typed):
    for players in (f"[{typed}, Ben]", f"[{{name: {typed}}}, Ben]", f"\n- name: {typed}\n- Ben"):
        assert read(with_players(players)).match.setup.players[0].name == typed.strip('"')


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "empty"),
        (" \u3000\u200b", "empty"),
        ("Zoé", "repeated"),
        (" Zoe\u0301\u200b ", "repeated"),
        ("a" * 41, "at most 40"),
        *((f"A{char}a", "control") for char in "\0\t\n\x1b\x7f\x85\u2028\u202e\ud800"),
    ],
)
def test_a_bad_name(name, cause):
    assert cause in english(name_problem(name, iter(["Ben", "Zoé"])))


@pytest.mark.parametrize("name", ["zoé", "山田　太郎", "👩\u200d✈️", "O'Neil-Ruiz", "名" * 40])
def test_a_good_name(name):
    assert name_problem(name, ["Ben", "Zoé"]) is None


def test_players_without_a_portrait_get_distinct_ones():
    text = MAYDAY.replace("Chika", "{name: Chika, portrait: Gold}").replace("Dev", "{name: Dev, portrait: gold}")
    match, [warning] = read(text)
    assert [player.portrait for player in match.setup.players] == ["blue", "pink", "gold", "green", "violet"]
    assert "“gold” is taken" in english(warning)


def test_bots_without_a_seed_get_one_that_does_not_depend_on_the_deal():
    text = MAYDAY.replace("Ben", "{name: Ben, bot: easy}").partition("moves")[0]
    assert read(text).match.setup.bot_seed == read(text.replace("HIH, IHI", "IHI, HIH")).match.setup.bot_seed == 0


@pytest.mark.parametrize(("typed", "abandoned"), [("true", True), ("Yes", True), ("false", False), ("", False)])
def test_abandoned_closes_an_unfinished_game(typed, abandoned):
    assert read(f"{GETAWAY}abandoned: {typed}").match.closed is abandoned


@pytest.mark.parametrize("typed", ["2026-05-17 10:30:00Z", "2026-05-17t10:30+0000"])
def test_a_start_time_is_read_in_any_iso_spelling(typed):
    assert read(f"{GETAWAY}started: {typed}").match.setup.started == "2026-05-17T10:30:00+00:00"


@pytest.mark.parametrize("typed", ["1970-01-01T00:00:09+00:00", "0001-01-01", "9999-12-31T23:59-23:00"])
def test_a_time_from_an_unset_clock_counts_as_unknown(typed):
    assert read(f"{GETAWAY}started: {typed}") == read(GETAWAY)


def test_an_unknown_key_is_a_warning():
    match, warnings = read(GETAWAY.replace("bot:", "age: 9, bot:") + "first: 1\n")
    assert match == read(GETAWAY).match
    assert [english(warning) for warning in warnings] == [
        "a.yaml, line 9: unknown key “first” is ignored",
        "a.yaml, line 3: unknown key “age” is ignored",
    ]


def test_talk_left_over_from_deleted_moves_is_a_warning():
    match, [warning] = read(MAYDAY + "talk: [{after: 1, corrected: true}, {after: 2, corrected: true}]")
    assert [after for after, _ in match.asides] == [1]
    assert "line 9: talk from after the last move" in english(warning)


FAULTS = [
    ("", ": the file is empty"),
    ("# nothing\n", ": the file is empty"),
    ("Dear Ana,\n", "line 1: the file must consist of keys and values"),
    (GETAWAY + "---\n" + GETAWAY, "line 10: a second YAML document"),
    (GETAWAY.replace("  - box", "\t- box"), "line 7: a tab"),
    (GETAWAY.replace("hard}]", "hard}"), "line 3: bad YAML syntax"),
    (GETAWAY.replace("hide B3", '"hide B3'), "line 6: bad YAML syntax"),
    (GETAWAY.replace("game: ", "game "), "line 2: bad YAML syntax"),
    (GETAWAY.encode("shift_jis"), "line 3: the encoding"),
    (GETAWAY.encode("euc_jp"), "line 3: the encoding"),
    (GETAWAY.encode("iso2022_jp"), "save the file as UTF-8"),
    (GETAWAY.encode("utf-16")[:-1], "line 8: the encoding"),
    (MAYDAY.replace("Ana", "Zoé").encode("cp1252"), "line 3: the encoding"),
    (b"\0" * 500, "line 1: the text holds the control character U+0000"),
    (GETAWAY + "GAME: getaway", "line 9: duplicate key “game”, first used on line 2"),
    (GETAWAY.replace("bot:", "name:"), "line 3: duplicate key “name”"),
    (GETAWAY + "[a]: b", "line 9: a key must be a single word"),
    ("format: 2\ngame: chess\nplayers: 3\n", "line 1: format 2 is newer"),
    (GETAWAY.replace("format: 1", "format: 0"), "line 1: “format” is “0”, but must be 1"),
    (GETAWAY.replace("format: 1", "format: [1]"), "line 1: “format” must be a single value"),
    *(
        (MAYDAY.replace(f"{key}:", "other:"), f": “{key}” is missing")
        for key in ("format", "game", "players", "deal", "first")
    ),
    (GETAWAY.replace("getaway", "chess"), "line 2: “game” is “chess”, but its choices are getaway"),
    (GETAWAY.replace("hard", "cruel"), "line 3: “bot” is “cruel”, but its choices are random, easy, normal and hard"),
    (with_players("Ana, Ben"), "line 3: “players” must be a list"),
    (with_players("[Ana]"), "line 3: this game is for 2 players, not 1"),
    (with_players("\n- Ana\n- Ana"), "line 5: The name “Ana” is repeated"),
    (with_players("\n- Ana\n- name:"), "line 5: A name cannot be empty"),
    (with_players('[Ana, "B\\ten"]'), "line 3: A name cannot hold control characters"),
    (with_players("[Ana, B\x07en]"), "line 3: the text holds the control character U+0007"),
    (with_players(f"[Ana, {'B' * 41}]"), "line 3: A name can have at most 40 characters"),
    (with_players("[Ana, {0}]"), "line 3: this player has no “name”; put a name"),
    (with_players("[Ana, {name: [Ben]}]"), "line 3: a name must be text"),
    (with_players("[Ana, !big Ben]"), "line 3: YAML tags"),
    (with_players("[&a Ana, *a]"), "line 3: YAML aliases"),
    (GETAWAY + "x: *a", "line 9: YAML aliases"),
    (GETAWAY + "x: " + "[" * 20 + "]" * 20, "line 9: the nesting is deeper than the limit of 20 levels"),
    (GETAWAY + "x: " + "[" * 100_000, "line 9: the nesting is deeper"),
    (GETAWAY.encode().ljust(2**20 + 1), ": the file is larger than the limit of 1 MiB"),
    (GETAWAY.replace("tenth", "eleventh"), "line 4: unknown option “eleventh”"),
    (GETAWAY.replace("{tenth: money}", "[money]"), "line 4: “options” must hold keys and values"),
    (MAYDAY.replace("[2, 3, 2]", "[2, 5, 2]"), "line 4: option “arrows” must be three whole numbers, each from 1 to 4"),
    (MAYDAY.replace("[2, 3, 2]", "[2, 2.5, true]"), "line 4: option “arrows”"),
    (MAYDAY.replace("HIH", "HII"), "line 5: “deal” has 3 infiltrators"),
    (MAYDAY.replace("first: 3", "first: " + "9" * 5000), "line 6: “first” must be a seat from 1 to 5"),
    (NO_MOVES + "moves: hide B3", "line 5: “moves” must be a list"),
    (GETAWAY.replace("box red", "box: red"), "move 2: a move must be plain words"),
    (GETAWAY.replace("box red_key", ""), "move 2: the move is empty (line 7)"),
    (GETAWAY.replace("camera", "red_key"), "move 3: “offer red_key money” is illegal: the hand does not hold red_key"),
    (GETAWAY.replace("hide B3", '"hide \\0\\e[2J"'), "move 1: “hide ??[2J” is illegal"),
    (GETAWAY.replace("B3", "B" * 9000), "B…”"),
    (GETAWAY + "abandoned: perhaps", "line 9: “abandoned” is “perhaps”, but must be true or false"),
    (GETAWAY + "bot_seed: -1", "line 9: “bot_seed” is “-1”, but must be a whole number"),
    (GETAWAY + "started: 2026-13-45", "line 9: “started” is “2026-13-45”"),
    (MAYDAY + "talk: [{after: 0, speaker: 6, stance: vouch, target: 1}]", "line 9: “speaker” is “6”"),
]


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_gets_one_short_message_with_the_file_the_place_and_the_cause(text, message):
    said = fault(text)
    assert message in said
    assert len(said) < 250


def test_the_limits_themselves_are_allowed():
    assert read(GETAWAY.encode().ljust(2**20)) == read(GETAWAY)
    assert read(GETAWAY + "x: " + "[" * 19 + "]" * 19).match == read(GETAWAY).match


@pytest.mark.parametrize(("name", "cause"), [("absent.yaml", "no such file"), ("", "folder|denied")])
def test_a_file_that_cannot_be_read(tmp_path, name, cause):
    with pytest.raises(RecordError, match=cause):
        load_record(tmp_path / name, GAMES)
