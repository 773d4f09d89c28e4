import re
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image
from product import days_ago, made_up_weights


def poppler(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def pages(pdf):
    text = poppler("pdftotext", "-layout", pdf, "-").replace("−", "-")
    return [re.sub(" +", " ", page) for page in text.split("\f")[:-1]]


@pytest.mark.parametrize("count", [0, 1, 400])
def test_the_graph_in_each_format(computer, count):
    if count:
        computer.load(made_up_weights(count))
    for suffix in "png", "svg", "PDF":
        computer.run("graph", f"graph.{suffix}", "--size", "640x400", "--scale", "2")
    picture = Image.open(computer.home / "graph.png").convert("L")
    assert picture.size == (1280, 800)
    darkest, lightest = picture.getextrema()
    assert darkest < lightest, "Even an empty graph has its paper"
    assert (darkest < 128) == (count > 0), "Only weigh-ins and their labels are dark"
    assert ElementTree.parse(computer.home / "graph.svg").getroot().get("viewBox") == "0 0 640 400"
    (text,) = pages(computer.home / "graph.PDF")
    if count:
        assert f"{'Weight' if count == 1 else 'Max'} {max(made_up_weights(count))} kg" in text
    else:
        assert not re.search(r"\d", text), "An empty graph has no figure to give"


def test_the_graph_of_a_period(computer):
    computer.load([90, 82, 81, 80, 70])
    computer.run("graph", "a.pdf", "--from", days_ago(3), "--to", days_ago(1))
    text = pages(computer.home / "a.pdf")[0]
    assert all(label in text for label in ("Max 82.0 kg", "Average 81.0 kg", "Min 80.0 kg"))
    assert "No such file" in computer.run("graph", "missing/a.png", status=1).stderr


def test_the_reports_figures_read_back(computer):
    computer.load(round(100 - day * 0.04, 2) for day in range(501))
    computer.run("set", "height", "180")
    entries = computer.entries()
    computer.run("edit", entries[-3]["id"], "--note", "<b>R&D</b> 100% {date}")
    computer.run("edit", entries[0]["id"], "--note", "too long ago")
    computer.run("report", "report.pdf")
    report = computer.home / "report.pdf"
    first, *rest = pages(report)
    assert "80.0 kg" in first and " 24.7 " in first and "-0.28 kg a week" in first
    changes = re.findall(r"(\d+) months? (\S+) kg (\S+) kg (\S+)%", first)
    assert [int(row[0]) for row in changes] == [1, 3, 6, 12]
    for months, start, change, percent in [map(float, row) for row in changes]:
        assert change == pytest.approx(-0.04 * 30.4 * months, abs=0.3)
        assert percent == pytest.approx(100 * change / start, abs=0.051)
    month = [entry["kg"] for entry in entries if entry["date"][:7] == days_ago(40)[:7]]
    row = re.search(rf" {len(month)} {min(month)} kg {max(month)} kg (\S+) kg", first)
    assert float(row[1]) == pytest.approx(sum(month) / len(month), abs=0.051)
    text = first + "".join(rest)
    assert "<b>R&D</b> 100% {date}" in text and "too long ago" not in text
    assert "(A4)" in poppler("pdfinfo", report)
    assert len(poppler("pdfimages", "-list", report).splitlines()) == 2  # Only the heading.


def test_long_notes_run_on_over_pages(computer):
    computer.run("add", 80, "--note", " ".join(f"w{n}" for n in range(1700)))
    computer.run("report", "report.pdf")
    text = pages(computer.home / "report.pdf")
    assert len(text) > 1 and f"Page {len(text)} of {len(text)}" in text[-1]
    assert re.findall(r"\bw(\d+)", "".join(text)) == [str(n) for n in range(1700)]


def test_the_report_takes_a_name_and_can_leave_out_notes_and_body_fat(computer):
    computer.run("add", 81, "--at", "2025-03-01", "--body-fat", 23, "--note", "A private word")
    computer.run("add", 80, "--at", "2025-03-09", "--body-fat", 21.6)

    def report(*options):
        computer.run("report", "report.pdf", *options)
        return poppler("pdftotext", "-layout", computer.home / "report.pdf", "-")

    whole = report("--name", " Sam\nExample ")
    assert "Sam Example" in whole and "A private word" in whole
    assert "Body fat 21.6% on Mar 9, 2025, from 23.0% on Mar 1, 2025" in whole
    assert re.search(r"March 2025 .* 22\.3%", whole)
    without_notes = report("--no-notes")
    assert "private" not in without_notes and "Body fat" in without_notes
    without_body_fat = report("--no-body-fat")
    assert "private" in without_body_fat and not re.search(r"Body fat|2\d\.\d%", without_body_fat)


@pytest.fixture
def body_diary(computer):
    """Ten weeks of weights, with a waist, body fat, an own kind, doses, a phase and a note."""
    computer.load(round(90 - day / 10, 1) for day in range(71))
    computer.run("set", "height", "180")
    computer.run("measure", "define", "<b>Grip</b> {value}", "--unit", "%s")
    for step, days in enumerate([56, 28, 0]):
        at = ["--at", days_ago(days)]
        computer.run("measure", "add", "waist", 94 - 2 * step, *at)
        computer.run("measure", "add", "<b>Grip</b> {value}", 30 + step, *at)
        computer.run("edit", computer.entries()[70 - days]["id"], "--body-fat", 25 - step)
    for days, amount in (42, "2.5 mg"), (35, "2.5 mg"), (28, "5 mg"):
        dose = ["--kind", "dose", "--amount", amount, "--at", days_ago(days)]
        computer.run("event", "add", "R&D-01", *dose)
    computer.run("event", "add", "Low carb", "--kind", "phase", "--at", days_ago(27))
    computer.run("event", "add", "A private word", "--at", days_ago(3))
    return computer


def test_the_graph_of_any_series(body_diary):
    def graph(*options):
        body_diary.run("graph", "a.pdf", *options)
        return pages(body_diary.home / "a.pdf")[0]

    weight = graph()
    assert all(text in weight for text in ("Max 90.0 kg", "R&D-01 2.5 mg", " 5 mg", "Low carb"))
    assert "Max 94 cm" in graph("--series", "Waist")
    assert "Max 0.522" in graph("--series", "waist-to-height")
    assert "Min 19.1 kg" in graph("--series", "fat-mass")
    both = graph("--series", "<b>grip</b> {value}", "--compare", "lean-mass")
    assert all(text in both for text in ("<b>Grip</b> {value}", "Max 32 %s", "(kg, left axis)"))
    refusal = body_diary.run("graph", "b.pdf", "--series", "hips", status=2).stderr
    assert "--series “hips”" in refusal and "weight, body-fat, fat-mass" in refusal
    assert not (body_diary.home / "b.pdf").exists()


def test_the_report_has_each_series_and_the_events(body_diary):
    def report(*options):
        body_diary.run("report", "report.pdf", *options)
        return "".join(pages(body_diary.home / "report.pdf"))

    whole = report()
    for text in [
        "Waist -4.0 cm",
        "Trend from 94.0 cm to 90.0 cm · -0.5 cm a week",
        "Max 94 cm",
        "Body Fat -2.0%",
        "Fat Mass -3.",
        "Lean Mass -2.",
        "Waist-to-Height -0.022",
        "<b>Grip</b> {value} +2.0 %s",
        "R&D-01 2.5 mg · 2 doses",
        "R&D-01 5 mg · 1 dose",
        "During: -2.8 kg · -0.69 kg a week",
        "A private word",
    ]:
        assert text in whole
    less = report("--no-notes", "--no-body-fat")
    assert "private" not in less and "Mass" not in less and "Low carb" in less
    recent = report("--from", days_ago(30))
    assert "Waist -2.0 cm" in recent and "2.5 mg" not in recent


def test_measurements_without_a_weigh_in_have_a_graph_and_a_report(computer):
    computer.run("measure", "add", "waist", "36 in", "--at", "2024-03-01")
    computer.run("graph", "graph.pdf")
    assert "Waist 36 in" in pages(computer.home / "graph.pdf")[0]
    computer.run("report", "report.pdf")
    assert "Latest 36 in on Mar 1, 2024" in pages(computer.home / "report.pdf")[0]
    computer.run("report", "report.pdf", "--from", "2025-01-01", status=2)
