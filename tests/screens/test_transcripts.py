from difflib import unified_diff

import pytest

from tests.screens.catalogue import KINDS
from tests.screens.transcript import FOLDER, path_of, transcript_of


@pytest.mark.parametrize("kind", KINDS)
def test_a_screen_reads_and_acts_as_its_transcript_says(kind):
    kept = path_of(kind).read_text(encoding="utf-8").splitlines()
    changes = list(unified_diff(kept, transcript_of(kind).splitlines(), "kept", "seen", lineterm="", n=1))
    if changes:
        advice = f"If the change is meant, run: python -m tests.screens transcripts '{kind}*'"
        pytest.fail("\n".join([*changes, advice]), pytrace=False)


def test_every_transcript_is_of_a_screen():
    assert set(FOLDER.rglob("*.txt")) == set(map(path_of, KINDS))
