"""What can be said of the page without a browser."""

import json
import re
from collections import Counter

from assets import ROOT
from scenes.phones import files

SOURCES = {path.name: path.read_text("utf-8") for path in (ROOT / "phones").iterdir()}
SCRIPTS = "\n".join(text for name, text in SOURCES.items() if name.endswith(".js"))


def test_the_page_uses_each_of_its_words_and_asks_for_no_other():
    words = set(json.loads(files.find("/page/words.json").plain)["words"]["en"])
    assert set(re.findall(r'say\("(\w+)"\)', SCRIPTS)) <= words
    assert [word for word in words if not re.search(rf'"{word}"|\b{word}: "', SCRIPTS)] == []


def test_all_that_the_page_names_is_served_from_here():
    everything = "\n".join(SOURCES.values())
    paths = {*re.findall(r'"(/(?:art|page|fonts)/[\w/.-]+)"', everything)}
    paths |= {f"/page/{name}" for name in re.findall(r'from "\./(.+)"', SCRIPTS)}
    assert len(paths) > 12 and [path for path in paths if not files.find(path)] == []
    icons, drawings = re.findall(r'icon\("([\w-]+)"\)', SCRIPTS), files.find("/page/drawings.js").plain.decode()
    assert len(icons) > 8 and [name for name in icons if f'"icon/{name}"' not in drawings] == []
    assert not re.search(r"https?://", everything)


def test_the_page_makes_no_markup_from_text_and_knows_no_game():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|eval\(", SCRIPTS)
    assert not re.search(r"mayday|getaway", "\n".join(SOURCES.values()), re.IGNORECASE)


def test_no_two_style_sheets_give_one_class_its_look():
    sheets = (text for name, text in SOURCES.items() if name.endswith(".css"))
    classes = Counter(name for text in sheets for name in set(re.findall(r"(?m)(?<=\n\n)\.([\w-]+) \{", text)))
    assert len(classes) > 50 and [name for name, count in classes.items() if count > 1] == []
