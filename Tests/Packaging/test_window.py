"""The installed window, started as the desktop starts it."""

import json
import shutil
import subprocess

import gi
from installed import FLATPAK, MESON
from PIL import ImageChops
from product import ROOT

gi.require_version("GdkPixbuf", "2.0")
from gi.repository import GdkPixbuf  # noqa: E402

FIXTURES = ROOT / "Tests/Fixtures/version-1"


def log_weight(window, text):
    window.says("New Weigh-In")
    window.wait(lambda: (node := window.focus()) and node.role == "text", "the weight's field")
    window.type(text)
    window.press("Return")
    window.row(text)


def commonest_colour(icon):
    """Of those that are not grey."""
    pixbuf = GdkPixbuf.Pixbuf.new_from_file_at_size(str(icon), 128, 128)
    data = pixbuf.get_pixels()
    pixels = [data[at : at + 3] for at in range(0, len(data), 4) if data[at + 3] == 255]
    coloured = [tuple(pixel) for pixel in pixels if max(pixel) - min(pixel) > 40]
    return max(set(coloured), key=coloured.count)


def test_a_weigh_in_is_there_after_a_restart(installed, launch):
    installation, user = installed
    user.run("set", "unit", "kg")
    window = launch(user, installation.launcher())
    window.click("Add First Weigh-In")
    log_weight(window, "81.4")
    window.quit()
    assert user.weights() == [81.4]
    window = launch(user, installation.launcher())
    window.row("81.4")
    window.quit()


def test_a_diary_of_release_1_0_opens_whole_and_takes_a_weigh_in(installed, launch):
    installation, user = installed
    diary = user.diary
    if installation is MESON:
        diary = user.home / ".local/share/health-beat-devel/diary.sqlite"
    diary.parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "diary.sqlite", diary)
    written = json.loads((FIXTURES / "export.json").read_text())["entries"]
    window = launch(user, installation.launcher())
    window.wait(window.rows, "the old weigh-ins")
    window.press("ctrl+n")
    window.says("New Weigh-In")
    window.wait(lambda: (node := window.focus()) and node.role == "text", "the weight's field")
    window.press("Return")
    window.wait(lambda: len(user.entries()) == len(written) + 1, "the new weigh-in")
    window.quit()
    assert [entry["id"] for entry in user.entries()[:-1]] == [entry["id"] for entry in written]


def test_add_weight_opens_the_dialog_also_in_a_running_window(installed, launch):
    installation, user = installed
    assert installation.desktop_entry()["Actions"] == "add;"
    action = installation.launcher("Desktop Action add")
    user.run("set", "unit", "kg")
    window = launch(user, action)
    log_weight(window, "81.4")
    window.gone("New Weigh-In")
    subprocess.run(action, env=window.env, cwd=user.home, check=True, timeout=60)
    log_weight(window, "81.2")
    window.quit()
    assert sorted(user.weights()) == [81.2, 81.4]


def test_open_with_imports_a_file(installed, document_portal, launch):
    installation, user = installed
    assert "text/csv" in installation.desktop_entry()["MimeType"].split(";")
    file = user.home / "my weights.csv"
    file.write_text("Date,Weight (kg)\n2024-03-01,83.2\n")
    window = launch(user, installation.launcher(files=[file]))
    window.says("1 new weigh-in")
    window.click("Import")
    window.says("Added 1 weigh-in.")
    window.quit()
    assert user.weights() == [83.2]


def test_the_icon_and_the_styles_are_there(installed, launch):
    installation, user = installed
    window = launch(user, installation.launcher())
    window.says("Welcome to Health Beat")
    picture = window.screenshot()
    above_the_buttons = picture.crop((0, 60, picture.width, picture.height // 2))
    icon = installation.prefix / f"share/icons/hicolor/scalable/apps/{installation.id}.svg"
    assert list(above_the_buttons.getdata()).count(commonest_colour(icon)) > 100

    user.run("add", "81.4 kg")
    row = window.row("81.4")
    window.centre(row)
    assert row.box[3] >= 44  # Only our style sheet makes a row this tall.
    window.quit()
    assert window.complaints() == []


def test_only_the_development_profile_has_a_striped_header(installed, launch):
    installation, user = installed
    picture = launch(user, installation.launcher()).screenshot().convert("L")
    line = picture.crop((20, 8, picture.width - 20, 9))
    steps = ImageChops.difference(line, ImageChops.offset(line, 1, 0)).getdata()
    assert (sum(step > 0 for step in steps) > 20) == (installation is MESON)


def test_the_development_profile_has_a_diary_of_its_own(meson_user):
    meson_user.run("add", "81.4 kg")
    assert (meson_user.home / ".local/share/health-beat-devel/diary.sqlite").exists()
    assert not meson_user.folder.exists()


def test_the_demo_may_use_a_temporary_folder_in_the_sandbox(flatpak_user, launch):
    window = launch(flatpak_user, ["flatpak", "run", FLATPAK.id, "--demo"])
    window.wait(window.rows, "the made-up weigh-ins")
    window.quit()
    assert not flatpak_user.diary.exists()
