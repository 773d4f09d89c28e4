#!/usr/bin/python3
"""make-manual.py DOCS OUTPUT: joins the manual into one HTML file, which Help opens.

The pictures are inside it, because a sandbox hands the browser only that one file. The pages are
those that DOCS/README.md lists above its contributors' section. Any broken link is an error.
"""

import base64
import re
import sys
from pathlib import Path
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

CONTRIBUTORS_HEADING = "## For contributors"
PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Health Beat</title>
<style>
:root { color-scheme: light dark; }
body { max-width: 46em; margin: auto; padding: 1em; font: 1.05em/1.55 system-ui, sans-serif; }
section + section { margin-top: 4em; border-top: 1px solid #8886; }
img { max-width: 100%; }
pre, table { display: block; overflow-x: auto; }
pre { padding: 0.8em; border-radius: 8px; background: #8882; }
table { border-collapse: collapse; }
th, td { padding: 0.4em 0.7em; border-bottom: 1px solid #8884; text-align: left; }
nav { position: fixed; top: 0.5em; right: 1em; padding: 0 0.5em; background: Canvas; }
</style>
<nav><a href="#top">Contents</a></nav>
"""


class Manual:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        index = self.folder / "README.md"
        self.contents = index.read_text(encoding="utf-8").split(CONTRIBUTORS_HEADING)[0]
        listed = re.findall(r"\]\((\S+\.md)\)", self.contents)
        self.pages = [index, *(self.folder / name for name in listed)]
        self.anchors: set[str] = set()
        # The page that each linked anchor was first met in.
        self.links: dict[str, Path] = {}

    def anchor(self, page: Path, heading: str = "") -> str:
        name = page.relative_to(self.folder).with_suffix("").as_posix().replace("/", "-")
        return f"{name}--{heading}" if heading else name

    def section(self, page: Path, text: str) -> str:
        markdown = Markdown(extensions=["fenced_code", "tables", "toc", "sane_lists"])
        markdown.treeprocessors.register(PageJoiner(self, page), "joiner", priority=0)
        self.anchors.add(self.anchor(page))
        return f'<section id="{self.anchor(page)}">\n{markdown.convert(text)}\n</section>\n'

    def html(self) -> str:
        every_page = self.folder.rglob("*.md")
        sections = {page: self.section(page, page.read_text("utf-8")) for page in every_page}
        sections[self.pages[0]] = self.section(self.pages[0], self.contents)
        for anchor, page in self.links.items():
            if anchor not in self.anchors:
                sys.exit(f"{page} links to {anchor}, which is no page or heading.")
        return PAGE + "".join(sections[page] for page in self.pages)


class PageJoiner(Treeprocessor):
    """Turns a page's links into links within the one file, and takes in its pictures."""

    def __init__(self, manual: Manual, page: Path) -> None:
        super().__init__()
        self.manual = manual
        self.page = page

    def run(self, root: Element) -> None:
        for element in root.iter():
            if heading := element.get("id"):
                element.set("id", self.manual.anchor(self.page, heading))
                self.manual.anchors.add(element.attrib["id"])
            if element.tag == "img":
                picture = (self.page.parent / element.attrib["src"]).read_bytes()
                element.set("src", "data:image/png;base64," + base64.b64encode(picture).decode())
            elif element.tag == "a" and "://" not in element.attrib["href"]:
                self.redirect(element)

    def redirect(self, link: Element) -> None:
        name, _, heading = link.attrib.pop("href").partition("#")
        target = (self.page.parent / name).resolve() if name else self.page
        anchor = self.manual.anchor(target, heading)
        self.manual.links.setdefault(anchor, self.page)
        if target in self.manual.pages:
            link.set("href", f"#{anchor}")


if __name__ == "__main__":
    docs, output = map(Path, sys.argv[1:])
    output.write_text(Manual(docs).html(), encoding="utf-8")
