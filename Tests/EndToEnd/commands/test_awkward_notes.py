import json
import re
import subprocess

import pytest
from awkward_text import ENDLESS_NOTE, NOTES, receive_notes


def report_text(computer):
    """Saves the report, checks that it has its last page, and returns its text."""
    computer.run("report", "report.pdf")
    command = ["pdftotext", "-layout", computer.home / "report.pdf", "-"]
    text = subprocess.check_output(command, text=True)
    page_count = text.count("\f")
    assert f"Page {page_count} of {page_count}" in text
    assert page_count < 30
    return text


@pytest.mark.parametrize("kind", NOTES)
def test_any_note_is_printed_and_exported_unchanged(computer, kind):
    notes = [NOTES[kind], "the next note"]
    receive_notes(computer, notes)
    assert re.search(r"before.*after.*the next note", report_text(computer), re.DOTALL)

    computer.run("export", "diary.json")
    exported = json.loads((computer.home / "diary.json").read_text())
    assert [entry["note"] for entry in exported["entries"]] == notes


def test_an_endless_note_is_cut_short_on_paper_only(computer):
    receive_notes(computer, [ENDLESS_NOTE, "the next note"])
    assert re.search(r"before words.*….*the next note", report_text(computer), re.DOTALL)
    assert computer.entries()[0]["note"] == ENDLESS_NOTE
