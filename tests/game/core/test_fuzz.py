"""Whatever a file holds, only the readers' own messages come out, and whatever they accept can be saved again."""

import re

import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.records import RecordError, read_record, write_record
from game.storage.settings_file import read_settings, write_settings
from tests.playing import FIXTURES, english

RECORDS = [(FIXTURES / "format-1" / f"{name}.yaml").read_text("utf-8") for name in ("getaway", "mayday")]
SETTINGS = [(FIXTURES / "format-1" / "settings.yaml").read_text("utf-8")]
SCRAPS = [
    *"[]{}:,-?#&*!|>'\"%@`\\\t\n\r\0 \u3000\x85\ufeff²٣０ßİ",
    *("", "~", "null", "0", "-1", "9" * 30, "1e3", "<<: ", "!!binary ", "!!str ", "---\n", "%YAML 9.9\n", "\n  - "),
    *('"\\0"', '"\\ud800"', '"\\U99999999"', "{0}", "9999-12-31T23:59:59-23:59", "2026-02-30", "mayday", "getaway"),
]
scraps = st.sampled_from(SCRAPS) | st.text(max_size=4)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 9) | scraps,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(["name", "tie", "x"]), inner),
    max_leaves=6,
)
fuzz = settings(
    derandomize=True, database=None, deadline=None, max_examples=500, suppress_health_check=list(HealthCheck)
)


@st.composite
def mistyped(draw, texts):
    words = re.split(r"(\W)", draw(st.sampled_from(texts)))
    for _ in range(draw(st.integers(1, 3))):
        words[draw(st.integers(0, len(words) - 1))] = draw(scraps | st.sampled_from(words))
    data = "".join(words).encode(draw(st.sampled_from(["utf-8", "utf-8", "utf-16"])))
    return data[: draw(st.none() | st.integers(0, len(data)))]


@st.composite
def misshapen(draw, texts):
    """Good YAML with a wrong value somewhere."""
    root = parent = yaml.safe_load(draw(st.sampled_from(texts)))
    while True:
        key = draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not isinstance(parent[key], dict | list) or draw(st.integers(0, 3)) == 0:
            parent[key] = draw(values)
            return yaml.safe_dump(root).encode()
        parent = parent[key]


@fuzz
@given(mistyped(RECORDS) | misshapen(RECORDS) | st.binary(max_size=30))
def test_the_record_reader(data):
    try:
        match, warnings = read_record(data, "a.yaml", GAMES)
    except RecordError as error:
        assert english(error.cause).startswith("a.yaml")
    else:
        assert all(map(english, warnings))
        assert read_record(write_record(match), "a.yaml", GAMES) == (match, ())


@fuzz
@given(mistyped(SETTINGS) | misshapen(SETTINGS) | st.binary(max_size=30))
def test_the_settings_reader(data):
    read, faults = read_settings(data, GAMES)
    assert all(english(fault.within("settings.yaml").cause) for fault in faults)
    assert read_settings(write_settings(read), GAMES) == (read, [])
