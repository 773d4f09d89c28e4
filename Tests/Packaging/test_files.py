"""What is installed, and whether the desktop's validators accept it."""

import re
import subprocess
from xml.etree import ElementTree

import pytest
from installed import FLATPAK, ID, MESON, VERSION, WORK
from product import ROOT

# The project has no homepage.
WAIVED = {"url-homepage-missing"}
LANGUAGES = set(re.sub("#.*", "", (ROOT / "po/LINGUAS").read_text()).split())

both = pytest.mark.parametrize("installation", [MESON, FLATPAK], ids=["meson", "flatpak"])


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    return result.returncode, result.stdout + result.stderr


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_destdir_gets_these_files_and_no_caches():
    prefix = MESON.prefix.relative_to("/")
    expected = {
        "bin/health-beat",
        f"share/applications/{MESON.id}.desktop",
        "share/bash-completion/completions/health-beat",
        f"share/dbus-1/services/{MESON.id}.service",
        f"share/glib-2.0/schemas/{MESON.id}.gschema.xml",
        "share/health-beat/manual.html",
        f"share/icons/hicolor/scalable/apps/{MESON.id}.svg",
        f"share/icons/hicolor/symbolic/apps/{MESON.id}-symbolic.svg",
        "share/man/man1/health-beat.1",
        f"share/metainfo/{MESON.id}.metainfo.xml",
    } | {f"share/locale/{language}/LC_MESSAGES/health-beat.mo" for language in LANGUAGES}
    assert files_in(WORK / "destdir") == {f"{prefix}/{name}" for name in expected}
    assert files_in(MESON.prefix) >= expected | {"share/glib-2.0/schemas/gschemas.compiled"}


def test_the_optimised_binary_is_small():
    assert FLATPAK.binary.stat().st_size <= 20_000_000


@both
def test_the_binary_is_stripped_and_needs_no_swift(installation):
    _, contents = run("readelf", "--wide", "--dynamic", "--sections", installation.binary)
    libraries = re.findall(r"Shared library: \[(.*)\]", contents)
    assert "libadwaita-1.so.0" in libraries
    assert [name for name in libraries if re.search("swift|Foundation|dispatch", name)] == []
    assert ".symtab" not in contents


@both
def test_the_desktop_file_is_valid(installation):
    assert run("desktop-file-validate", installation.desktop_file) == (0, "")
    assert installation.desktop_entry()["Icon"] == installation.id


@both
def test_the_desktop_file_claims_only_tables(installation):
    for kind in installation.desktop_entry()["MimeType"].strip(";").split(";"):
        assert re.search("csv|separated-values|spreadsheet", kind)


def test_the_bundle_has_its_icon():
    """A bundle's header holds the icon that a software centre shows before it installs."""
    bundle = (WORK / "health-beat.flatpak").read_bytes()
    for size in 64, 128:
        assert (ROOT / f"flatpak/icon-{size}.png").read_bytes() in bundle[:200_000]


@both
def test_the_guide_is_installed_with_its_pictures(installation):
    manual = (installation.prefix / "share/health-beat/manual.html").read_text()
    assert manual.count("<h1") > 10 and '<img alt="' in manual
    assert set(re.findall(r'(?:src|href)="(#|data:|[^"]*)', manual)) <= {"#", "data:"} | set(
        re.findall(r'href="(https://[^"]*)', manual)
    )


@both
def test_the_metainfo_is_valid(installation):
    status, report = run(
        "appstreamcli", "validate", "--no-net", "--no-color", installation.metainfo
    )
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE))
    assert faults <= WAIVED and (status == 0 or faults), report
    component = ElementTree.parse(installation.metainfo)
    assert component.findtext("id") == installation.id
    assert component.findtext("launchable") == installation.desktop_file.name
    assert component.find("releases/release").get("version") == VERSION


@both
def test_the_schema_is_valid(installation):
    folder = installation.prefix / "share/glib-2.0/schemas"
    assert run("glib-compile-schemas", "--strict", "--dry-run", folder) == (0, "")
    assert (
        "window-width" in run("gsettings", "--schemadir", folder, "list-keys", installation.id)[1]
    )


def test_the_manual_is_valid():
    manual = MESON.prefix / "share/man/man1/health-beat.1"
    assert run("mandoc", "-T", "lint", "-W", "warning", manual) == (0, "")


@both
def test_each_language_is_installed_and_merged(installation):
    catalogues = installation.prefix.glob("share/locale/*/LC_MESSAGES/health-beat.mo")
    assert {path.parents[1].name for path in catalogues} == LANGUAGES
    desktop_file, metainfo = installation.desktop_file, installation.metainfo
    assert set(re.findall(r"^Comment\[(.*)\]", desktop_file.read_text(), re.MULTILINE)) == LANGUAGES
    assert set(re.findall(r'<summary xml:lang="(.*?)"', metainfo.read_text())) == LANGUAGES


def test_the_flatpak_has_no_network_and_no_files(flatpak_user):
    permissions = flatpak_user.flatpak("info", "--show-permissions", ID).stdout
    granted = set(re.split(r"[\s;=]+", permissions.strip(";\n")))
    # Flatpak 1.16 and older list fallback-x11 together with x11.
    assert granted - {"x11"} == {
        *("[Context]", "shared", "ipc", "devices", "dri", "sockets", "wayland", "fallback-x11"),
        *("[System", "Bus", "Policy]", "org.bluez", "talk"),
    }


def test_flatpak_knows_the_name_and_version(flatpak_user):
    listed = flatpak_user.flatpak("list", "--app", "--columns=name,version").stdout
    assert listed == f"Health Beat\t{VERSION}\n"
    assert flatpak_user.run("--version").stdout == f"health-beat {VERSION}\n"
