import locale

import pytest

from scenes.cli.console import language, system_language
from scenes.cli.environment import window_language


@pytest.fixture(autouse=True)
def no_variables(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda *_: "C")


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({"LANGUAGE": "ja", "LC_ALL": "en_US.UTF-8", "LANG": "en_US.UTF-8"}, "ja"),
        ({"LANGUAGE": "en_GB:ja", "LANG": "ja_JP.UTF-8"}, "en"),
        ({"LANGUAGE": "fr:ja:en"}, "ja"),
        ({"LANGUAGE": "", "LC_ALL": "ja_JP.eucJP", "LC_MESSAGES": "en_US"}, "ja"),
        ({"LC_MESSAGES": "ja_JP", "LANG": "en_US"}, "ja"),
        ({"LC_ALL": "C", "LANG": "ja_JP"}, "en"),
        ({"LANG": "jam_JM"}, "en"),
    ],
)
def test_the_variables_count_in_gettext_s_order(monkeypatch, variables, chosen):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language(["ja"]) == system_language(["en"]) == language() == window_language() == chosen


def test_without_them_the_platform_chooses(monkeypatch):
    assert [system_language(names) for names in ([], ["fr", "ja-JP", "en"], ["en", "ja"])] == ["en", "ja", "en"]
    for name, chosen in (("Japanese_Japan.932", "ja"), ("Javanese_Indonesia.1252", "en")):
        monkeypatch.setattr(locale, "setlocale", lambda *_, name=name: name)
        assert system_language() == chosen
