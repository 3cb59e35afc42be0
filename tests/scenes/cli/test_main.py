"""The command line itself: its arguments, its imports, and consoles of every kind."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from assets.phrases import Phrase
from game import __version__
from game.core.errors import GameError
from scenes.cli.main import main
from tests.playing import EXAMPLES, example

RECORD = str(EXAMPLES / "getaway-at-offer.yaml")
JAPANESE = str(EXAMPLES / "typed" / "bom-crlf.yaml")
ARENA = ["arena", "getaway", "--bots", "random,random", "--games", "2"]


@pytest.fixture(autouse=True)
def drawn(monkeypatch, tmp_path):
    """The calls to the two commands that draw."""
    calls = []
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "scenes.cli.launch", SimpleNamespace(launch=lambda file: calls.append(file) or 7))
    monkeypatch.setitem(sys.modules, "scenes.cli.shot", SimpleNamespace(shot=lambda *given: calls.append(given)))
    return calls


def run(*words, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "scenes", *words]
    root = EXAMPLES.parents[1]
    return subprocess.run(command, cwd=root, env=os.environ | environment, stdout=stdout, stderr=subprocess.PIPE)


def test_with_no_command_the_app_opens(drawn):
    assert (main([]), main(["my game.yaml"]), main(["--", "check"])) == (7, 7, 7)
    assert drawn == [None, Path("my game.yaml"), Path("check")]


def test_the_app_s_record_gets_its_warnings_on_stderr_and_its_faults_in_the_window(drawn, capsys):
    Path("odd.yaml").write_text("format: 1\ngame: getaway\nplayers: [Ana, Ben]\nvenue: home\n")
    Path("bad.yaml").write_text("format: 99")
    assert (main(["odd.yaml"]), main(["bad.yaml"])) == (7, 7)
    assert capsys.readouterr().err == "warning: odd.yaml, line 4: unknown key “venue” is ignored\n"


def test_shot_and_its_defaults(drawn):
    assert main(["shot", RECORD, "a.png"]) == 0
    assert main(["shot", RECORD, "new/b.PNG", "--seat", "1", "--size", "1280X720", "--lang", "JA"]) == 0
    match = example("getaway-at-offer")
    assert drawn == [(match, Path("a.png"), None, (1920, 1080), "en"), (match, Path("new/b.PNG"), 1, (1280, 720), "ja")]


def test_a_shot_that_cannot_be_drawn(capsys):
    def refuse(*given):
        raise GameError(Phrase("rules.over"))

    sys.modules["scenes.cli.shot"].shot = refuse
    assert [main(["shot", *words, "a.png"]) for words in (["absent.yaml"], [RECORD, "--seat", "3"], [RECORD])] == [
        1
    ] * 3
    assert capsys.readouterr().err.splitlines() == [
        "absent.yaml: there is no such file or folder",
        "there is no seat 3; this game has seats 1 to 2",
        "the game is already over",
    ]


@pytest.mark.parametrize("locale", ["C", "ja_JP.UTF-8"])
def test_help_and_version(locale, monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", locale)
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"hotseat {__version__}\n"
    for words, told in (([], "HOTSEAT_HOME"), (["check"], "--json"), (["shot"], "--seat"), (["arena"], "--option")):
        assert main([*words, "--help"]) == 0
        out = capsys.readouterr().out
        assert told in out
        assert out.isascii() == (locale == "C")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["chek", RECORD], "no command “chek”"),
        (["--json"], "unrecognized arguments: --json"),
        (["check"], "required: FILE"),
        (["shot", "a.png", RECORD], "must end in .png"),
        (["shot", RECORD, "a.png", "--size", "1280"], "a size like 1280x720"),
        (["shot", RECORD, "a.png", "--size", "99999x720"], "from 160 to 8192"),
        (["shot", RECORD, "a.png", "--seat", "0"], "whole number from 1"),
        (["shot", RECORD, "a.png", "--lang", "fr"], "invalid choice"),
        (["arena", "chess", *ARENA[2:]], "invalid choice"),
        ([*ARENA, "--bots", "random"], "two bots with a comma"),
        ([*ARENA, "--bots", "random,cruel"], "no bot “cruel”; this game has"),
        ([*ARENA, "--games", "0"], "whole number from 1"),
        ([*ARENA, "--players", "3"], "for 2 players, not 3"),
        ([*ARENA, "--option", "tenth"], "NAME=VALUE"),
        ([*ARENA, "--option", "tie=punch"], "unknown option “tie”"),
    ],
)
def test_a_wrong_command_line_is_told_why(words, cause, capsys, drawn):
    assert main(words) == 2
    assert cause in capsys.readouterr().err
    assert drawn == []


@pytest.mark.parametrize("words", [["check", RECORD], ARENA], ids=["check", "arena"])
def test_check_and_arena_never_import_pygame(words):
    done = run(*words, PYTHONPROFILEIMPORTTIME="1")
    assert done.returncode == 0
    assert b"game.catalogue" in done.stderr
    assert b"pygame" not in done.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp932"])
def test_any_console_encoding_will_do(encoding):
    done = run(
        "check", JAPANESE, str(EXAMPLES / "bad" / "newer-format.yaml"), PYTHONIOENCODING=encoding, LC_ALL="ja_JP"
    )
    assert "太郎".encode(encoding, "backslashreplace") in done.stdout
    assert ("形式99" if encoding == "cp932" else "format 99") in done.stderr.decode(encoding)


def test_json_is_ascii_and_so_the_same_in_any_encoding(capsys):
    main(["check", "--json", JAPANESE])
    assert json.loads(capsys.readouterr().out.encode("ascii"))["players"] == ["太郎", "Ben"]


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = run("check", "--json", RECORD, RECORD, stdout=pipe)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_lost_to_a_full_disk_is_an_error():
    with Path("/dev/full").open("wb") as full:
        done = run("check", RECORD, stdout=full)
    assert (done.returncode, done.stderr) == (1, b"the output could not be written: the disk is full\n")


def test_a_windowed_build_has_no_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    commands = ["--help"], ["--version"], ["check", RECORD], ARENA, ["check", "absent.yaml"], ["check"]
    assert [main(words) for words in commands] == [0, 0, 0, 0, 1, 2]
