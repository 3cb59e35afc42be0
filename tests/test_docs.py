"""The manual's links lead somewhere, and so do the comments that name one of its pages."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
SOURCE_FOLDERS = (".github", "game", "packaging", "scenes", "tests", "tools")
SOURCE_SUFFIXES = (".py", ".sh", ".yaml", ".yml")


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def anchors(page):
    """Spell each heading as GitHub does in a link."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_resolves(page):
    links = re.findall(r'(?:\]\(|src="|href=")([^)"\s]+)', prose(page))
    assert [link for link in links if "://" not in link and not resolves(link, page)] == []


def test_every_page_that_the_source_names_exists():
    files = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in SOURCE_SUFFIXES]
    named = {page for path in files for page in re.findall(rb"\bdocs/[\w/-]+\.md", path.read_bytes())}
    assert named
    assert [page for page in named if not (ROOT / page.decode()).exists()] == []
