"""The licence check of a build, without building."""

import runpy
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

import pygame
import pytest
import yaml

ROOT = Path(__file__).parents[1]
PYGAME = Path(pygame.__file__).parent
dependencies, licensing = (runpy.run_path(ROOT / f"packaging/{name}.py") for name in ("dependencies", "licensing"))
PACKAGES = dependencies["needed"](ROOT / "pyproject.toml")


@pytest.fixture(scope="module")
def unlicensed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build") / "licences"
    licensing["gather"](ROOT, PACKAGES, folder)
    return lambda *shipped: licensing["unlicensed"](shipped, ROOT, PACKAGES, folder)


def test_every_asset_and_the_code_of_every_dependency_has_its_licence(unlicensed):
    assets = [(str(path.relative_to(ROOT)), path, "DATA") for path in (ROOT / "assets").rglob("*.*")]
    code = [next(file for file in package.files if file.suffix == ".py") for package in PACKAGES]
    code = [file.locate() for file in code] + [Path(sysconfig.get_path("stdlib"), "os.py")]
    assert unlicensed(*assets, *((str(path), path, "PYMODULE") for path in code)) == []
    assert unlicensed(("libSDL2-2-50d19f93.0.so.0", "/lib/x", "BINARY"), ("SDL2_ttf.dll", "/lib/x", "BINARY")) == []


@pytest.mark.parametrize(
    "entry",
    [
        ("pygame/freesansbold.ttf", PYGAME / "freesansbold.ttf", "DATA"),
        ("assets/fonts/Borrowed.ttf", ROOT / "assets/fonts/Borrowed.ttf", "DATA"),
        ("libreadline.so.8", "/lib/libreadline.so.8", "BINARY"),
        ("pygame/flac.txt", PYGAME / "flac.txt", "DATA"),
        ("pytest", pytest.__file__, "PYMODULE"),
    ],
    ids=lambda entry: entry[0],
)
def test_a_file_of_any_kind_with_no_licence_is_found(unlicensed, entry):
    assert unlicensed(entry) == [entry[0]]


def test_a_package_that_is_merely_installed_stays_out_of_a_build():
    others = dependencies["other_modules"](PACKAGES)
    assert "pytest" in others and not {"yaml", "pygame", "game", "scenes", "assets"} & set(others)
    assert "yaml" in dependencies["other_modules"]([distribution("pygame-ce")])


def test_every_build_in_the_workflow_checks_the_licences():
    jobs = yaml.safe_load((ROOT / ".github/workflows/build.yml").read_bytes())["jobs"]
    builds = [step["run"] for step in jobs["build"]["steps"] if "build.spec" in step.get("run", "")]
    assert builds and all("--strict" in command for command in builds)
