"""The installed Python packages that the program needs on this system, and those that it does not."""

import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def needed(pyproject: Path) -> list[Distribution]:
    """List the project's dependencies and theirs, by name. No extra counts."""
    found: dict[str, Distribution] = {}
    wanted = tomllib.loads(pyproject.read_text("utf-8"))["project"]["dependencies"]
    while wanted:
        requirement = Requirement(wanted.pop())
        name, marker = canonicalize_name(requirement.name), requirement.marker
        if name not in found and (not marker or marker.evaluate({"extra": ""})):
            found[name] = distribution(name)
            wanted += found[name].requires or []
    return [found[name] for name in sorted(found)]


def other_modules(packages: Iterable[Distribution]) -> list[str]:
    """List the modules of every other installed package, which an optional import would pull into a build."""
    kept = {"hotseat", *(package.name for package in packages)}
    return [module for module, owners in packages_distributions().items() if kept.isdisjoint(owners)]
