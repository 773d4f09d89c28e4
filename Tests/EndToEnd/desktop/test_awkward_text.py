import re

import pytest
from awkward_text import AWKWARD, ENDLESS_NOTE, NOTES, receive_notes

# Every kind is tried in the report. These are the ones that slow the window or widen a dialog.
HARDEST_NOTES = {
    "accents": NOTES["accents"] + AWKWARD["noncharacters"] + AWKWARD["direction controls"],
    "one word": NOTES["one word"],
    "white space": NOTES["tabs"] + NOTES["line breaks"],
    "endless": ENDLESS_NOTE,
}
SHORTENED_ACCENTS = "a" + "\u0301" * 12


@pytest.mark.parametrize("kind", HARDEST_NOTES)
def test_any_note_is_shown_and_survives_an_edit_of_its_weight(computer, launch, kind):
    note = HARDEST_NOTES[kind]
    receive_notes(computer, [note])
    window = launch()
    row = window.row("80.0 kilograms")
    assert "before" in row.name and len(row.name) < 500

    window.click(row)
    label = window.find(re.compile("^before"), "label")
    assert len(label.name) <= 40_001 and "\t" not in label.name
    assert max(map(len, label.name.split())) <= 1000
    window.press("Return")
    window.focus_is("Weight")
    editor = window.find("Note", "text")
    assert editor.text.startswith("before")
    assert window.centre(editor) and editor.box[2] < 400
    window.type("80.5\n")
    window.wait(lambda: computer.weights() == [80.5])
    assert computer.entries()[0]["note"] == note


def test_the_graph_reads_out_the_start_of_any_note(computer, launch):
    receive_notes(computer, ["plain", NOTES["accents"]])
    window = launch()
    window.press("alt+2")
    window.focus_is(re.compile("^Weight, "))
    window.press("Left")
    ending = f"before {SHORTENED_ACCENTS} after"
    window.wait(lambda: window.find(re.compile("^Weight, ")).description.endswith(ending))
    window.settle()


def test_a_pasted_note_is_saved_as_it_is_shown(computer, launch, screen):
    computer.load([80], until=1)
    window = launch()
    window.press("ctrl+n")
    window.focus_is("Weight")
    editor = window.tab_to("Note")
    screen.copy(NOTES["accents"])
    window.press("ctrl+v")
    shown = f"before {SHORTENED_ACCENTS} after"
    window.wait(lambda: editor.text == shown)
    window.type("!")
    window.press("ctrl+Return")
    window.wait(lambda: computer.entries()[-1]["note"] == shown + "!")


def test_any_device_name_is_shown(computer, launch):
    receive_notes(computer, ["plain"], device=NOTES["accents"] + "\u202e")
    window = launch()
    window.act("backups")
    # A name is cut off after 64 code points.
    window.find(re.compile(f"With before {SHORTENED_ACCENTS}$"), "label")
