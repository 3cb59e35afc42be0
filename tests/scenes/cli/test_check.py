import json
from pathlib import Path

import pytest

from scenes.cli.main import main
from tests.playing import EXAMPLES, FIXTURES

EXPECTED = [json.loads(line) for line in (EXAMPLES / "expected.jsonl").read_text("utf-8").splitlines()]
BAD = {
    "duplicate-key": "line 10: duplicate key “game”",
    "illegal-move-3": "move 3: “offer red_key money” is illegal",
    "impossible-deal": "line 5: “deal” has 0 infiltrators",
    "newer-format": "line 1: format 99 is newer",
    "shift-jis": "line 3: the encoding",
    "tab-indent": "line 5: a tab",
}


@pytest.fixture(autouse=True)
def among_the_examples(monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.delenv("LANGUAGE", raising=False)


def test_every_example_has_an_expectation():
    listed = {expected["file"] for expected in EXPECTED} | {f"bad/{name}.yaml" for name in BAD}
    assert {path.relative_to(EXAMPLES).as_posix() for path in EXAMPLES.rglob("*.yaml")} == listed


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda expected: expected["file"])
def test_json_says_what_is_expected(expected, capsys):
    assert main(["check", "--json", expected["file"]]) == 0
    out, err = capsys.readouterr()
    assert (json.loads(out), err) == ({**expected, "abandoned": False}, "")


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_gets_one_message_and_is_left_as_it_was(name, capsys):
    file = f"bad/{name}.yaml"
    before = (EXAMPLES / file).read_bytes()
    assert main(["check", file, "--json"]) == 1
    line = json.loads(capsys.readouterr().out)
    assert list(line) == ["file", "error"]
    assert line["error"].startswith(f"{Path(file)}, {BAD[name]}")
    assert main(["check", file]) == 1
    assert capsys.readouterr() == ("", line["error"] + "\n")
    assert (EXAMPLES / file).read_bytes() == before


def test_a_bad_file_does_not_hide_the_rest(capsys):
    files = ["./absent.yaml", "bad", "getaway-at-raid.yaml"]
    assert main(["check", files[0], "--json", *files[1:]]) == 1
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["file"], "error" in line) for line in lines] == list(zip(files, [True, True, False], strict=True))


def test_plain_output_says_where_each_stands_and_lists_no_move(capsys):
    assert (
        main(["check", "getaway-at-offer.yaml", "getaway-criminal-raid.yaml", str(FIXTURES / "format-1/mayday.yaml")])
        == 0
    )
    offer, raid, abandoned = capsys.readouterr().out.splitlines()
    assert offer == "getaway-at-offer.yaml: getaway with Ana and Ben; 2 moves; Ana (seat 1) is to move: offer"
    assert raid.endswith("finished, won by criminal (raid)")
    assert abandoned.endswith("56 moves; abandoned")


def test_an_unknown_key_is_a_warning_on_stderr(tmp_path, capsys):
    (tmp_path / "a.yaml").write_text('format: 1\ngame: getaway\nplayers: ["{0}", "%s"]\nvenue: home\n')
    assert main(["check", "--json", str(tmp_path / "a.yaml")]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["players"] == ["{0}", "%s"]
    assert err == f"warning: {tmp_path / 'a.yaml'}, line 4: unknown key “venue” is ignored\n"


def test_messages_follow_the_system_language_but_json_does_not(monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    main(["check", "bad/tab-indent.yaml"])
    assert "5行目：字下げにタブ" in capsys.readouterr().err
    main(["check", "--json", "bad/tab-indent.yaml"])
    assert "line 5: a tab" in capsys.readouterr().out
