import pygame
import pytest

from game.catalogue import GAMES
from game.core.model import TABLE
from game.records import write_record
from scenes.cli.main import main
from tests.playing import EXAMPLES
from tests.twins import twins


def picture(record, tmp_path, *more):
    out = tmp_path / "out.png"
    assert main(["shot", str(record), str(out), "--size", "640x480", *more]) == 0
    assert pygame.image.load(out).size == (640, 480)
    return out.read_bytes()


def test_the_same_input_gives_the_same_pixels_and_other_input_others(tmp_path):
    record = EXAMPLES / "getaway-at-offer.yaml"
    ways = [(), (), ("--lang", "ja"), ("--seat", "1")]
    first, again, *others = (picture(record, tmp_path, *way) for way in ways)
    assert first == again and len({first, *others}) == 3


def test_every_example_can_be_drawn(tmp_path):
    records = sorted(EXAMPLES.glob("*.yaml"))
    assert len({picture(record, tmp_path) for record in records}) == len(records)


@pytest.mark.parametrize("game", GAMES)
def test_the_table_of_twins_is_one_picture(tmp_path, game):
    pictures = set()
    for match in twins(game, TABLE, 0):
        (tmp_path / "twin.yaml").write_bytes(write_record(match))
        pictures.add(picture(tmp_path / "twin.yaml", tmp_path))
    assert len(pictures) == 1


@pytest.mark.parametrize(("name", "seat"), [("getaway-at-offer", 2), ("getaway-at-raid", 1), ("mayday-5-honest", 1)])
def test_a_seat_with_no_private_move_is_refused(tmp_path, capsys, name, seat):
    assert main(["shot", str(EXAMPLES / f"{name}.yaml"), str(tmp_path / "out.png"), "--seat", str(seat)]) == 1
    assert f"seat {seat} has no private move" in capsys.readouterr().err
    assert not (tmp_path / "out.png").exists()
