"""The check of legibility must itself fail on a screen that cannot be read."""

import pytest

from scenes.ui.art import sprites
from scenes.ui.text import fonts, typeset
from tests.scenes.app_driver import AppDriver
from tests.scenes.legibility import faults

CACHES = typeset.fit, typeset.fit_large, typeset.whole_width


def forget_settings():
    for cached in CACHES:
        cached.cache_clear()


@pytest.fixture
def title(tmp_path):
    forget_settings()
    yield lambda: AppDriver(tmp_path)
    forget_settings()


def test_blank_text_is_a_fault(title, monkeypatch):
    monkeypatch.setattr(typeset, "worded", lambda *_: "")
    found = faults(title(), colours=False)
    assert "no text at all" in found and any(fault.startswith("blank: ") for fault in found)


def test_text_that_outgrows_its_box_when_large_is_a_fault(title, monkeypatch):
    monkeypatch.setattr(
        typeset, "fit_large", lambda text, style, _: typeset.setting([typeset.worded(text, style.language)], style, 60)
    )
    found = faults(title(), colours=False)
    assert found and all(fault.startswith("in large text") for fault in found)


def test_text_that_is_set_but_not_painted_is_a_fault(title, monkeypatch):
    render = fonts.render
    monkeypatch.setattr(fonts, "render", lambda *line: sprites.blank(render(*line).size))
    driver = title()
    assert len([fault for fault in faults(driver) if fault.startswith("not painted")]) > 0.8 * len(driver.labels)
