import pytest

from game.storage import puzzle_book
from game.storage.puzzle_book import EVERYONE, PuzzleBook, Result


def solved(name, player=EVERYONE):
    return Result(player, name, solved=True)


def test_results_are_kept_by_player_and_two_copies_lose_none(tmp_path):
    one, other = PuzzleBook(tmp_path), PuzzleBook(tmp_path)
    one.add(solved("a", "Ana"))
    other.add(Result(EVERYONE, "b", solved=False))
    book = PuzzleBook(tmp_path)
    assert book.solved("a", "Ana") and not book.solved("a", "ana")
    assert book.done("b") and not book.solved("b")


NEWER = b'{"format": 2, "player": "", "puzzle": "x", "solved": true}'


@pytest.mark.parametrize("damage", [b'{"format": 1, "pla', b"\xff\x00\xfe", b"[" * 9999, b"[1]", NEWER], ids=range(5))
def test_a_line_that_cannot_be_read_costs_nothing_else_and_is_kept(tmp_path, damage):
    PuzzleBook(tmp_path).add(solved("a"))
    path = tmp_path / "puzzles.jsonl"
    path.write_bytes(path.read_bytes() + damage)
    PuzzleBook(tmp_path).add(solved("b"))
    book = PuzzleBook(tmp_path)
    assert book.solved("a") and book.solved("b") and not book.done("x")
    assert damage in path.read_bytes().splitlines()


def test_a_result_that_could_not_be_saved_goes_with_the_next(tmp_path, monkeypatch):
    def full(path, data):
        raise OSError

    book = PuzzleBook(tmp_path)
    with monkeypatch.context() as patches, pytest.raises(OSError):
        patches.setattr(puzzle_book, "atomic_write", full)
        book.add(solved("a"))
    assert book.solved("a")
    book.add(solved("b"))
    assert PuzzleBook(tmp_path).solved("a")
