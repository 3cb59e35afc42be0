"""Screens in words: complete, enough to play from, and the same for whoever cannot tell two games apart."""

import json
import subprocess
import sys
import zlib
from dataclasses import replace
from random import Random

import pygame
import pytest

from assets.phrases import LANGUAGES, Phrase
from game.catalogue import GAMES, text_of
from game.core.match import Match
from game.core.model import TABLE, Mode
from game.core.settings import Settings
from game.records import write_record
from game.session import snapshot
from game.session.description import Fact, Section
from game.session.snapshot import at_rest
from game.session.translation import as_data, as_lines
from scenes.app.match.private_frame import PrivateFrame
from scenes.app.screen_context import Commands, ScreenContext
from scenes.catalogue import GAME_UIS
from scenes.cli.main import main
from scenes.ui.scene import Scene
from tests.game.session.table import OwnScreens, Table
from tests.playing import begin, random_game
from tests.scenes.driver import Driver
from tests.twins import twins

VIEWERS = [(game, viewer) for game in GAMES for viewer in (TABLE, 1, 2)]


def told(match, viewer, language="en"):
    description = text_of(match.rules.id).describe(at_rest(match, None if viewer is TABLE else viewer))
    return as_data(description, language), list(as_lines(description, language))


def history(record):
    match = Match.begin(record.rules, record.setup)
    return [match, *(match := match.play(move) for move in record.moves)]


@pytest.mark.parametrize(("game", "viewer"), VIEWERS)
def test_twins_are_told_alike_at_every_step(game, viewer):
    for seed, language in enumerate(LANGUAGES):
        first, second = (
            [told(match, viewer, language) for match in history(twin)] for twin in twins(game, viewer, seed)
        )
        assert first == second and first[0] != first[-1]


@pytest.mark.parametrize("game", GAMES)
def test_the_twins_catch_a_description_made_from_another_seats_view(game, monkeypatch):
    view = snapshot.Host.view
    monkeypatch.setattr(snapshot.Host, "view", lambda host, viewer: view(host, 1 if viewer is TABLE else viewer))
    pairs = (twins(game, TABLE, seed) for seed in range(20))
    assert any(told(first, TABLE) != told(second, TABLE) for first, second in pairs)


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_is_told_the_tables_sections_and_marks_all_others_secret(game):
    text, secrets = text_of(game), 0
    for match in random_game(begin(game), 3):
        public = text.describe(at_rest(match)).sections
        for seat in (1, 2):
            sections = text.describe(at_rest(match, seat)).sections
            assert tuple(section for section in sections if not section.secret) == public
            ids = [fact.id for section in sections for fact in section.facts]
            assert len(ids) == len(set(ids))
            secrets += len(sections) - len(public)
    assert secrets


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_can_be_played_from_descriptions_alone_which_are_there_at_every_moment(game, language):
    match, rng = begin(game), Random(language)
    table = Table(match, OwnScreens(*match.seats))

    def read(snapshot):
        return as_data(table.text.describe(snapshot), language)

    def choose(prompt):
        options = read(table.flow.seat_snapshot(prompt.seat))["prompt"]["options"]
        paths = [tuple(pick["label"] for pick in option["picks"]) for option in options]
        assert len(set(paths)) == len({option["label"] for option in options}) == len(options) and all(paths)
        return match.rules.parse(rng.choice([option["move"] for option in options if not option["barred"]]))

    table.changed = lambda old, new: (read(table.flow.snapshot()), read(table.flow.seat_snapshot(1)))
    assert table.play_until(choose).host.match.outcome


class Picture(Scene):
    def __init__(self, build):
        self.build = build


def picture(driver, match, seat):
    """Without the memory aids, whose log would tell any two positions apart."""
    game_ui = GAME_UIS[match.rules.id]
    context = ScreenContext(driver.stack, Commands(), at_rest(match, seat), lambda: Settings(memory_aids=False))
    if seat:
        secret = context.prompt and context.prompt.mode is not Mode.PUBLIC
        screen = game_ui.private(context, context.prompt) if secret else game_ui.secrets(context)
        driver.stack.now += 10
        screen.update()
    driver.stack.show(Picture(PrivateFrame(screen, seat, game_ui).build if seat else game_ui.table(context).build))
    return zlib.crc32(pygame.image.tobytes(driver.frame(), "RGB"))


def untold_differences(tmp_path, game):
    """Positions one move apart, a little further on, whose pictures differ while their words do not."""
    driver, rng, untold, compared = Driver(tmp_path, (480, 270)), Random(0), [], 0
    positions = max((random_game(begin(game, seed=seed), seed) for seed in range(4)), key=len)
    moves = positions[-1].moves
    for made, match in enumerate(positions[:-1]):
        others = [move for move in match.legal if move != moves[made]]
        if not others:
            continue
        pair = positions[made + 1], match.play(rng.choice(others))
        for move in moves[made + 1 : made + 1 + made % 5]:
            if not all(move in each.legal for each in pair):
                break
            pair = tuple(each.play(move) for each in pair)
        for seat in (None, match.decision.seat):
            words = [told(each, seat or TABLE)[0] | {"events": None} for each in pair]
            compared += words[0] != words[1]
            if words[0] == words[1] and picture(driver, pair[0], seat) != picture(driver, pair[1], seat):
                untold.append((seat, *(tuple(map(str, each.moves[made:])) for each in pair)))
    return untold, compared


@pytest.mark.parametrize("game", GAMES)
def test_whatever_changes_the_picture_changes_the_words(tmp_path, game):
    untold, compared = untold_differences(tmp_path, game)
    assert not untold and compared > 15


@pytest.mark.parametrize("game", GAMES)
def test_a_description_with_nothing_on_the_table_is_caught(tmp_path, monkeypatch, game):
    nothing = (Section("table", Phrase("table.log"), (Fact("empty", Phrase("table.log_empty")),)),)
    monkeypatch.setattr(type(text_of(game)), "sections", lambda text, snapshot: nothing)
    assert untold_differences(tmp_path, game)[0]


@pytest.mark.parametrize("game", GAMES)
def test_the_command_prints_the_same_bytes_for_twins_and_never_imports_pygame(tmp_path, game, capsys):
    paths, printed = [tmp_path / "first.yaml", tmp_path / "second.yaml"], []
    for path, twin in zip(paths, twins(game, 2, 0), strict=True):
        path.write_bytes(write_record(twin))
        for flags in ([], ["--seat", "2"], ["--seat", "2", "--json", "--lang", "ja"]):
            assert main(["describe", str(path), *flags]) == 0
            printed.append(capsys.readouterr().out)
    assert printed[:3] == printed[3:] and len(set(printed)) == 3 and json.loads(printed[2])["seat"] == 2
    assert main(["describe", str(paths[0]), "--seat", "9"]) == 1
    program = "import sys; from scenes.cli.main import main; sys.exit(main(sys.argv[1:]) or 'pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program, "describe", paths[0]], capture_output=True).returncode == 0


@pytest.mark.parametrize("game", GAMES)
def test_an_abandoned_game_asks_nothing(game):
    assert told(replace(begin(game), abandoned=True), begin(game).decision.seat)[0]["prompt"] is None
