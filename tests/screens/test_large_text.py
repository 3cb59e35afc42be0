"""Every screen in large text. These visits also serve the transcripts, whose tests come next."""

import pytest

from assets.phrases import LANGUAGES
from tests.scenes.legibility import faults_as_set
from tests.screens.catalogue import SCREENS
from tests.screens.transcript import arriving

LEAST_SIZE = 26  # In stage pixels.


def area_of(screen):
    return screen.name.partition("/")[0]


def faults_in_large_text(screen):
    with arriving(screen) as visitor:
        for language in LANGUAGES:
            visitor.app.change(large_text=True, language=language)
            faults = faults_as_set(visitor, colours=False)
            for label in visitor.labels:
                if label.size < LEAST_SIZE:
                    faults.append(f"{label.size:.0f} px: {label.key} {label.lines}")
            yield from (f"{screen.name} in {language}, {fault}" for fault in faults)


@pytest.mark.parametrize("area", dict.fromkeys(map(area_of, SCREENS)))
def test_large_text_fits_and_no_label_stays_small(area):
    faults = [fault for screen in SCREENS if area_of(screen) == area for fault in faults_in_large_text(screen)]
    assert not faults, "\n".join(faults)
