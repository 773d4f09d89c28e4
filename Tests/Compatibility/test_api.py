"""A program that compiled against the released HealthBeatModel still compiles."""

import json
import shutil
import subprocess

import pytest
from product import ROOT
from releases import RELEASED_SOURCE

MODULE = "HealthBeatModel"
RELEASED_MODULE = RELEASED_SOURCE / "Sources" / MODULE
CACHE = ["-module-cache-path", ROOT / ".build/released/module-cache"]

# Each is an edit to the released source, and what the digester must then say.
BREAKS = [
    ('  case pounds = "lb"', '  case pounds = "lb", ounces', "WeightUnit.ounces has been added"),
    ("public var percent:", "package var percent:", "BodyFat.percent has been removed"),
    ("public var changeKilograms: Double", "public var changeKilograms: Double?", "type change"),
    ("public init?(spelling:", "public init?(spelled spelling:", "init(spelling:) has been"),
    ("struct Statistics: Equatable,", "struct Statistics:", "removed conformance to Equatable"),
]
# These edits break nobody.
ADDITIONS = [
    (
        "  public var percent:",
        "  public var share: Double { percent / 100 }\n  public var percent:",
    ),
    ("package var kilogramsEach:", "package var kilogramsInOne:"),
]


def run(*command):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def public_part(node):
    """The digester also lists `package` declarations, which it marks as internal."""
    children = [child for child in node.get("children", []) if not child.get("isInternal")]
    return node | {"children": [public_part(child) for child in children]} if children else node


def describe_api(sources, folder):
    """Returns a file that describes the public API of the module in `sources`."""
    folder.mkdir(exist_ok=True)
    run(
        *("swiftc", "-emit-module", "-whole-module-optimization", "-swift-version", "6", *CACHE),
        *("-module-name", MODULE, "-package-name", "health_beat"),
        *("-Xfrontend", "-experimental-skip-non-inlinable-function-bodies"),
        *("-o", folder / f"{MODULE}.swiftmodule", *sources.rglob("*.swift")),
    )
    file = folder / "api.json"
    run(
        *("swift", "api-digester", "-dump-sdk", "-abort-on-module-fail", *CACHE),
        *("-module", MODULE, "-I", folder, "-o", file),
    )
    file.write_text(json.dumps({"ABIRoot": public_part(json.loads(file.read_text())["ABIRoot"])}))
    return file


@pytest.fixture
def find_breaks(tmp_path):
    def find_breaks(sources):
        released = describe_api(RELEASED_MODULE, tmp_path / "released")
        changed = describe_api(sources, tmp_path / "changed")
        report = tmp_path / "report.txt"
        run(
            *("swift", "api-digester", "-diagnose-sdk", "-o", report),
            *("-input-paths", released, "-input-paths", changed),
        )
        # The report has a heading, written as a comment, for each kind of break.
        lines = report.read_text().splitlines()
        return [line for line in lines if line and not line.startswith("/*")]

    return find_breaks


def edited_copy(folder, edits):
    shutil.copytree(RELEASED_MODULE, folder)
    for old, new, *_ in edits:
        (file,) = (file for file in folder.rglob("*.swift") if old in file.read_text())
        file.write_text(file.read_text().replace(old, new))
    return folder


def test_the_public_api_is_kept(find_breaks):
    assert find_breaks(ROOT / "Sources" / MODULE) == []


def test_each_kind_of_break_is_found(find_breaks, tmp_path):
    report = "\n".join(find_breaks(edited_copy(tmp_path / "source", BREAKS)))
    assert [finding for _, _, finding in BREAKS if finding not in report] == [], report


def test_additions_and_changes_within_the_package_are_no_break(find_breaks, tmp_path):
    assert find_breaks(edited_copy(tmp_path / "source", ADDITIONS)) == []
