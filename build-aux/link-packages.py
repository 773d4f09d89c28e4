#!/usr/bin/python3
"""link-packages.py DEST PACKAGE...

Fills DEST, a runtime's /usr, with the files of these installed Debian packages and of their
dependencies. They are hard links where possible, so never edit a file under DEST in place.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

FIELDS = "${db:Status-Status}\t${Package}\t${Essential}\t${Provides}\t${Pre-Depends},${Depends}\n"
WANTED = re.compile(r"/(?:usr/)?((?:s?bin|lib|lib64|libexec|include|share|etc/fonts)/.+)")
UNWANTED = re.compile(r"share/(doc|man|info|locale)/")


def query(*words: str) -> list[str]:
    return subprocess.check_output(["dpkg-query", *words], text=True).splitlines()


def names(field: str) -> list[str]:
    return re.findall(r"(?:^|[,|])\s*([a-z0-9][a-z0-9+.-]*)", field)


def with_dependencies(packages: list[str]) -> set[str]:
    """These packages, the essential ones, and all that they need."""
    pending = list(packages)
    needs: dict[str, list[list[str]]] = {}
    providers: dict[str, str] = {}
    for line in query("-Wf", FIELDS):
        status, name, essential, provides, depends = line.split("\t")
        if status == "installed":
            needs[name] = [names(alternatives) for alternatives in depends.split(",")]
            providers |= dict.fromkeys(names(provides), name)
            if essential == "yes":
                pending.append(name)
    if missing := [name for name in packages if name not in needs]:
        sys.exit("Install these first: " + " ".join(missing))
    providers |= {name: name for name in needs}
    chosen: set[str] = set()
    while pending:
        if (name := pending.pop()) not in chosen:
            chosen.add(name)
            for alternatives in needs[name]:
                pending += [providers[each] for each in alternatives if each in providers][:1]
    return chosen


def link(source: Path, target: Path) -> None:
    if os.path.lexists(target) or not (source.is_symlink() or source.is_file()):
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(source, target, follow_symlinks=False)
    except OSError:
        shutil.copy2(source, target, follow_symlinks=False)


def link_alternatives(usr: Path) -> None:
    """Programs such as cc and awk are links that belong to no package."""
    for program in Path("/usr/bin").iterdir():
        if program.is_symlink() and program.readlink().is_relative_to("/etc/alternatives"):
            real, target = program.resolve(), usr / "bin" / program.name
            is_here = real.is_relative_to("/usr") and (usr / real.relative_to("/usr")).exists()
            if is_here and not os.path.lexists(target):
                target.symlink_to(real)


def main(usr: Path, packages: list[str]) -> None:
    for path in query("-L", *with_dependencies(packages)):
        if (found := WANTED.match(path)) and not UNWANTED.match(found[1]):
            link(Path(path), usr / found[1])
    link_alternatives(usr)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
