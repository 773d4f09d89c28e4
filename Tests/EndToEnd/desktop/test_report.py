import subprocess

import pytest
from product import days_ago, made_up_weights, today


@pytest.fixture
def computer(computer):
    computer.load(made_up_weights(400), until=1)
    # The note needs a second page even on a month's last day, when the year has a row fewer.
    note = "Between you and me" + ", and so on" * 40
    computer.run("add", 80, "--body-fat", 21.5, "--note", note)
    return computer


def text_of(pdf):
    return subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True).stdout


def preview(window):
    """The preview's pixels, in grey."""
    node = window.find("Preview", "image")
    x, y = window.centre(node)
    return window.screenshot().convert("L").crop((x - 140, y - 200, x + 140, y + 200))


def choose_period(window, *keys):
    window.click("Period", "combo box")
    window.settle()
    window.press(*keys, "Return")


def test_the_report_is_previewed_saved_as_chosen_and_opened(computer, launch):
    computer.install_viewer("application/pdf", computer.home / "viewed.pdf")
    window = launch()
    window.act("report")
    window.find("Page 1 of 2")
    first_page = preview(window)
    assert first_page.getextrema()[0] < 100
    window.click("Next Page")
    window.find("Page 2 of 2")
    assert preview(window).tobytes() != first_page.tobytes()
    window.click("Include Notes", "list item")
    window.find("Page 1 of 1")

    choose_period(window, "End")
    window.tab_to("From")
    window.type("soon\n")
    window.says(f"Write it like {today():%m/%d/%Y}")
    window.press("ctrl+a")
    window.type(days_ago(9))
    window.tab_to("Name (Optional)")
    window.type("Sam <b>Example\n")
    window.choose_file("Save Report", computer.home / "report.pdf")
    window.says("Saved “report.pdf”")
    text = text_of(computer.home / "report.pdf")
    assert "10 weigh-ins" in text and "Sam <b>Example" in text and "Body fat 21.5%" in text
    assert "Between you and me" not in text
    window.click("Open")
    window.wait(lambda: text_of(computer.home / "viewed.pdf") == text)

    window.quit()
    window = launch()
    window.act("report")
    window.find("Page 1 of 1")


def test_a_preset_period_is_printed(computer, launch, screen):
    window = launch(gtk={"gtk-print-backends": "file"})
    window.press("ctrl+p")
    choose_period(window, "End", "Up")
    window.click("Include Body Fat", "list item")
    window.click("Print…")
    window.wait(lambda: screen.active_title() == "Print")
    window.find("Print to File")
    window.press("Tab", "Down", "space")
    window.wait(lambda: window.press("alt+p") or screen.active_title() == "Health Beat")
    window.gone("Report", "dialog")
    text = window.wait(lambda: "".join(map(text_of, computer.home.glob("*.pdf"))))
    assert "401 weigh-ins" in text and "Between you and me" in text and "Body fat" not in text


def test_in_calm_mode_the_preview_waits_to_be_asked_for(computer, launch):
    computer.run("set", "calm", "trend-only")
    window = launch()
    window.act("report")
    window.find("Show Preview")
    darkest, lightest = preview(window).crop((0, 200, 280, 400)).getextrema()
    assert darkest == lightest
    window.click("Show Preview")
    window.find("Page 1 of 2")
    window.press("Escape")
    window.gone("Report", "dialog")
    window.act("report")
    window.find("Show Preview")
