import io
import subprocess

import pytest
from PIL import Image
from product import days_ago, made_up_weights


@pytest.fixture
def window(computer, launch):
    computer.load(made_up_weights(400))
    return launch(state={"page": "graph"})


def text_of(pdf):
    return subprocess.run(["pdftotext", pdf, "-"], capture_output=True, text=True).stdout


def test_the_report_is_saved_for_a_chosen_period(computer, window):
    window.act("save-report")
    window.focus_is("From")
    window.type(days_ago(9) + "\n")
    window.choose_file("Save Report", computer.home / "report.pdf")
    window.says("Saved “report.pdf”")
    assert "10 weigh-ins" in text_of(computer.home / "report.pdf")


def test_the_report_is_printed(computer, launch, screen):
    computer.load(made_up_weights(400))
    window = launch(gtk={"gtk-print-backends": "file"})
    window.press("ctrl+p")
    window.focus_is("From")
    window.press("Return")
    window.wait(lambda: screen.active_title() == "Print")
    window.find("Print to File")
    window.press("Tab", "Down", "space")
    window.wait(lambda: window.press("alt+p") or screen.active_title() == "Health Beat")
    window.wait(
        lambda: any("Month by month" in text_of(pdf) for pdf in computer.home.glob("*.pdf"))
    )


def test_the_graph_is_copied_and_saved(computer, window, screen):
    window.press("ctrl+c")
    window.says("Graph copied")
    assert Image.open(io.BytesIO(screen.clipboard("image/png"))).size == (2560, 1440)
    window.click("Graph Options", None)
    window.find("Save as SVG…")
    window.press("s")
    window.choose_file("Save Graph", computer.home / "graph.svg")
    window.says("Saved “graph.svg”")
    assert "<svg" in (computer.home / "graph.svg").read_text()
