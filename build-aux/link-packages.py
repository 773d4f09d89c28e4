#!/usr/bin/python3
"""link-packages.py DEST PACKAGE...

Fills DEST, the /usr of a Flatpak runtime, with the files of these installed Debian packages and of
their dependencies. They are hard links where possible, so never edit a file under DEST in place.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

QUERY_FORMAT = (
    "${db:Status-Status}\t${Package}\t${Essential}\t${Provides}\t${Pre-Depends},${Depends}\n"
)
# This matches a file that a runtime needs. Its group is the file's path under DEST.
RUNTIME_FILE = re.compile(r"/(?:usr/)?((?:s?bin|lib|lib64|libexec|include|share|etc/fonts)/.+)")
DOCUMENTATION_OR_TRANSLATION = re.compile(r"share/(doc|man|info|locale)/")


class Package(NamedTuple):
    is_essential: bool
    # The other names that it can be depended on by.
    provides: list[str]
    # Each dependency is a list of alternatives, of which one is enough.
    dependencies: list[list[str]]


def dpkg_query(*arguments: str) -> list[str]:
    return subprocess.check_output(["dpkg-query", *arguments], text=True).splitlines()


def package_names(field: str) -> list[str]:
    """Returns the names in a field such as "libc6 (>= 2.34), mawk | gawk"."""
    return re.findall(r"(?:^|[,|])\s*([a-z0-9][a-z0-9+.-]*)", field)


def installed_packages() -> dict[str, Package]:
    packages = {}
    for line in dpkg_query("--show", "--showformat", QUERY_FORMAT):
        status, name, essential, provides, depends = line.split("\t")
        if status == "installed":
            packages[name] = Package(
                is_essential=essential == "yes",
                provides=package_names(provides),
                dependencies=[package_names(dependency) for dependency in depends.split(",")],
            )
    return packages


def with_dependencies(wanted: list[str]) -> set[str]:
    """Returns the wanted packages, Debian's essential ones, and all that they depend on."""
    installed = installed_packages()
    if missing := [name for name in wanted if name not in installed]:
        sys.exit("Install these first: " + " ".join(missing))

    provider_of = {alias: name for name, package in installed.items() for alias in package.provides}
    provider_of |= {name: name for name in installed}

    pending = wanted + [name for name, package in installed.items() if package.is_essential]
    chosen: set[str] = set()
    while pending:
        name = pending.pop()
        if name in chosen:
            continue
        chosen.add(name)
        for alternatives in installed[name].dependencies:
            providers = [provider_of[each] for each in alternatives if each in provider_of]
            if providers:
                pending.append(providers[0])
    return chosen


def link_or_copy(source: Path, target: Path) -> None:
    """Does nothing if the source is a folder or is missing, or if the target exists."""
    if os.path.lexists(target) or not (source.is_symlink() or source.is_file()):
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, target, follow_symlinks=False)
    except OSError:
        shutil.copy2(source, target, follow_symlinks=False)


def link_alternatives(usr: Path) -> None:
    """Adds programs such as cc and awk, which are symbolic links that belong to no package."""
    for program in Path("/usr/bin").iterdir():
        if not (program.is_symlink() and program.readlink().is_relative_to("/etc/alternatives")):
            continue
        real = program.resolve()
        link = usr / "bin" / program.name
        is_in_runtime = real.is_relative_to("/usr") and (usr / real.relative_to("/usr")).exists()
        if is_in_runtime and not os.path.lexists(link):
            link.symlink_to(real)


def main(usr: Path, packages: list[str]) -> None:
    for path in dpkg_query("--listfiles", *with_dependencies(packages)):
        match = RUNTIME_FILE.match(path)
        if match and not DOCUMENTATION_OR_TRANSLATION.match(match[1]):
            link_or_copy(Path(path), usr / match[1])
    link_alternatives(usr)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
