import base64

import pytest

from game.records.envelope import BrokenSeal, seal, unseal


@pytest.mark.parametrize("contents", [b"", b"\0\0", b"\x80", b"ends in\x80\0", b"x" * 255, b"x" * 256, "旗".encode()])
def test_what_is_sealed_comes_back_whole(contents):
    assert unseal(seal(contents)) == contents


def test_neither_the_text_nor_its_base64_shows_the_contents():
    text = seal(b"hide B4")
    assert "hide" not in text
    assert b"hide" not in base64.b64decode(text)


def test_all_that_fits_the_room_seals_to_one_length():
    assert len({len(seal(b"x" * size, room=600)) for size in range(601)}) == 1


def test_the_lines_may_be_broken_and_indented_anew():
    text = seal(b"hide B4")
    assert unseal(text.replace("\n", "\r\n    ")) == unseal(text.replace("\n", "")) == b"hide B4"


def test_any_changed_or_missing_character_is_noticed():
    text = seal(b"hide B4").replace("\n", "").rstrip("=")
    whole = seal(b"hide B4").replace("\n", "")
    for at in range(len(text) - 1):  # The last character has spare bits.
        other = "B" if whole[at] == "A" else "A"
        for damaged in (whole[:at] + other + whole[at + 1 :], whole[:at] + "旗" + whole[at + 1 :], whole[:at]):
            with pytest.raises(BrokenSeal):
                unseal(damaged)
